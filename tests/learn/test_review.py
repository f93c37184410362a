"""Hints' reasons, and the judging of a game."""

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.advice import reasons
from hoyuk_desktop.learn.review import Odds, Verdict, costliest, questions, review_move
from hoyuk_desktop.text import LANGUAGES
from tests.conformance.playouts import PLAYOUTS
from tests.conformance.showings import everything_in
from tests.conformance.wording import messages_among, wording_faults
from tests.games.garden_nation.garden import garden
from tests.games.hoyuk.diagram import village
from tests.playing import played


def said(match, *plan, onlooker=0):
    inner = match._match
    notes = reasons(inner.game, inner.game.rules.view(inner.state, match.to_act), plan, onlooker)
    return " ".join(hd.Refusal(note.message, inner.game.box.id).text() for note in notes)


def test_a_reason_tells_what_the_move_does():
    assert "lead in ovens" in said(village("R . R B", to_build="oven"), "oven c1")


def test_a_reason_names_no_secret_that_the_table_may_not_see():
    match = garden("t1e:A2", missions=[["belfry", "market"], []])
    assert "Belfry" in said(match, "floor t1e")
    assert "Belfry" not in said(match, "floor t1e", onlooker=None)


@pytest.mark.parametrize("game_id", BOXES)
def test_any_move_has_a_reason_in_both_languages_whatever_the_unknowns(game_id):
    playout, found = PLAYOUTS[game_id][-1], []
    game = playout.game
    for state, step in playout.sample:
        view = game.rules.view(state, step.seat)
        twin = game.rules.view(game.rules.resample(view, Rng(5)), step.seat)
        found.append(tuple(reasons(game, view, (step.move,), step.seat)))
        assert found[-1] == tuple(reasons(game, twin, (step.move,), step.seat)) != ()
    messages = messages_among(everything_in(found))
    assert [m for m in messages for lang in LANGUAGES if wording_faults(game_id, lang, m)] == []


def test_a_lead_counts_for_more_late_in_a_game():
    early, late = (Odds(0.05, 0.3).chances([4, -4], elapsed) for elapsed in (0, 1))
    assert 0.5 < early[0] < late[0] < 1
    assert sum(early) == pytest.approx(1)
    assert Odds(0.05, 0.3).chances([2, 2, 2], 0.5) == pytest.approx([1 / 3] * 3)


def test_a_wasted_move_is_found_with_the_better_one():
    position = garden("t1e:A3", projects=["power-station"]).position()
    blunder = review_move(position, 0.9, "abandon t1e", steps=300)
    assert (blunder.better[0], blunder.cost > 0.05) == ("floor t1e", True)
    assert review_move(position, 0.9, "floor t1e", steps=300).better == ()


def test_the_last_position_is_certain_and_only_people_are_judged():
    match = played(10_000, "first-sparks")
    match._match.players = (Player(), Player(bot="easy"))
    asked, steps = list(questions(match._match)), match._match.played
    assert [move for *_, move in asked] == [s.move if s.seat == 0 else None for s in steps] + [None]
    chances = review_move(match.position(), 1, None).chances
    assert [seat for seat, chance in enumerate(chances) if chance] == match.winners()


def test_each_seat_has_its_three_costliest_moves():
    match = played(30, "garden-nation")._match
    verdicts = [Verdict((), ("x",), cost=index % 7) for index in range(30)]
    own = [index for index, step in enumerate(match.played) if step.seat == 1]
    assert costliest(match, verdicts, 1) == sorted(sorted(own, key=lambda i: -(i % 7))[:3])


def test_a_last_turn_that_is_won_does_not_dip_half_way():
    match = hd.new_match("first-sparks", seed=6)
    while not match.is_over:
        match.play(hd.suggest(match, "normal" if match.to_act else "easy", seed=1, steps=800))
    assert match.winners() == [1]
    for _ in range(2):
        match.undo()
        assert (match.to_act, review_move(match.position(), 1, None).chances) == (1, (0, 1))
