"""A choice between effects waits in the pool."""

import pytest

import hoyuk_desktop as hd
from tests.games.hyperborea.realm import ANN, TABLE, after, fired, land, own, turn, with_cards
from tests.games.trials import played, refusal

WARFARE = ("cube-red warfare-1a", "cube-blue warfare-1b")


def waiting(ann=None, **keys):
    return played(land({"hand": "red blue", **(ann or {})}, **keys), *WARFARE)


def options(match):
    return [move for move in match.legal_moves() if move.startswith("option-")]


def test_a_warrior_may_walk_before_the_choice_is_made():
    match = waiting(warriors=[{"h9": 1}, {}], pool={"move": 1})
    assert own(match, "warrior-h9 h7 move", "option-1", "attack h7a")["ghosts"] == 1
    assert refusal(match, "option-2") == "no-such-choice"


def test_a_choice_lasts_no_longer_than_the_turn():
    match = played(waiting(), "end")
    assert (after(match)["choices"], options(match)) == ([], [])


@pytest.mark.parametrize(
    ("effect", "move"),
    [("fortress", "fortress h10"), ("move", "warrior-h10 h9 move"), ("technology", "card-mint")],
)
def test_an_option_must_be_taken_before_it_is_spent(effect, move):
    match = fired({"step": 1, "or": [{effect: 1}]})
    assert refusal(match, move) == "choose-first option-2"
    assert refusal(match, "clone h10") == "not-in-pool"


def test_the_latest_choice_is_numbered_first_and_alike_ones_count_once():
    match = played(waiting({"tile": "b", "gems": 2}, people="golden"), "power", "power")
    assert (len(options(match)), own(match)["gems"]) == (6, 0)
    assert after(match, "option-6")["pool"] == {"fortress": 2}
    assert after(match, "option-2", "option-4")["pool"] == {"move": 2, "draw": 3, "fortress": 2}
    assert options(match) == []


def test_a_permanent_filled_while_a_choice_waits_does_not_add_to_it():
    match = waiting({"hand": "red blue purple", "cards": ["watchfires"]})
    assert after(match, "cube-purple watchfires-a", "option-2")["pool"] == {"fortress": 2}


def test_a_permanent_emptied_while_a_choice_waits_still_adds_to_it_even_after_a_save():
    ann = {"cards": ["watchfires"], "lines": {"watchfires": ["purple"]}}
    at = after(waiting(ann, pool={"refresh": 1}), "refresh cube-watchfires-a")
    assert after(hd.match_from_position(at), "option-2")["pool"] == {"fortress": 2, "step": 2}


def test_a_choice_written_as_the_only_task_is_read_into_the_pool():
    match = land(tasks=[{"ask": "option", "effect": {"attack": 1, "or": [{"fortress": 2}]}}])
    assert (after(match)["tasks"], after(match)["choices"]) == ([], after(waiting())["choices"])


@pytest.mark.parametrize(
    ("moves", "pool"),
    [
        (("option-1", "option-2"), {"move": 1, "attack": 1}),
        (("later", "option-4", "option-1"), {"step": 1, "flight": 1}),
    ],
)
def test_a_choice_ahead_of_other_effects_is_made_at_once_or_put_off(moves, pool):
    box = with_cards(
        scouts={"slots": ["any"], "dawn": {"move": 1, "or": [{"step": 1}]}},
        roads={"slots": ["any"], "dawn": {"flight": 1, "or": [{"attack": 1}]}},
    )
    ben = {"cards": ["scouts", "roads"], "lines": {"scouts": ["red"], "roads": ["red"]}}
    match = played(land({}, ben, components=box), "end")
    assert match.legal_moves() == ["option-1", "option-2", "later"]
    assert after(match, *moves)["pool"] == pool


def test_the_preview_and_the_log_tell_of_the_choice():
    match = played(land({"hand": "red blue"}), WARFARE[0])
    told = ["Gain 1 attack, or 2 fortresses.", "You may choose at any time in this turn."]
    assert TABLE.preview(match, WARFARE[1]) == told
    logged = TABLE.log(played(match, WARFARE[1]))
    assert logged[-1] == "Ann gains a choice: 1 attack, or 2 fortresses."
    assert TABLE.preview(match, "option-2") == ["Gain 2 fortresses."]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_computer_player_uses_a_waiting_choice(level):
    match = waiting(warriors=[{"h7": 1}, {"h13": 3}])
    turn(match, level)
    assert own(match, seat=ANN)["ghosts"] == 1
