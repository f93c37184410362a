"""Saves made under version 1 of the rules."""

import json
from pathlib import Path

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.storage import saves

SAMPLES = Path(__file__).parents[3] / "samples"


def opened(name):
    path = SAMPLES / f"hyperborea-1-{name}.hoyuk"
    return json.loads(path.read_text("utf-8")), saves.load(path)


@pytest.mark.parametrize("name", ["choice", "finished", "edited"])
def test_the_history_is_whole_and_the_last_gem_is_taken(name, tmp_path):
    old, loaded = opened(name)
    moves = [step.move for step in loaded.match.played]
    assert not loaded.rules_changed
    assert moves.count("take") == 1
    assert [move for move in moves if move != "take"] == old["moves"]
    assert hd.Match(loaded.match).scores() == old["summary"]["scores"]

    saves.save(path := tmp_path / "again.hoyuk", loaded.match)
    assert [step.move for step in saves.load(path).match.played] == moves


def test_a_save_stopped_at_a_choice_finds_it_in_the_pool():
    old, loaded = opened("choice")
    (task,) = old["position"]["tasks"]
    at = hd.Match(loaded.match).position()
    assert (at["tasks"], at["choices"]) == ([], [{"effect": task["effect"], "permanents": []}])


def test_a_game_that_converted_a_grey_cube_keeps_its_last_position_and_result():
    old, loaded = opened("grey")
    match = hd.Match(loaded.match)
    assert "convert cube-grey green" in old["moves"]
    assert loaded.rules_changed
    assert (match.is_over, match.scores()) == (True, old["summary"]["scores"])
    assert loaded.match.earlier[0]["moves"] == old["moves"]
