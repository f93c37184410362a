"""The files that training writes are needed, but only once a position is evaluated."""

import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from hoyuk_desktop.core.data import shipped
from hoyuk_desktop.core.data.messages import Fault
from hoyuk_desktop.games import load_game
from tests.playing import played


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    """Evaluates a position of Höyük afresh, from copies of its files in `rules/hoyuk`."""
    state = played(10, "hoyuk")._match.state
    shutil.copytree(shipped.shipped("rules", "hoyuk"), tmp_path / "rules/hoyuk")
    monkeypatch.setattr(shipped, "_ROOT", tmp_path)
    return lambda: replace(load_game("hoyuk").strategy.evaluator).evaluate(state, 0)


@pytest.mark.parametrize("name", ["weights.yaml", "network.json"])
def test_a_missing_file_is_an_error(evaluate, tmp_path, name):
    evaluate()
    (tmp_path / "rules/hoyuk" / name).unlink()
    with pytest.raises((FileNotFoundError, Fault)):
        evaluate()


def test_a_missing_weight_is_an_error(evaluate, tmp_path):
    (tmp_path / "rules/hoyuk/weights.yaml").write_text("card: 2\n")
    with pytest.raises(Fault, match="spare_card"):
        evaluate()


@pytest.mark.parametrize("game_id", ["hoyuk", "garden-nation", "first-sparks"])
def test_the_fitted_weights_are_positive(game_id):
    assert min(load_game(game_id).strategy.evaluator.weights) > 0


def test_opening_a_game_reads_its_components_and_no_weights():
    script = (
        "import sys, hoyuk_desktop as hd, hoyuk_desktop.games as games\n"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]))\n"
        "for game in games.BOXES: hd.new_match(game)"
    )
    opened = subprocess.check_output(
        [sys.executable, "-c", script], cwd=shipped.shipped(), text=True
    )
    assert "components.yaml" in opened
    assert [n for n in ("weights.yaml", "network.json", "appraisal.yaml") if n in opened] == []
