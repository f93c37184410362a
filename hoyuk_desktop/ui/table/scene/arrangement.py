"""Where each part of the table goes in a window of a given size."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, QRectF, QSizeF

from hoyuk_desktop.core.display.layout_parts import CORNER_WIDTH
from hoyuk_desktop.core.display.sprites import GAP, PANEL_WIDTH, TRAY_HEIGHT, Market, Zone
from hoyuk_desktop.ui.kit.style import UiStyle

_LOG_WIDTH = 226
_TRAY_PADDING = 8
#: The height of one opponent's line in the recap, and of the line on who leads.
_RECAP_LINE, _LEAD_LINE = 15, 17
#: The most of the board's room that an open market takes.
_MARKET_SHARE = 0.5

#: A zone's top left corner in the scene, and its scale.
Placement: TypeAlias = tuple[QPointF, float]


class Arrangement(NamedTuple):
    """The rectangle of each part of the table, in scene coordinates."""

    seats: QRectF
    #: Where the board is fitted, and all that its ground covers: under recap and market too.
    board: QRectF
    ground: QRectF
    log: QRectF
    supply: QRectF
    tray: QRectF
    buttons: QRectF
    foot: QRectF
    #: Under the board, for what the others have done. Empty while the log is open.
    recap: QRectF
    #: Under the recap, for who leads and why.
    lead: QRectF
    #: Empty unless a market is open.
    market: QRectF

    def pill_top(self, height: int) -> int:
        """The top of a pill that lies across the board's lower edge, clear of what is under it."""
        bottom = min(self.board.bottom() + height / 3, self.foot.top())
        return round(min(bottom, self.recap.top()) if self.recap.height() else bottom) - height

    @property
    def has_side_tray(self) -> bool:
        return self.tray.left() > self.board.left()


def arrange(
    size: QSizeF, style: UiStyle, with_log: bool, foot: int = 0, side_tray_width: int = 0
) -> Arrangement:
    """Divide the scene. The tray lies under the board or, if it is given a width, beside it."""
    gap, side, padding = style.px(GAP), style.px(PANEL_WIDTH), style.px(_TRAY_PADDING)
    left, right, bottom = side + 2 * gap, size.width() - gap, size.height() - gap
    supply = QRectF(gap, bottom - style.px(TRAY_HEIGHT), side, style.px(TRAY_HEIGHT))
    under = QRectF(left, bottom - foot, right - left, foot)
    bottom -= foot + gap if foot else 0
    log_width = style.room(_LOG_WIDTH)
    inner = right - log_width - gap if with_log else right
    if side_tray_width:
        tray = QRectF(QPointF(inner - style.px(side_tray_width), gap), QPointF(inner, bottom))
        board = QRectF(QPointF(left, gap), QPointF(tray.left() - gap, bottom))
    else:
        tray = QRectF(left, bottom - supply.height(), right - left, supply.height())
        board = QRectF(QPointF(left, gap), QPointF(inner, tray.top() - gap))
    log = QRectF((right if with_log else board.right()) - log_width, gap, log_width, board.height())
    # The recap's title and buttons need two lines, even for one opponent.
    lines = 0 if with_log or len(style.sides) < 2 else max(len(style.sides) - 1, 2)
    lead = board.adjusted(0, board.height() - bool(lines) * style.room(_LEAD_LINE), 0, 0)
    recap = QRectF(lead.topLeft() - QPointF(0, lines * style.room(_RECAP_LINE)), lead.topRight())
    corner = tray.right() - padding - style.px(CORNER_WIDTH)
    return Arrangement(
        seats=QRectF(gap, gap, side, supply.top() - 2 * gap),
        board=board.adjusted(0, 0, 0, -recap.height() - lead.height()),
        ground=board,
        log=log,
        supply=supply,
        tray=tray,
        buttons=QRectF(
            QPointF(corner, bottom - supply.height() + padding),
            QPointF(tray.right() - padding, bottom - padding),
        ),
        foot=under,
        recap=recap,
        lead=lead,
        market=QRectF(),
    )


def with_market(
    where: Arrangement, market: Market, tray: Sequence[Zone], style: UiStyle
) -> Arrangement:
    """Make room for an open market.

    It takes that room from the board, but lies over a side tray, all except its last zone.
    """
    board, gap, zone = QRectF(where.board), style.px(GAP), market.zone
    room = QRectF(board)
    if market.on_top:
        room.setHeight(board.height() * _MARKET_SHARE)
    else:
        room.setLeft(board.right() - board.width() * _MARKET_SHARE)
        if where.has_side_tray:
            room.setRight(where.tray.right())
            room.setHeight(where.tray.height() - style.px(tray[-1].height))
    scale = min(style.scale, room.width() / zone.width, room.height() / zone.height)
    width, height = zone.width * scale, zone.height * scale
    if market.on_top:
        drawer = QRectF(round(room.center().x() - width / 2), room.top(), width, height)
        board.setTop(round(drawer.bottom()) + gap)
    else:
        drawer = QRectF(round(room.right() - width), room.top(), width, height)
        board.setRight(min(board.right(), drawer.left() - gap))
    return where._replace(board=board, market=drawer)


def stacked(zones: Sequence[Zone], room: QRectF, style: UiStyle) -> list[Placement]:
    """The corner and scale of each zone, from the top down."""
    scale = min(style.scale, room.height() / (sum(zone.height + GAP for zone in zones) - GAP))
    places, y = [], room.top()
    for zone in zones:
        places.append((QPointF(room.left(), round(y)), scale))
        y += (zone.height + GAP) * scale
    return places


def spread(zones: Sequence[Zone], where: Arrangement, style: UiStyle) -> list[Placement]:
    """The corner and scale of each zone of the tray, from the left or from the top."""
    if where.has_side_tray:
        last = QPointF(where.tray.left(), where.tray.bottom() - style.px(zones[-1].height))
        above = QRectF(where.tray.topLeft(), QPointF(where.tray.right(), last.y()))
        return [*stacked(zones[:-1], above, style), (last, style.scale)]
    x = where.tray.left() + style.px(_TRAY_PADDING)
    width, needed = where.buttons.left() - x, sum(zone.width for zone in zones)
    scale = min(style.scale, width / (needed + _TRAY_PADDING * len(zones)))
    places = []
    for zone in zones:
        places.append((QPointF(round(x), where.tray.top()), scale))
        x += zone.width * scale + (width - needed * scale) / len(zones)
    return places
