"""The comparison of a plan with doing nothing."""

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.advice import compare
from hoyuk_desktop.text import LANGUAGES
from tests.conformance.playouts import PLAYOUTS
from tests.conformance.showings import everything_in
from tests.conformance.wording import messages_among, wording_faults
from tests.games.garden_nation.garden import garden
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
def test_any_move_has_a_reason_in_both_languages_whatever_the_unknowns(game_id):
    playout, found = PLAYOUTS[game_id][-1], []
    game = playout.game
    for state, step in playout.sample[::3]:
        view = game.rules.view(state, step.seat)
        twin = game.rules.view(game.rules.resample(view, Rng(5)), step.seat)
        found.append(tuple(compare(game, view, (step.move,))))
        assert found[-1] == tuple(compare(game, twin, (step.move,))) != ()
    messages = messages_among(everything_in(found))
    assert [m for m in messages for lang in LANGUAGES if wording_faults(game_id, lang, m)] == []
