"""All the faults of a set of components are found at once, each at its place."""

import copy
import random

import pytest

from hoyuk_desktop.cli import main
from hoyuk_desktop.core.data.documents import parse_yaml
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.engine.component_faults import component_faults
from hoyuk_desktop.games import BOXES, load_game

MISTAKES = {
    "hoyuk": [
        ("columns: 16", "columns: 99", ("grid", "columns")),
        ("supply:", "suply:", ("suply",)),
        ("&all [basic, medium", "&all [basic, medum", ("construction_boards", 0, "modes", 1)),
        ("[house, house, oven]", "[hose, pen, oven]", ("construction_boards", 1, "elements", 0)),
        ("count: 1, modes: *all", "count: 1, mode: *all", ("construction_boards", 3, "mode")),
        ("wild], count: 2, modes", "wild], count: 2, mode", ("construction_boards", 4, "mode")),
        ("effect: shaman-leaves", "effect: rain", ("catastrophes", 10, "effect")),
    ],
    "garden-nation": [
        ("{red: 1}]", "{pink: 1}]", ("territories", "1", 6, "pink")),
        ("roofs: 18", "roofs: many", ("roofs",)),
        ("points: 4, building", "building", ("projects", 0, "points")),
        ("each: floor", "each: flor", ("missions", 0, "each")),
    ],
    "first-sparks": [
        ("tokens: 18, opening: 4", "tokens: x, opening: 4", ("foods", "berries", "tokens")),
        ("4: [i10, j10]", "4: [i9, j10]", ("tables", "2", "map", "4")),
        ("1: {kind: herbs", "1: {kind: herb", ("cards", "1", "kind")),
        ("price: 3, takes: [1, 7]", "price: 0, takes: [1, 7]", ("cards", "7", "price")),
    ],
    "hyperborea": [
        ("[9, 3]", "[9, 30]", ("maps", "2", "homelands", 1)),
        ("{ruin: gold}", "{ruin: tin}", ("centres", 0, "desert", 1, "ruin")),
        ("scouts: {gems: 2,", "scouts: {cost: 1, gems: 2,", ("cards", "1", "scouts", "cost")),
        ("{move: {move: 1}}", "{move: {mov: 1}}", ("cards", "1", "roads", "bonus", "move", "mov")),
    ],
}


def spoilt(game):
    """The shipped text with all its game's mistakes, and the keys and the line of each."""
    text, places = shipped("rules", game, "components.yaml").read_text("utf-8"), []
    for old, new, keys in MISTAKES[game]:
        places.append((keys, text[: text.index(old)].count("\n") + 1))
        text = text.replace(old, new, 1)
    return text, places


@pytest.mark.parametrize("game", BOXES)
def test_each_mistake_is_found_once_with_its_keys_and_its_line(game):
    text, places = spoilt(game)
    found = component_faults(load_game(game), parse_yaml(text).value, text)
    assert [(fault.keys, fault.line) for fault in found] == places


def test_check_prints_them_all(tmp_path, capsys):
    (tmp_path / "mine.yaml").write_text(spoilt("hyperborea")[0], "utf-8")
    assert main(["check", str(tmp_path / "mine.yaml"), "--lang", "en"]) == 1
    heading, *lines = capsys.readouterr().err.splitlines()
    assert (heading.endswith("has 4 mistakes:"), len(lines)) == (True, 4)
    assert "at cards.1.scouts, “cost” is unknown" in lines[2]


def places(data, keys=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, (*keys, key)
            yield from places(data[key], (*keys, key))


@pytest.mark.parametrize("game", [load_game(game) for game in BOXES], ids=BOXES)
def test_one_wrong_value_anywhere_is_one_fault_there(game):
    data = copy.deepcopy(game.components.value)
    for holder, keys in random.Random(0).sample(list(places(data)), 25):
        kept, holder[keys[-1]] = holder[keys[-1]], "?\n"
        found = [fault.keys for fault in component_faults(game, data)]
        holder[keys[-1]] = kept
        assert found == [keys] or "modes" in keys  # an alias shares one list of modes
