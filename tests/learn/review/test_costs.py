"""What a turn is charged."""

from pathlib import Path

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.bots import Budget
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.learn.hints import Grade, hint, opinion
from hoyuk_desktop.learn.review import judge
from hoyuk_desktop.learn.review.analysis import elapsed_at
from hoyuk_desktop.learn.review.judge import CLOSE_LOOK, Effort, Verdict, judge_turn
from hoyuk_desktop.learn.review.turns import moves_of

SAMPLES = Path(__file__).parents[2] / "samples" / "reviews"
GLANCE = Effort(300, 20, 2, 3, finishing=500)
#: Far ahead at Garden Nation, a player uses their last floor.
SURE_WIN = "sure-win", range(89, 93)
#: A turn of Hyperborea that begins with a harmless draw, and then wastes its cubes.
LONG_TURN = "long-turn", range(380, 394)


def load(name, turn):
    return hd.load_match(SAMPLES / f"{name}.hoyuk")._match, turn


@pytest.mark.parametrize("effort", [GLANCE, CLOSE_LOOK], ids=["glance", "close look"])
def test_a_turn_that_brings_an_end_which_it_wins_costs_nothing(effort):
    match, turn = load(*SURE_WIN)
    verdict = judge_turn(match, turn, elapsed_at(match, turn.start), effort)
    assert (verdict.loss, verdict.error, verdict.better) == (0, 0, ())


def test_what_about_this_does_not_fault_such_a_turn_either():
    match, turn = load(*SURE_WIN)
    before = match.up_to(turn.start)
    best = hint(before, Rng(0), Budget(steps=100), onlooker=False)
    assert best.turn.moves != moves_of(match, turn)
    assert opinion(before, moves_of(match, turn), best, onlooker=False).grade is Grade.AS_GOOD


def test_a_draw_is_not_blamed_for_the_mistake_that_follows_it():
    match, turn = load(*LONG_TURN)
    verdict = judge_turn(match, turn, elapsed_at(match, turn.start), GLANCE)
    assert (verdict.better[0], verdict.fork, 0 in verdict.flaws) == ("draw", 1, False)


def test_a_mistake_costs_less_in_the_opening_but_is_no_smaller_an_error(monkeypatch):
    match, turn = load(*LONG_TURN)
    odds = judge.odds_of("hyperborea")
    monkeypatch.setattr(judge, "odds_of", lambda _: odds._replace(late=odds.early))
    first, later = (judge_turn(match, turn, elapsed, GLANCE) for elapsed in (0, 0.5))
    assert first.error == later.error
    assert first.loss == pytest.approx(0.4 * later.loss, rel=0.1)


def test_a_turn_costs_what_its_worst_decision_does(monkeypatch):
    match, turn = load(*LONG_TURN)
    losses = iter([0.1, 0.3, 0.2, 0.05])
    monkeypatch.setattr(
        judge._Decision,
        "judge",
        lambda _, played, *__, **___: Verdict(loss := next(losses), loss / 2, played),
    )
    verdict = judge_turn(match, turn, 0.8, GLANCE)
    assert (verdict.loss, verdict.error, verdict.fork) == (0.3, 0.15, 1)
