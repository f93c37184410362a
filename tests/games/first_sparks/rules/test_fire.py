"""Nothing tells the others how much food Fire hides, and older games keep their history."""

import json
import random
from pathlib import Path

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.composer import Composer
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.games.first_sparks.rules.model.events import ClansCounted, HiddenFoodChecked
from hoyuk_desktop.learn.advice import compare
from hoyuk_desktop.storage import saves
from tests.games.first_sparks.tundra import ANN, BEN, CLEO, FIRE, TABLE, clan, spreading, tundra
from tests.games.trials import played, refusal

GAME = TABLE.game
SAMPLES = Path(__file__).parents[3] / "samples"
WITH_FIRE = {"cards": [[3, FIRE], [2], [1]]}


def onlookers_view(match):
    return GAME.rules.view(match._match.state, None)


def gives_up(match, word):
    buttons = GAME.presenter.layout(onlookers_view(match), ()).buttons
    return next(button.gives_up for button in buttons if button.word == word)


@pytest.mark.parametrize(
    ("keys", "only_move"),
    [
        ({}, "pass"),
        ({"stage": "spread", "to_act": ANN}, "done"),
        ({"stage": "offer", "order": [1, 0, 2], "offer": {"card": 8}}, "decline"),
    ],
)
def test_a_clan_with_no_food_seems_able_to_do_all_that_a_rich_one_can(keys, only_move):
    poor, rich = (tundra(food=[food, 7, 7], **WITH_FIRE, **keys) for food in (0, 40))
    assert poor.legal_moves() == [only_move]
    assert GAME.rules.legal_moves(onlookers_view(poor)) == rich.legal_moves() != [only_move]


def test_all_the_cards_on_sale_light_up_and_only_an_attempt_is_refused():
    match = saves.load(SAMPLES / "first-sparks-rules-1-fire.hoyuk").match
    composer = Composer(GAME, GAME.rules.view(match.state, None))
    assert match.legal_moves == ["card-26", "card-28", "pass"]
    assert composer.next_words() == ["card-25", "card-26", "card-28", "card-30", "pass"]
    assert "Costs 9 food." in TABLE.said(composer.preview("card-30"))
    assert TABLE.say(match.why_not("card-30")) == "This costs 9 food, which is more than you have."


def test_a_clan_that_spends_the_last_of_its_hidden_food_ends_its_own_turn():
    keys = {"food": [1, 7, 7], "order": [BEN, ANN, CLEO], **WITH_FIRE}
    match = played(spreading(**keys), "member i9sw")
    assert (match.to_act, match.legal_moves()) == (ANN, ["done"])
    assert refusal(match, "member j9nw") == "beyond-hidden-food"
    assert played(match, "done").to_act == BEN
    assert played(spreading(options={"secrets": "open"}, **keys), "member i9sw").to_act == BEN


def test_a_fifth_member_ends_the_turn_since_everybody_can_count_them():
    match = spreading(food=[40, 7, 7], order=[BEN, ANN, CLEO], placed=4, **WITH_FIRE)
    assert played(match, "member i9sw").to_act == BEN


def _witnessed(state, move):
    """What the others see of a move, until a famine or the final count opens the larder."""
    after, events = GAME.rules.apply(state, move)
    seen = []
    for event in events:
        if isinstance(event, HiddenFoodChecked | ClansCounted):
            return seen
        seen.append(GAME.rules.view(event.state, None) if isinstance(event, Pause) else event)
    return [*seen, GAME.rules.view(after, None)]


@pytest.mark.parametrize("players", range(2, 7))
def test_a_whole_game_looks_the_same_with_more_food_hidden(players):
    match, rng = hd.new_match("first-sparks", players, seed=players), random.Random(players)
    compared = 0
    while not match.is_over:
        state, moves = match._match.state, match.legal_moves()
        move = next((m for m in moves if m in (f"card-{FIRE}", "buy")), rng.choice(moves))
        richer = state.copy()
        richer.food = tuple(food + 20 * state.hides_food(s) for s, food in enumerate(state.food))
        assert _witnessed(richer, move) == _witnessed(state, move), move
        compared += richer != state
        match.play(move)
    assert compared > 20


def test_the_food_stays_hidden_until_the_final_count_comes_to_it():
    match = played(spreading(clan(13), food=[5, 7, 7], **WITH_FIRE), "done")
    pauses = (event for event in match._match.played[-1].events if isinstance(event, Pause))
    assert [
        GAME.rules.write(GAME.rules.view(pause.state, None))["food"][ANN] for pause in pauses
    ] == [None, 5]


def test_only_its_owner_is_told_that_hidden_food_could_pay_for_more():
    match = spreading(last_round=True, **WITH_FIRE)
    assert GAME.presenter.caution(TABLE.view_of(match), "done").code == "caution-last-round"
    assert GAME.presenter.caution(onlookers_view(match), "done") is None


def test_a_hint_tells_only_the_owner_how_far_hidden_food_would_go():
    view = TABLE.view_of(spreading(food=[40, 7, 7], **WITH_FIRE))
    for onlooker in (False, True):
        said = TABLE.said(compare(GAME, view, ("member i9sw",), onlooker=onlooker))
        assert ("You have 39 food left instead of 40." in said) != onlooker
        assert any("food left" in line or "pays for" in line for line in said) != onlooker


def test_the_buttons_that_give_something_up_say_so():
    words = "pass", "decline", "discard", "buy"
    assert [gives_up(tundra(), word) for word in words] == [True, True, True, False]
    assert gives_up(spreading(food=[0, 7, 7], **WITH_FIRE), "done")
    assert not gives_up(spreading(placed=1), "done")
    assert gives_up(spreading(placed=1, last_round=True), "done")


def test_a_game_of_the_first_rules_gains_the_ends_of_turn_that_they_implied():
    path = SAMPLES / "first-sparks-rules-1.hoyuk"
    recorded, (match, rules_changed) = json.loads(path.read_bytes()), saves.load(path)
    moves = [step.move for step in match.played]
    assert (recorded["rules_version"], rules_changed, match.earlier) == (1, False, [])
    assert moves.count("done") == recorded["moves"].count("done") + 2
    assert [m for m in moves if m != "done"] == [m for m in recorded["moves"] if m != "done"]
    assert GAME.rules.write(match.state) == recorded["position"]
    assert (GAME.rules.totals(match.state), GAME.rules.winners(match.state)) == ([14, 1, 8], [ANN])
