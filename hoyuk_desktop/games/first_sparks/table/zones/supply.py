"""What all the clans share: the stocks, the turn order and the price of new members."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.colours import ACCENT, GOLD, INK, MUTED, WELL
from hoyuk_desktop.core.display.layout_parts import INNER, LEFT, disc, heading, icon, line
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    PANEL_WIDTH,
    TRAY_HEIGHT,
    Align,
    Label,
    Plate,
    Sprite,
    Zone,
    part,
)
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules.model.state import State
from ...terms import BUYING, FOODS, MOST_NEW_MEMBERS, Stage
from ..art import art, clan_art, food_art
from ..tips import stock_tip

ORDER_WIDTH, PRICES_WIDTH = 102, 192
_ROW = 20
#: Where the stocks' columns of worth and of refills begin.
_WORTH, _REFILL = 110, 154


@per_view
def stocks(view: State) -> Zone:
    """A table of the four stocks: how many tokens, what one is worth, what each round adds."""
    columns = (
        heading("", 2, _WORTH - 2, Message("stocks")),
        part(Rect(_WORTH, 4, _REFILL - _WORTH, 17), Label(Message("stock-worth"), 10, MUTED)),
        part(Rect(_REFILL, 4, INNER - _REFILL, 17), Label(Message("stock-refill"), 10, MUTED)),
    )
    sprites = [Sprite("stocks", Rect(LEFT, 0, INNER, TRAY_HEIGHT - 2), None, columns)]
    for index, (food, left, more) in enumerate(
        zip(FOODS, view.stock, view.resupply(), strict=True)
    ):
        worth = str(view.config.components.foods[food].worth)
        children = (
            icon(10, 10, 19, food_art(food), 1 if left else 0.4),
            part(Rect(20, 0, 20, _ROW), Label(str(left), 13, ACCENT, True, Align.RIGHT)),
            line(Rect(44, 0, _WORTH - 41, _ROW), Message("food-name", food=food), 11),
            icon(_WORTH + 16, 10, 18, art("food")),
            line(Rect(_WORTH + 27, 0, 14, _ROW), worth, 12, bold=True),
            part(Rect(_REFILL, 0, INNER - _REFILL, _ROW), Label(f"+{more}", 12)),
        )
        rect = Rect(LEFT, 21 + _ROW * index, INNER, _ROW)
        sprites.append(
            Sprite(f"stock-{food}", rect, None, children, z=1, tip=stock_tip(view, food))
        )
    return Zone("supply", PANEL_WIDTH, TRAY_HEIGHT, tuple(sprites))


def turn_order(view: State, x: float) -> Iterator[Sprite]:
    """The clans' emblems in turn order, with the acting one ringed."""
    title = Message("turn-order")
    tip = InfoCard(title, (Note(Message("turn-order-rule")),))
    yield heading("order-title", x, ORDER_WIDTH, title)
    yield Sprite("order", Rect(x, 23, ORDER_WIDTH, 74), Plate(WELL, 8), tip=tip)
    has_turn = view.stage not in (Stage.SPOIL, Stage.BUREAUCRACY, Stage.OVER)
    top = 26 if len(view.order) > 3 else 43
    for place, seat in enumerate(view.order):
        is_done = view.stage in BUYING and seat in view.finished
        children = (
            icon(17, 15, 25, clan_art(view, seat, "badge"), 0.4 if is_done else 1),
            disc(8, 26, 15, str(place + 1)),
        )
        rect = Rect(x + 2 + 33 * (place % 3), top + 35 * (place // 3), 32, 34)
        ring = Plate("", 7, ACCENT, thickness=1.5) if has_turn and seat == view.turn else None
        standing = Note(Message("clan-size", who=Who(seat), count=view.size(seat)))
        own = InfoCard(Message("place-in-order", place=place + 1), (standing, *tip.notes))
        yield Sprite(f"order-{seat}", rect, ring, children, z=1, tip=own)


def prices(view: State, x: float) -> Iterator[Sprite]:
    """What each new member of a round costs, with the next one lit."""
    title = Message("member-prices")
    tip = InfoCard(title, (Note(Message("spread-rule")),))
    yield heading("prices-title", x, PRICES_WIDTH, title)
    for index in range(MOST_NEW_MEMBERS):
        colours = (GOLD, INK) if index == view.placed else ()
        step = disc(x + 14 + 34 * index, 38, 24, str(index + 1), *colours)
        yield step._replace(id=f"price-{index}", tip=tip)
    surcharges = ("peak", Message("extra-mountain")), ("crowd", Message("extra-crowd"))
    for index, (picture, text) in enumerate(surcharges):
        words = line(Rect(27, 0, PRICES_WIDTH - 27, 20), text, 11)
        rect = Rect(x, 56 + 22 * index, PRICES_WIDTH, 20)
        yield Sprite(
            f"price-{picture}", rect, None, (icon(11, 10, 20, art(picture)), words), tip=tip
        )
