"""Hyperborea's components, as the editor lists, draws and changes them."""

from collections.abc import Iterator

from hoyuk_desktop.core.editing.sections import Editor
from hoyuk_desktop.core.engine.events import Event

from ..rules.model.events import CardLearnt, CubePlaced, TokenUsed
from ..terms import LAST_ROUND, MAX_FIRINGS
from . import hexes, peoples, setting_up, stand_ins, technologies, tokens


def _uses(event: Event) -> Iterator[str]:
    match event:
        case CardLearnt(card=card):
            yield card.id
        case CubePlaced(line=line, missing=0):
            yield line.id
        case TokenUsed(token=token):
            yield tokens.tag(token)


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
    follow=stand_ins.follow,
    uses=_uses,
    looping_uses=MAX_FIRINGS,
    trial_options={"mode": "races"},
    last_round=LAST_ROUND,
)
