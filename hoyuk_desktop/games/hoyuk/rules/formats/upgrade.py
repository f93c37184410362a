"""Migrates saves from version 1 of the rules.

It offered only the blocks that would give a card, and a clan whose largest families were tied
with each other still scored one of them. Every move that was legal then is legal now.
"""

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.engine.rules import Upgrade

from ...terms import Stage
from .. import inspection, rounds, scoring
from ..model.state import State
from . import position


def _position(old: Field, setup: Setup, rules_version: int) -> Data:
    state = position.read(old, setup)
    if state.stage is Stage.INSPECTION:
        # Swarmed and deserted blocks were not listed, and nobody could have chosen them.
        blocks = inspection.all_blocks(state.village)
        state.uninspected |= blocks & (state.swarmed | state.village.ruins)
    elif state.stage is Stage.OVER:
        state.own_ties_score = _has_own_tie(state)
    return position.write(state)


def _last_move(state: State, move: str, rules_version: int) -> tuple[State, list[Event]]:
    end, _ = rounds.apply(state, move)
    state = state.copy()
    state.own_ties_score = _has_own_tie(end)
    return rounds.apply(state, move)


def _has_own_tie(end: State) -> bool:
    then, now = end.copy(), end.copy()
    then.own_ties_score, now.own_ties_score = True, False
    return list(scoring.largest_families(then)) != list(scoring.largest_families(now))


UPGRADE = Upgrade(always_replays=(1,), position=_position, last_move=_last_move)
