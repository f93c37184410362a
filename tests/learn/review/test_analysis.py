"""Turns, chances and verdicts."""

from itertools import starmap

import pytest

from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.commentary import (
    beyond_graph_text,
    luck_text,
    percent,
    plan_text,
    played_text,
    rival_text,
    text_beside,
)
from hoyuk_desktop.learn.review import cache, grounds, judge
from hoyuk_desktop.learn.review.analysis import analyse, blank_review
from hoyuk_desktop.learn.review.cache import kept_review, reviewed
from hoyuk_desktop.learn.review.chances import chances
from hoyuk_desktop.learn.review.judge import Effort, Verdict, judge_turn
from hoyuk_desktop.learn.review.results import Review, Turn
from hoyuk_desktop.learn.review.sequels import Sequel
from hoyuk_desktop.learn.review.turns import moves_of, split_decisions
from hoyuk_desktop.learn.second_try import second_try
from hoyuk_desktop.learn.summaries import with_deeds
from hoyuk_desktop.text import LANGUAGES
from tests.conformance.wording import wording_faults
from tests.learn.review.blunders import thrown_away
from tests.playing import played


@pytest.fixture(scope="module")
def blunder():
    match = thrown_away()._match
    return match, list(analyse(match))


@pytest.mark.parametrize("game", BOXES)
def test_the_turns_are_all_the_moves_and_each_is_told_in_both_languages(game):
    match = played(50, game)._match
    turns = blank_review(match).turns
    assert [index for turn in turns for index in turn.moves] == list(range(len(match.played)))
    assert all(match.played[index].seat == turn.seat for turn in turns for index in turn.moves)
    for turn in turns:
        told = (*played_text(match, turn), *luck_text(match, turn._replace(luck=(0.1, -0.1))))
        assert not [m for m in told for lang in LANGUAGES if wording_faults(game, lang, m)]


@pytest.mark.parametrize("game", BOXES)
def test_a_choice_is_judged_the_same_whatever_its_player_could_not_know(game):
    match = played(40, game)._match
    rules, turns = match.game.rules, blank_review(match).turns[:-1]
    turn = max(turns, key=lambda turn: len(rules.legal_moves(match.state_before(turn.moves[0]))))
    choice = split_decisions(match, turn.moves)[0]
    state = match.state_before(choice.start)
    verdicts = []
    for start in (state, rules.resample(rules.view(state, turn.seat), Rng(9))):
        twin = Match(match.game, match.setup, start)
        for move in moves_of(match, choice):
            twin.play(move)
        verdicts.append(judge_turn(twin, range(len(choice)), 0.3, Effort(30, 8, 2, 2)))
    assert verdicts[0] == verdicts[1] != Verdict()


def test_a_long_turn_takes_far_fewer_positions_when_they_are_limited(monkeypatch):
    match = played(150, "hyperborea")._match
    turn = max(blank_review(match).turns[:-1], key=lambda t: len(split_decisions(match, t.moves)))
    kind, counted = type(match.game.strategy.evaluator), []
    evaluate = kind.evaluate
    monkeypatch.setattr(kind, "evaluate", lambda *args: counted.append(1) or evaluate(*args))

    def positions(finishing):
        counted.clear()
        judge_turn(match, turn.moves, 0.3, Effort(60, 20, 2, 3, finishing=finishing))
        return len(counted)

    assert 2 * positions(50) < positions(None)


def test_a_wasted_turn_is_the_costliest_and_has_a_better_one(blunder):
    match, (*growing, review) = blunder
    assert review.costliest(0)[0] == 0
    assert (review.turns[0].better[0], review.turns[0].loss > 0.01) == ("floor t1e", True)
    assert review.turns[-1].chances == match.game.rules.wins(match.state)
    progress = [each.progress for each in growing]
    assert (sorted(progress), max(progress) < 1, review.is_complete) == (progress, True, True)


def test_a_second_try_takes_any_good_turn_and_no_bad_one(blunder):
    match, (*_, review) = blunder
    challenge = second_try(match, review.turns[0])

    def is_solved(*begun):
        tried, turn = match.up_to(0), []
        while tried.to_act == 0 and not (turn and len(blank_review(tried).turns) > 1):
            others = [move for move in tried.legal_moves if move not in challenge.solution]
            turn.append(begun[len(turn)] if len(turn) < len(begun) else others[0])
            tried.play(turn[-1])
        return challenge.check(tuple(turn)).is_solved

    assert challenge.check(challenge.solution).is_solved
    assert is_solved(*challenge.solution[:2])
    assert not is_solved("abandon t1e")


def test_a_second_try_says_what_matters_and_then_each_move(blunder):
    match, (*_, review) = blunder
    challenge = second_try(match, review.turns[0])
    assert [hint.code for hint in challenge.hints] == ["matter-projects"]
    assert len(challenge.steps) == len(challenge.solution)
    assert set(challenge.steps) < {note.message for note in challenge.explanation}


@pytest.mark.parametrize("is_gain", [True, False])
def test_a_turn_is_blamed_only_for_what_can_be_shown(blunder, monkeypatch, is_gain):
    match, (*_, review) = blunder
    turn, later = review.turns[0], Sequel(4, 0, (9, 9), (8, 8), (1 + is_gain, 1), 0)
    monkeypatch.setattr(grounds, "sequel", lambda *_: later)
    assert grounds.grounded(match, turn.moves, turn.verdict) == turn.verdict
    empty = turn.verdict._replace(better=moves_of(match, turn.moves))
    kept = empty._replace(sequel=later) if is_gain else Verdict()
    assert grounds.grounded(match, turn.moves, empty) == kept


