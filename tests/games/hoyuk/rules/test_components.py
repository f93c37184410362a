"""Components are data: a change to them changes the game, and a bad one is refused."""

import random

import pytest

import hoyuk_desktop as hd
from tests.games.hoyuk.diagram import (
    RED,
    cells,
    components,
    drawn,
    empowered,
    position,
    struck,
    village,
)
from tests.games.trials import refusal

MODES = ["basic", "medium", "advanced"]
SHIPPED = components()
FIRE = {
    "name": "fire",
    "strikes": {"most": "ovens"},
    "destroys": {"half": "houses"},
    "modes": MODES,
}


def boards(elements, count=10, modes=MODES):
    entry = {"elements": elements.split(), "count": count, "modes": modes}
    return {"construction_boards": [entry]}


def basic_cards(**cards):
    return {"aspect_cards": SHIPPED["aspect_cards"] | {"basic": {"cards": cards}}}


def fire(**changes):
    return {"catastrophes": [FIRE | changes]}


def test_what_we_designed_is_marked_as_a_stand_in():
    designed = [
        SHIPPED["grid"],
        *SHIPPED["construction_boards"],
        SHIPPED["aspect_cards"]["advanced"],
    ]
    assert all(entry.get("stand_in") for entry in designed)
    assert not any(SHIPPED["aspect_cards"][mode].get("stand_in") for mode in ("basic", "medium"))


def test_the_grid_sets_the_cells():
    moves = village(components=components(grid={"columns": 26, "rows": 4})).legal_moves()
    assert (len(moves), moves[-1]) == (104, "house z4")


def test_the_scale_of_sets_gives_their_points_and_the_longest_wakes_the_power():
    match = empowered("R B", RED, set="pen pen", components=components(set_points=[2, 7]))
    assert (match.scores(), refusal(match, "raid b1")) == ([7, 0], None)


def test_a_catastrophe_does_what_its_entry_says():
    box = components(**fire(strikes={"fewest": "villagers"}, destroys={"one": "shrines"}))
    assert drawn(struck("Rsv . Bs", "fire-1", components=box)) == cells("Rsv . B")


@pytest.mark.parametrize(
    "changes",
    [
        {"grid": {"columns": 4, "rows": 4}},
        {"supply": dict.fromkeys(SHIPPED["supply"], 0)},
        basic_cards(),
        boards("house wild wild"),
        fire(),
    ],
)
def test_a_game_with_the_barest_components_still_ends(changes):
    rng = random.Random(0)
    options = {"mode": "advanced", "houses": 15}
    data = {"game": "hoyuk", "players": 5, "options": options, "components": components(**changes)}
    match = hd.match_from_position(data)
    for _ in range(2000):
        if not match.is_over:
            match.play(rng.choice(match.legal_moves()))
    assert match.winners()


@pytest.mark.parametrize(
    ("changes", "key", "cause"),
    [
        ({"dice": 2}, "", "dice"),
        ({"supply": None}, "", "supply"),
        ({"grid": {"columns": 27, "rows": 12}}, ".grid.columns", "4 to 26"),
        ({"grid": {"columns": 16, "rows": 0}}, ".grid.rows", "4 to 26"),
        ({"supply": {"oven": 20, "shrine": 20, "pen": 40}}, ".supply", "cattle"),
        ({"supply": SHIPPED["supply"] | {"pen": -1}}, ".supply.pen", "-1"),
        ({"set_points": []}, ".set_points", "1 to 6"),
        ({"set_points": [1, "many"]}, ".set_points[1]", "many"),
        (boards("house house"), ".construction_boards[0].elements", "length of 3"),
        (boards("oven pen wild"), ".construction_boards[0]", "at least one house"),
        (boards("house house cattle"), ".construction_boards[0].elements[2]", "cattle"),
        (boards("house house pen", count=9), ".construction_boards", "at least 10"),
        (boards("house house pen", modes=MODES[:2]), ".construction_boards", "advanced"),
        (boards("house house pen", modes=["hard"]), ".construction_boards[0].modes[0]", "hard"),
        (basic_cards(villager=3), ".aspect_cards.basic.cards", "villager"),
        (basic_cards(shaman=1), ".aspect_cards.basic.cards", "shaman"),
        (basic_cards(oven=10**9), ".aspect_cards.basic.cards.oven", "0 to 50"),
        ({"catastrophes": []}, ".catastrophes", "at least 1"),
        (fire(name=["meteor"]), ".catastrophes[0].name", "one line"),
        (fire(strikes=None), ".catastrophes[0]", "strikes"),
        (fire(strikes={"tallest": "houses"}), ".catastrophes[0].strikes", "tallest"),
        (fire(strikes={"most": "pens", "fewest": "ovens"}), ".catastrophes[0].strikes", "only one"),
        (fire(destroys={"all": "houses"}), ".catastrophes[0].destroys", "all"),
        (fire(destroys={"one": "storeys"}), ".catastrophes[0].destroys.one", "storeys"),
        (fire(effect="no-cards"), ".catastrophes[0]", "effect"),
    ],
)
def test_bad_components_are_refused_with_their_key_and_cause(changes, key, cause):
    with pytest.raises(hd.BadFile) as raised:
        hd.match_from_position(position(components=components(**changes)))
    _, found, problem = str(raised.value).partition(f"at components{key},")
    assert found
    assert cause in problem
