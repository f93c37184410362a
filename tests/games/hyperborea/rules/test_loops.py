"""A long turn is played out, and only a loop is stopped."""

import copy
import json

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.data.fields import LONGEST_LIST
from hoyuk_desktop.games.hyperborea.rules.model.effects import Gain, Loss, Mode
from hoyuk_desktop.games.hyperborea.terms import Colour
from hoyuk_desktop.storage import saves
from tests.games.hyperborea.realm import ANN, BOX, after, fired, land, own, turn, with_cards
from tests.games.trials import played, refusal

FILL = "cube-green scouts-a"
EMPTY = "refresh cube-scouts-a", "draw"
RELEASED = {
    "clockwork": {"slots": ["orange"], "gain": {"refresh": 2, "draw": 2}},
    "rebirth": {"slots": ["grey", "any"], "gain": {"warrior": 1, "refresh": 1, "draw": 1}},
    "aqueducts": {"slots": ["orange"], "dawn": {"step": 1}},
    "printing": {"slots": ["orange"], "bonus": {"step": {"step": 1}}},
    "spies": {"slots": ["blue", "any"], "gain": {"spy": 1}},
}


def golden(ann, **keys):
    return land({"tile": "b", **ann}, people="golden", options={"mode": "races"}, **keys)


@pytest.mark.parametrize(
    ("effect", "ann", "pool"),
    [
        ({"step": 1}, {}, {"refresh": 12, "draw": 12}),
        ({"step": 1, "draw": 2}, {}, {"refresh": 12}),
        ({"step": 1, "refresh": 2}, {}, {"draw": 12}),
        ({"step": 1, "refresh": 1, "draw": 1, "pay": "gem"}, {"gems": 13}, {}),
    ],
)
def test_a_line_fires_for_as_long_as_it_uses_something_up(effect, ann, pool):
    match = fired(effect, {"bag": "", **ann}, pool=pool)
    assert after(match, *(*EMPTY, FILL) * 12)["pool"]["step"] == 13


def test_a_power_is_used_for_as_long_as_it_is_paid_for():
    match = played(golden({"gems": 30}), *("power", "option-1") * 30)
    assert (after(match)["pool"], refusal(match, "power")) == ({"attack": 30}, "cannot-pay")


def test_a_line_that_feeds_itself_is_stopped_until_the_next_turn():
    match = fired({"refresh": 1, "draw": 1, "gem": 1}, {"bag": ""})
    played(match, *(*EMPTY, FILL) * 3, *EMPTY)
    assert (own(match)["gems"], refusal(match, FILL)) == (4, "endless-loop")
    assert refusal(hd.match_from_position(match.position()), FILL) == "endless-loop"
    assert refusal(played(match, "end", "end"), FILL) is None


def test_two_lines_that_feed_each_other_are_stopped():
    cards = {"roads": {"slots": ["any"], "gain": {"draw": 2}}}
    match = fired({"refresh": 2}, {"bag": "", "hand": "green", "cards": ["roads"]}, cards=cards)
    lap = "cube-green roads-a", "refresh cube-roads-a", "draw", *EMPTY
    played(match, *(*lap, FILL) * 3, *lap)
    assert refusal(match, FILL) == "endless-loop"


def test_a_power_that_pays_for_itself_is_stopped():
    box = copy.deepcopy(BOX)
    box["peoples"]["golden"][1] = {"power": {"pay": "gem", "gem": 1, "step": 1}}
    match = played(golden({"gems": 1}, components=box), *["power"] * 21)
    assert refusal(match, "power") == "endless-loop"


def test_a_city_that_gives_back_the_warrior_that_it_costs_is_stopped():
    box = copy.deepcopy(BOX)
    box["homelands"]["common"][2] = {"desert": [{"city": {"pay": "warrior", "warrior": 1}}]}
    match = played(land(components=box), *("warrior-h10 h10a", "h10a", "warrior h10") * 4)
    assert refusal(match, "warrior-h10 h10a") == "endless-loop"
    assert hd.match_from_position(match.position()).legal_moves() == match.legal_moves()


def test_no_turn_outgrows_what_a_position_can_hold():
    match = golden({"gems": 2}, fired=["power"] * (LONGEST_LIST - 1))
    assert refusal(played(match, "power"), "power") == "endless-loop"


def test_the_computer_leaves_a_loop_that_the_rules_would_be_slow_to_tell():
    ann = {"hand": "red yellow", "bag": "yellow blue orange green purple red"}
    match = fired({"refresh": 9, "draw": 9, "step": 3}, ann, last_seat=1)
    assert len(turn(match)) < 200


def test_a_released_save_keeps_its_history_in_the_middle_of_its_clockworks_loop(tmp_path):
    ann = {"hand": "orange", "bag": "", "cards": ["clockwork"]}
    fill = "cube-orange clockwork-a"
    moves = [fill, *("refresh cube-clockwork-a", "draw", fill) * 2]
    played(land(ann, components=with_cards(**RELEASED)), *moves).save(path := tmp_path / "a.hoyuk")
    data = json.loads(path.read_text("utf-8")) | {"rules_version": 1}
    assert "laps" not in data["position"]  # which the release did not write
    path.write_text(json.dumps(data), "utf-8")
    loaded = saves.load(path)
    assert (loaded.rules_changed, [step.move for step in loaded.match.played]) == (False, moves)


def test_the_released_cards_keep_their_faces():
    match = land({"cards": list(RELEASED)}, components=with_cards(**RELEASED))
    pictures = [card.face.picture for card in match._match.state.realms[ANN].cards]
    assert pictures == [f"hyperborea/card-{name}" for name in RELEASED]


def test_our_own_lines_cannot_be_emptied_for_nothing():
    """A line fires again only once a refresh or a price has taken a cube from it."""
    components = land()._match.state.config.components
    lines = (*components.base, *(card.line for card in components.cards.values()))
    for line in (line for line in lines if line.mode is not Mode.DAWN):
        if line.effect.gives(Gain.REFRESH):
            assert line.effect.price is Loss.WASTE
        if line.effect.price is Loss.CUBE:
            assert set(line.slots) == {Colour.GREY}
        if line.effect.gives(Gain.SPY):  # it may copy the price of a cube, and so empty itself
            assert line.effect.price is Loss.GEM
