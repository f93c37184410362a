"""The comparison of a plan with another, or with doing nothing."""

from statistics import fmean

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.advice import compare, tells_gain
from hoyuk_desktop.learn.review.chances import worlds
from hoyuk_desktop.learn.review.sequels import Sequel, sequel
from hoyuk_desktop.text import LANGUAGES
from tests.conformance.playouts import PLAYOUTS
from tests.conformance.showings import everything_in
from tests.conformance.wording import messages_among, wording_faults
from tests.games.garden_nation.garden import TABLE, garden, last_action
from tests.games.hoyuk.diagram import village


def said(match, *plan, onlooker=False):
    inner = match._match
    notes = compare(
        inner.game, inner.game.rules.view(inner.state, match.to_act), plan, (), onlooker
    )
    return " ".join(hd.Refusal(note.message, inner.game.box.id).text() for note in notes)


def test_a_reason_tells_what_the_move_does():
    assert "1 lead instead of 0" in said(village("R . R B", to_build="oven"), "oven c1")


def test_a_reason_names_no_secret_that_the_table_may_not_see():
    match = garden("t1e:A2", missions=[["belfry", "market"], []])
    assert "Belfry" in said(match, "floor t1e")
    assert "Belfry" not in said(match, "floor t1e", onlooker=True)


@pytest.mark.parametrize("game_id", BOXES)
def test_a_reason_is_in_both_languages_and_the_same_whatever_the_unknowns(game_id):
    playout, found = PLAYOUTS[game_id][-1], []
    game = playout.game
    for state, step in playout.sample[::3]:
        view = game.rules.view(state, step.seat)
        twin = game.rules.view(game.rules.resample(view, Rng(5)), step.seat)
        found.append(tuple(compare(game, view, (step.move,))))
        assert found[-1] == tuple(compare(game, twin, (step.move,)))
    assert any(found)
    messages = messages_among(everything_in(found))
    assert [m for m in messages for lang in LANGUAGES if wording_faults(game_id, lang, m)] == []


def test_what_a_secret_mission_prepares_is_not_told_to_the_table():
    match = garden("t1w:B3", missions=[["belfry"], []])
    assert "Belfry" in said(match, "floor t1e")
    assert "Belfry" not in said(match, "floor t1e", onlooker=True)


def test_plans_played_on_for_the_table_do_not_rest_on_their_player_s_secrets():
    def played_on(mission, viewer):
        view = TABLE.view_of(last_action("t1e:A2", missions=[[mission], []], last_round=True))
        return sequel(TABLE.game, view, viewer, ("floor t1e",), ("abandon t1e",))

    assert played_on("belfry", None) == played_on("market", None)
    assert played_on("belfry", 0) != played_on("market", 0)


@pytest.mark.parametrize("game_id", BOXES)
def test_plans_played_on_to_the_end_have_the_final_scores(game_id):
    playout = PLAYOUTS[game_id][-1]
    game, (state, step) = playout.game, playout.turns[-1]
    later = sequel(game, state, step.seat, (step.move,), (step.move,))
    ends = [game.rules.apply(w, step.move)[0] for w in worlds(game, state, step.seat, "sequel", 4)]
    totals = [list(game.rules.totals(end)) for end in ends]
    own = round(fmean(each.pop(step.seat) for each in totals))
    rival = round(fmean(map(max, totals)))
    wins = sum(game.rules.wins(end)[step.seat] == 1 for end in ends)
    assert later == Sequel(4, 0, (own, own), (rival, rival), (wins, wins), 0)


@pytest.mark.parametrize(
    ("later", "ending", "is_gain"),
    [
        (Sequel(4, 0, (9, 9), (8, 8), (3, 1), 0), "you win 3 instead of 1.", True),
        (Sequel(4, 3, (9, 7), (8, 8), (0, 0), 3), "instead of 7 against 8.", True),
        (Sequel(4, 3, (9, 7), (8, 8), (0, 0), 2), "instead of 7 against 8.", False),
        (Sequel(4, 0, (9, 9), (8, 8), (4, 4), 0), "for your best rival either way.", False),
    ],
)
def test_a_plan_with_no_gain_to_count_is_told_by_where_it_leads(later, ending, is_gain):
    inner = village("R R", to_build="oven")._match
    notes = compare(inner.game, inner.state, ("oven a1",), ("oven b1",), known=later)
    assert hd.Refusal(notes[-1].message, "hoyuk").text().endswith(ending)
    assert tells_gain(notes) == is_gain
    assert not [n for n in notes for lang in LANGUAGES if wording_faults("hoyuk", lang, n.message)]


def test_a_plan_that_breaks_off_is_said_to_be_counted_in_part():
    match = garden("t1e:A2", missions=[["belfry"], []])
    assert said(match, "floor t1e", "project-temple").endswith("and are not counted.")
    assert "not counted" not in said(match, "floor t1e")
