"""Each command, at a tiny size, writes a file of the shape that the app ships."""

import json

import numpy as np
import pytest
import yaml

from hoyuk_desktop.core.data.shipped import shipped
from training import appraise, fit, odds, train


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(command, *arguments):
        output = tmp_path / "output"
        monkeypatch.setattr("sys.argv", ["training", *arguments, "--output", str(output)])
        command.main()
        return output.read_text("utf-8")

    return run


def shapes(data):
    data = data | data.pop("crowds", {})
    assert all(np.isfinite(value).all() for value in data.values())
    return {name: np.shape(value) for name, value in data.items()}


@pytest.mark.parametrize(
    ("command", "arguments", "file"),
    [
        (fit, ["first-sparks", "--games", "2"], "first-sparks/weights.yaml"),
        (odds, ["first-sparks", "--games", "2"], "first-sparks/odds.yaml"),
        (train, ["first-sparks", "--games", "2"], "first-sparks/network.json"),
        (appraise, ["--games", "1"], "hyperborea/appraisal.yaml"),
    ],
)
def test_a_command_writes_what_the_app_reads(run, command, arguments, file):
    parse = json.loads if file.endswith(".json") else yaml.safe_load
    before = shipped("rules", file).read_text("utf-8")
    assert shapes(parse(run(command, *arguments))) == shapes(parse(before))
    assert shipped("rules", file).read_text("utf-8") == before


@pytest.mark.parametrize(("command", "game"), [(fit, "hyperborea"), (train, "garden-nation")])
def test_a_game_without_such_a_file_is_refused(run, capsys, command, game):
    with pytest.raises(SystemExit):
        run(command, game)
    assert f"{game} has no" in capsys.readouterr().err
