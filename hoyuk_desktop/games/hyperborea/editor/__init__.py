"""Hyperborea's components, as the editor lists, draws and changes them."""

from collections.abc import Iterator

from hoyuk_desktop.core.editing.sections import Editor
from hoyuk_desktop.core.engine.events import Event

from ..rules import loops
from ..rules.model.events import CardLearnt, CubePlaced, TokenUsed
from ..rules.model.state import State
from ..terms import LAST_ROUND
from . import hexes, peoples, setting_up, stand_ins, technologies, tokens


def _uses(event: Event) -> Iterator[str]:
    match event:
        case CardLearnt(card=card):
            yield card.id
        case CubePlaced(line=line, missing=0):
            yield line.id
        case TokenUsed(token=token):
            yield tokens.tag(token)


def _looping(state: State) -> set[str]:
    return {lap.name for lap in state.laps if loops.is_looping(state, lap.name)}


EDITOR = Editor(
    sections=(
        technologies.CARDS,
        technologies.BASE,
        hexes.SECTION,
        tokens.SECTION,
        peoples.SECTION,
        setting_up.MAPS,
        setting_up.FIGURES,
    ),
    spell_out=stand_ins.spell_out,
    uses=_uses,
    looping=_looping,
    trial_options={"mode": "races"},
    last_round=LAST_ROUND,
)
