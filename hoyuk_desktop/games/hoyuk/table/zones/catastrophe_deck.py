"""The drawer that lists the catastrophes: those still in the deck, and those already drawn."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import ACCENT, EDGE, INK, MUTED
from hoyuk_desktop.core.display.layout_parts import CREAM, icon, line
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.display.sprites import Label, Market, Plate, Sprite, Zone, part
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules.model.components import Catastrophe, Effect
from ...rules.model.state import State
from ..tips import catastrophe_text

_WIDTH, _TOP, _ROW = 268, 40, 39
_CARD_WIDTH = 108


@per_view
def catastrophe_deck(view: State) -> Market:
    left = Message("catastrophes-left", count=len(view.catastrophe_pile))
    zone = _zone(view.config.components.catastrophes, view.catastrophes_seen)
    cut = _TOP + _ROW * ((zone.height / 2 - _TOP) // _ROW + 1)
    return Market(Message("catastrophes-title"), zone, is_usable=False, subtitle=left, cut=cut)


@lru_cache(maxsize=4)
def _zone(cards: tuple[Catastrophe, ...], seen: tuple[Catastrophe, ...]) -> Zone:
    rule = Message("catastrophes-rule") if len(seen) < len(cards) else Message("catastrophes-recur")
    sprites = [line(Rect(8, 4, _WIDTH - 16, 32), rule, 11, MUTED)._replace(id="catastrophes-rule")]
    rows = list(_rows(cards))
    for index, row in enumerate(rows):
        y, card = _TOP + _ROW * index, row[0]
        children = (
            icon(17, 18, 32, card.face.picture),
            line(Rect(38, 0, _WIDTH - 48, 17), _harm(card), 11, bold=True),
        )
        rect = Rect(4, y, _WIDTH - 8, _ROW - 2)
        sprites.append(Sprite(f"catastrophes-{card.id}", rect, None, children))
        for column, card in enumerate(row):
            rect = Rect(42 + (_CARD_WIDTH + 4) * column, y + 17, _CARD_WIDTH, 18)
            sprites.append(_card(card, rect, seen))
    return Zone("catastrophes", _WIDTH, _TOP + _ROW * len(rows) + 4, tuple(sprites))


def _rows(cards: tuple[Catastrophe, ...]) -> Iterator[list[Catastrophe]]:
    """Yields the cards that do the same harm, two by two."""
    for _, group in groupby(cards, lambda card: (card.face, card.effect, card.piece)):
        alike = sorted(group, key=lambda card: not card.most)
        yield from (alike[index : index + 2] for index in range(0, len(alike), 2))


def _harm(card: Catastrophe) -> Message:
    """Returns a card's name and what it does, in one short line."""
    name = card.face.name
    if card.effect is Effect.HALF:
        return Message("catastrophe-halves", name=name, piece=card.piece)
    piece = Message("a-piece", piece=card.piece)
    return Message("catastrophe-in-short", name=name, effect=card.effect, piece=piece)


def _card(card: Catastrophe, rect: Rect, seen: tuple[Catastrophe, ...]) -> Sprite:
    """Returns a card's target: on paper while it is in the deck, numbered once it is drawn."""
    if card.effect is Effect.SHAMAN_LEAVES:
        target = Message("catastrophe-anywhere")
    elif card.most:
        target = Message("catastrophe-most", aspect=card.aspect)
    else:
        target = Message("catastrophe-fewest", aspect=card.aspect)
    if card in seen:
        order = seen.index(card) + 1
        plate, status = Plate("", 4, MUTED, dashed=True), Message("catastrophe-drawn", order=order)
        children: tuple[Sprite, ...] = (
            part(Rect(1, 0, 16, 18), Label(str(order), 11, ACCENT, bold=True)),
            part(Rect(16, 0, rect.width - 18, 18), Label(target, 10.5, MUTED)),
        )
    else:
        plate, status = Plate(CREAM, 4, EDGE), Message("catastrophe-unseen")
        children = (part(Rect(2, 0, rect.width - 4, 18), Label(target, 10.5, INK)),)
    notes = (*map(Note, catastrophe_text(card)), quiet(status))
    tip = InfoCard(card.face.name, notes, card.face.picture)
    return Sprite(f"catastrophe-{card.id}", rect, plate, children, z=1, tip=tip)
