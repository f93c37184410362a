"""A game can be stopped and counted at any moment after its set-up."""

import pytest

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.engine.match import Match, Refused
from hoyuk_desktop.games import BOXES
from tests.conformance.playouts import PLAYOUTS


@pytest.mark.parametrize("game_id", BOXES)
def test_a_stop_counts_the_score_as_it_stood_and_leaves_a_position_that_reads_back(game_id):
    playouts = PLAYOUTS[game_id]
    for playout in (playouts[1], playouts[-1]):
        rules, setup = playout.game.rules, playout.match.setup
        for state, _ in playout.sample:
            match, before = Match(playout.game, setup, state), rules.write(state)
            if not rules.is_set_up(state):
                with pytest.raises(Refused):
                    match.stop()
                continue
            end = match.stop().state
            assert (match.is_stopped, match.to_act, match.legal_moves) == (True, None, [])
            assert before.get("set") or rules.totals(end) == rules.outlook(state)
            assert {rules.totals(end)[seat] for seat in rules.winners(end)} == {
                max(rules.totals(end))
            }
            assert rules.write(rules.read(Field(rules.write(end)), setup)) == rules.write(end)
            match.undo()
            assert (match.is_stopped, rules.write(match.state)) == (False, before)
