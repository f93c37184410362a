"""What lies round the landscape: the market, the turn order and the stocks."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.layout_parts import BOARD_PLATE, board_title, icon, line
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    ACCENT,
    MUTED,
    WELL,
    Align,
    Label,
    Plate,
    Role,
    Sprite,
    part,
)
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules.model.state import State
from ...terms import BUYING, FOODS, GOAL, Stage
from ..art import art, clan_art, food_art
from ..geometry import LAND, WIDTH
from ..tips import card_status, card_tip, stock_tip
from .cards import CARD_HEIGHT, CARD_WIDTH, card_face

_GAP, _BETWEEN_ROWS = 6, 22
_ORDER = Rect(0, LAND.y + 4, 176, 0)
#: It ends above the zoom buttons, which lie over the board's corner.
_STOCKS = Rect(WIDTH - 204, LAND.y + 4, 204, 414)


def market_row(view: State) -> Iterator[Sprite]:
    current = (
        len(view.market) if view.small_market else min(view.config.preset.row, len(view.market))
    )
    pitch, future = CARD_WIDTH + _GAP, len(view.market) - current
    left = (WIDTH - pitch * len(view.market) + _GAP - _BETWEEN_ROWS * bool(future)) / 2
    rows = (
        ("current", left, current, Message("market-current")),
        ("future", left + pitch * current + _BETWEEN_ROWS, future, Message("market-future")),
    )
    for name, x, count, title in rows:
        if count:
            frame = Rect(x - 8, -14, pitch * count + 10, CARD_HEIGHT + 42)
            tip = InfoCard(title, (Note(Message("market-rule")),))
            colour = ACCENT if name == "current" else MUTED
            yield Sprite(
                name, frame, BOARD_PLATE, (board_title(title, frame.width, colour),), tip=tip
            )
    for index, card in enumerate(view.market):
        x = left + pitch * index + _BETWEEN_ROWS * (index >= current)
        rect = Rect(x, 20, CARD_WIDTH, CARD_HEIGHT)
        yield Sprite(
            card.word,
            rect,
            children=card_face(card, card_status(view, view.turn, card)),
            role=Role.PIECE,
            word=card.word,
            z=1,
            opacity=1 if index < current else 0.72,
            tip=card_tip(view, view.turn, card),
            group="market",
        )
        if view.offer and card == view.offer.card:
            yield Sprite("offered", rect.grown(3), Plate("", 14, ACCENT, thickness=6), z=2)
        if card == view.bonus:
            tip = InfoCard(Message("bonus-title"), (Note(Message("bonus-rule")),))
            crop = icon(x + CARD_WIDTH - 26, 92, 44, food_art(None))
            yield crop._replace(id="bonus", z=3, tip=tip)


def order_track(view: State) -> Iterator[Sprite]:
    """The clans in turn order, each with its progress towards the goal."""
    pitch = 62
    frame = _ORDER._replace(height=pitch * len(view.seats) + 42)
    tip = InfoCard(Message("turn-order"), (Note(Message("turn-order-rule")),))
    yield Sprite(
        "order", frame, BOARD_PLATE, (board_title(Message("turn-order"), frame.width),), tip=tip
    )
    for place, seat in enumerate(view.order):
        size, width = view.size(seat), frame.width - 12
        acting = seat == view.turn and view.stage not in (
            Stage.SPOIL,
            Stage.BUREAUCRACY,
            Stage.OVER,
        )
        bar = Rect(52, 38, width - 60, 10)
        filled = bar._replace(width=max(10, bar.width * min(1, size / GOAL)))
        children = (
            icon(26, 28, 42, clan_art(view, seat, "badge")),
            line(Rect(52, 5, 76, 30), f"{size} / {GOAL}", 20, bold=True),
            part(bar, Plate(WELL, 5)),
            part(filled, Plate(ACCENT, 5), bool(size)),
            icon(width - 20, 20, 24, "app/check", view.stage in BUYING and seat in view.finished),
        )
        rect = Rect(frame.x + 6, frame.y + 38 + pitch * place, width, pitch - 6)
        plate = Plate("#3a3642", 10, ACCENT if acting else "", thickness=2.5)
        standing = Note(Message("clan-size", who=Who(seat), count=size))
        own = tip._replace(notes=(standing, *tip.notes))
        yield Sprite(f"order-{seat}", rect, plate, children, z=1, tip=own)


def stocks(view: State) -> Iterator[Sprite]:
    frame = _STOCKS
    yield Sprite("stocks", frame, BOARD_PLATE, (board_title(Message("stocks"), frame.width),))
    pitch, width = (frame.height - 40) / len(FOODS), frame.width - 12
    for index, (food, left, more) in enumerate(
        zip(FOODS, view.stock, view.resupply(), strict=True)
    ):
        worth = Message("worth-each", count=view.config.components.foods[food].worth)
        step = min(24, (width - 48) / max(left - 1, 1))
        children = (
            line(Rect(10, 2, width - 60, 26), Message("food-name", food=food), 19, bold=True),
            part(Rect(width - 58, 0, 50, 32), Label(str(left), 26, ACCENT, True, Align.RIGHT)),
            *(
                icon(24 + step * n, 46, 33, food_art(food), 1 if left else 0.2)
                for n in range(left or 1)
            ),
            line(Rect(10, 63, width - 74, 24), worth, 17, MUTED),
            icon(width - 52, 75, 22, art("resupply")),
            line(Rect(width - 38, 63, 36, 24), f"+{more}", 18, bold=True),
        )
        rect = Rect(frame.x + 6, frame.y + 38 + pitch * index, width, pitch - 6)
        tip = stock_tip(view, food)
        yield Sprite(f"stock-{food}", rect, Plate("#3a3642", 10), children, z=1, tip=tip)
    rect = Rect(frame.x, frame.y + frame.height + 8, frame.width - 56, 78)
    children = (
        icon(38, 39, 62, art("card-back"), 1 if view.deck else 0.3),
        line(Rect(72, 8, 72, 24), Message("deck"), 17, MUTED),
        line(Rect(72, 32, 72, 36), str(len(view.deck)), 26, bold=True),
    )
    tip = InfoCard(Message("deck"), (Note(Message("deck-rule")),))
    yield Sprite("deck", rect, BOARD_PLATE, children, tip=tip)