def test_a_kept_review_holds_where_its_plans_lead(blunder, monkeypatch, tmp_path):
    match, (*_, review) = blunder
    first, later = review.turns[0], Sequel(4, 0, (9, 9), (8, 8), (3, 1), 0)
    review = review._replace(turns=(first._replace(verdict=first.verdict._replace(sequel=later)),))
    monkeypatch.setattr(cache, "analyse", lambda *_: [review])
    list(reviewed(match, tmp_path, starmap))
    assert kept_review(match, tmp_path).turns[0].verdict.sequel.is_gain


def test_a_cost_above_the_chance_on_the_graph_is_explained():
    def said(loss):
        turn = Turn(1, 0, range(1), (0.1, 0.9), verdict=Verdict(loss, loss, ("pass",)))
        return beyond_graph_text(Review((turn,), (0.1, 0.9)), 0)

    assert (len(said(0.5)), said(0.1)) == (1, ())


@pytest.mark.parametrize("gain", [0, 1])
def test_trials_that_reach_the_end_settle_the_cost(blunder, monkeypatch, gain):
    match, (*_, review) = blunder
    monkeypatch.setattr(judge._Decision, "_by_searching_to_the_end", lambda *_: None)
    monkeypatch.setattr(judge._Decision, "_trials", lambda *_: [judge._Trial(gain, True)] * 3)
    assert judge_turn(match, review.turns[0].moves, 0.9, Effort(60, 20, 2, 2)).loss == gain


def test_the_last_turn_is_searched_to_the_end(blunder):
    match, (*_, review) = blunder
    last = match.state_before(review.turns[-1].moves.start)
    assert sorted(chances(match.game, last, 0.99)) == [0, 1]
    assert [percent(chance) for chance in (0, 0.001, 0.999, 1)] == [0, 1, 99, 100]


def test_a_review_is_kept_and_a_damaged_one_is_made_again(blunder, tmp_path):
    match, (*_, review) = blunder
    assert list(reviewed(match, tmp_path, starmap))[-1] == review
    assert list(reviewed(match, tmp_path, None)) == [review]
    assert kept_review(match.up_to(2), tmp_path) is None
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes().replace(b"floor", b"flour"))
    assert kept_review(match, tmp_path) is None


def test_the_figures_of_a_review():
    def turn(chance, loss=0.0, luck=(), merit=0.0):
        verdict = Verdict(loss, loss, ("x",) if loss else (), merit=merit)
        return Turn(1, 0, range(0), (chance, 1 - chance), luck, verdict)

    turns = (
        turn(0.55, merit=0.1),
        turn(0.45, 0.1),
        turn(0.2, 0.02, (-0.2, 0.2)),
        turn(0.1, 0.3),
        turn(0.01, 0.01),
        turn(0, merit=0.3),
    )
    review = Review(turns, (0.5, 0.5), 1)
    assert (review.costliest(0), review.best_turn(0), review.accuracy(0)) == ([3, 1, 2], 0, 69)
    assert (review.strokes_of_luck(), review.luck(1), review.accuracy(1)) == ([2], 0.2, None)
    assert 2 in review.turning_points()


def test_a_trifle_is_no_best_turn_and_its_swing_goes_to_the_deed_that_follows():
    offer = Turn(
        1, 0, range(0), (0.7, 0.3), verdict=Verdict(merit=0.3), is_trifle=True, is_idle=True
    )
    purchase = Turn(1, 1, range(0), (0.72, 0.28), rival=0)
    growth = Turn(1, 0, range(0), (0.72, 0.28), verdict=Verdict(merit=0.1))
    review = Review((offer, purchase, growth), (0.5, 0.5), 1)
    assert (review.best_turn(0), review.turning_points()) == (2, [1])
    assert review.chances_before_deed(1) == (0.5, 0.5)


@pytest.mark.parametrize("game", ["hoyuk", "first-sparks"])
def test_a_choice_that_an_automatic_step_follows_is_still_told(game):
    match = played(200, game)._match
    told = {m.code for turn in blank_review(match).turns for m in played_text(match, turn)}
    assert "review-idle" not in told


def test_two_turns_with_one_summary_are_told_apart():
    match = played(60, "hyperborea")._match
    turn = next(
        t for t in blank_review(match).turns if match.played[t.moves[0]].move[:5] == "cube-"
    )
    moves = match.up_to(turn.moves.start).legal_moves
    one, *_, other = ((move,) for move in moves if move.startswith("cube-"))
    assert plan_text(match, turn, one) == plan_text(match, turn, other)
    assert text_beside(match, turn, one, other) != text_beside(match, turn, other, one)


def test_declining_a_card_is_told_with_the_purchase_that_it_allows():
    match = played(120, "first-sparks", players=4)._match
    turns = with_deeds(match, blank_review(match)).turns
    assert {m.code for turn in turns for m in rival_text(match, turn)} == {"buys"}
    trifles = {m.code for turn in turns if turn.is_trifle for m in played_text(match, turn)}
    assert ("offers" in trifles, "buys" in trifles) == (True, False)
