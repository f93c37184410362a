"""The market's drawer: the cards on sale, the future market and the deck."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import ACCENT, MUTED, WELL
from hoyuk_desktop.core.display.layout_parts import icon
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import Align, Label, Market, Plate, Role, Sprite, Zone, part
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules.model.components import Card
from ...rules.model.state import State
from ...terms import BUYING
from ..art import food_art
from ..tips import card_status, card_tip, token_worth
from .cards import CARD_HEIGHT, CARD_WIDTH, card_face

_GAP, _TITLE_HEIGHT = 3, 18
_PITCH = CARD_WIDTH + _GAP
_HEIGHT = _TITLE_HEIGHT + CARD_HEIGHT + _GAP
_DECK_WIDTH = 96


@per_view
def market(view: State) -> Market:
    count = len(view.market) if view.small_market else view.config.preset.row
    rows = (
        ("current", Message("market-current"), view.market[:count]),
        ("future", Message("market-future"), view.market[count:]),
    )
    sprites: list[Sprite] = []
    left = 0.0
    for name, title, cards in rows:
        if cards or name == "current":
            frame = Rect(left, 0, _PITCH * max(len(cards), 2) + _GAP, _HEIGHT)
            sprites.append(_row(name, title, frame))
            for index, card in enumerate(cards):
                rect = Rect(left + _GAP + _PITCH * index, _TITLE_HEIGHT, CARD_WIDTH, CARD_HEIGHT)
                sprites += _card(view, card, rect, name == "current")
            left += frame.width + _GAP
    width = left - _GAP
    deck = Label(Message("deck-count", count=len(view.deck)), 10.5, MUTED, align=Align.RIGHT)
    tip = InfoCard(Message("deck"), (Note(Message("deck-rule")),))
    rect = Rect(width - _DECK_WIDTH - 6, 1, _DECK_WIDTH, _TITLE_HEIGHT - 2)
    zone = Zone("market", width, _HEIGHT, (*sprites, Sprite("deck", rect, deck, z=1, tip=tip)))
    cut = sprites[0].rect.width + _GAP if view.market[count:] else _PITCH * ((count + 1) // 2)
    return Market(Message("market-title"), zone, view.stage in BUYING, on_top=True, cut=cut)


def _row(name: str, title: Message, frame: Rect) -> Sprite:
    colour = ACCENT if name == "current" else MUTED
    label = Label(title, 10, colour, bold=True, align=Align.LEFT, capitals=True)
    heading = part(Rect(7, 1, frame.width - _DECK_WIDTH - 14, _TITLE_HEIGHT - 2), label)
    tip = InfoCard(title, (Note(Message("market-rule")),))
    return Sprite(name, frame, Plate(WELL, 8), (heading,), tip=tip)


def _card(view: State, card: Card, rect: Rect, on_sale: bool) -> Iterator[Sprite]:
    yield Sprite(
        card.word,
        rect,
        children=card_face(card, card_status(view, view.turn, card), token_worth(view, card)),
        role=Role.PIECE,
        word=card.word,
        z=1,
        opacity=1 if on_sale else 0.8,
        tip=card_tip(view, view.turn, card),
        group="market",
    )
    if view.offer and card == view.offer.card:
        yield Sprite("offered", rect.grown(1), Plate("", 9, ACCENT, thickness=4), z=2)
    if card == view.bonus:
        tip = InfoCard(Message("bonus-title"), (Note(Message("bonus-rule")),))
        crop = icon(rect.x + CARD_WIDTH - 16, rect.y + 44, 26, food_art(None))
        yield crop._replace(id="bonus", z=3, tip=tip)
