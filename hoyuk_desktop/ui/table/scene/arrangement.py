"""Where each part of the table goes, and the arrangement of a wide window."""

from collections.abc import Sequence
from math import isclose
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, QRectF, QSizeF

from hoyuk_desktop.core.display.layout_parts import CORNER_WIDTH, cut_in_two
from hoyuk_desktop.core.display.sprites import GAP, PANEL_WIDTH, TRAY_HEIGHT, Market, Zone
from hoyuk_desktop.ui.kit.style import UiStyle

LOG_WIDTH = 226
TRAY_PADDING = 8
#: The height of one opponent's line in the recap, and of the line on who leads.
_RECAP_LINE, _LEAD_LINE = 15, 17
#: The most of the board's room that an open market takes.
_MARKET_SHARE = 0.5
_NEARLY = 0.88
#: The scale of the smallest window, at which a market had better be whole than larger.
_LEGIBLE = 0.8
#: The height of the row under the board, with the lens, the market's tab and the zoom buttons.
PILL = 24
#: How much of that row may lie in the board's own margin.
_PILL_IN_MARGIN = 14

#: A zone's top left corner in the scene, and its scale.
Placement: TypeAlias = tuple[QPointF, float]


class Arrangement(NamedTuple):
    """The rectangle of each part of the table, in scene coordinates."""

    seats: QRectF
    #: Where the board is fitted.
    board: QRectF
    tray: QRectF
    buttons: QRectF
    #: All that the board's ground covers: in a wide window, under recap and market too.
    ground: QRectF = QRectF()
    log: QRectF = QRectF()
    #: Empty if the supply lies under the seats' panels, and folds like them.
    supply: QRectF = QRectF()
    #: A plate apart from the tray, for the buttons and the last zone of a side tray.
    corner: QRectF = QRectF()
    foot: QRectF = QRectF()
    #: For what the others have done. Empty while the log is open.
    recap: QRectF = QRectF()
    #: Under the recap, for who leads and why.
    lead: QRectF = QRectF()
    #: Empty unless a market is open.
    market: QRectF = QRectF()
    #: Where a market may lie over the table, if the board has no room to give it.
    drawers: tuple[QRectF, ...] = ()
    #: The lower edge of the board's ground, and the top of what lies under it.
    edge: float = 0
    floor: float = 0
    has_side_tray: bool = False
    seats_across: int = 1
    tray_rows: int = 1

    def pill_top(self, height: int) -> int:
        """The top of a pill that lies across the board's lower edge, clear of what is under it."""
        return round(min(self.edge + height / 3, self.floor)) - height


def arrange(
    size: QSizeF, style: UiStyle, with_log: bool, foot: int = 0, side_tray_width: int = 0
) -> Arrangement:
    """Divide the scene. The tray lies under the board or, if it is given a width, beside it."""
    gap, side, padding = style.px(GAP), style.px(PANEL_WIDTH), style.px(TRAY_PADDING)
    left, right, bottom = side + 2 * gap, size.width() - gap, size.height() - gap
    supply = QRectF(gap, bottom - style.px(TRAY_HEIGHT), side, style.px(TRAY_HEIGHT))
    under = QRectF(left, bottom - foot, right - left, foot)
    bottom -= foot + gap if foot else 0
    log_width = style.room(LOG_WIDTH)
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
    edge = fitted = board.bottom() - recap.height() - lead.height()
    floor = recap.top() if lines else under.top()
    if style.is_touched:
        floor = min(floor, edge + gap)
        fitted = floor - style.target(PILL) + style.px(_PILL_IN_MARGIN)
    return Arrangement(
        seats=QRectF(gap, gap, side, supply.top() - 2 * gap),
        board=QRectF(board.topLeft(), QPointF(board.right(), fitted)),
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
        edge=edge,
        floor=floor,
        has_side_tray=bool(side_tray_width),
    )


def with_market(
    where: Arrangement, market: Market, tray: Sequence[Zone], style: UiStyle, shares: bool = False
) -> Arrangement:
    """Make room for an open market.

    It takes that room from the board, but lies over a side tray, all except its last zone.
    In a small window it may lie over the board, unless it `shares` the room with it.
    """
    if where.drawers:
        fits_across = where.board.width() >= market.zone.width * _LEGIBLE
        return _with_drawer(where, market, style, market.on_top and (shares or fits_across))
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


def _with_drawer(where: Arrangement, market: Market, style: UiStyle, shares: bool) -> Arrangement:
    """Lay the market over a small table, and fit the board under it if enough room is left."""
    forms = [market.zone] if shares else [market.zone, cut_in_two(market)]
    drawer, board = _drawer(forms, where.drawers, style), QRectF(where.board)
    if market.on_top and drawer.intersects(board):
        board.setTop(round(drawer.bottom()))
    is_enough = shares or board.height() >= where.board.height() * _MARKET_SHARE
    return where._replace(market=drawer, board=board if is_enough else where.board)


def _drawer(forms: Sequence[Zone], rooms: Sequence[QRectF], style: UiStyle) -> QRectF:
    """The top right of the first room that holds a form of the market at about its largest."""
    fits = [
        (min(style.scale, room.width() / width, room.height() / height), room, width, height)
        for room in rooms
        for _, width, height, *_ in forms
    ]
    enough = _NEARLY * max(fit[0] for fit in fits)
    scale, room, width, height = next(fit for fit in fits if fit[0] >= enough)
    return QRectF(round(room.right() - width * scale), room.top(), width * scale, height * scale)


def market_zone(market: Market, drawer: QRectF) -> Zone:
    """The market's zone in the form that has the drawer's proportions."""
    zone = market.zone
    is_whole = isclose(drawer.width() * zone.height, drawer.height() * zone.width)
    return zone if is_whole else cut_in_two(market)


def stacked(
    zones: Sequence[Zone], room: QRectF, style: UiStyle, gap: float = GAP
) -> list[Placement]:
    """The corner and scale of each zone, from the top down."""
    height, width = sum(zone.height + gap for zone in zones) - gap, zones[0].width
    scale = min(style.scale, room.height() / height, (room.width() + 1) / width)
    x = room.left() + max(0, room.width() - width * style.scale) // 2
    places, y = [], room.top()
    for zone in zones:
        places.append((QPointF(x, round(y)), scale))
        y += (zone.height + gap) * scale
    return places


def spread(zones: Sequence[Zone], where: Arrangement, style: UiStyle) -> list[Placement]:
    """The corner and scale of each zone of the tray, from the left or from the top."""
    tray = where.tray
    if where.has_side_tray:
        above, corner = QRectF(tray), QRectF(where.corner)
        if corner.isEmpty():
            corner = tray.adjusted(0, tray.height() - style.px(zones[-1].height), 0, 0)
            above.setBottom(corner.top())
        scale = min(style.scale, (corner.height() + 1) / zones[-1].height)
        return [*stacked(zones[:-1], above, style), (corner.topLeft(), scale)]
    last = tray.adjusted(0, tray.height() - style.px(TRAY_HEIGHT), 0, 0)
    if tray.contains(where.buttons):
        last.setRight(where.buttons.left())
    if where.tray_rows == 1:
        return _in_a_row(zones, last, style)
    splits = (
        [*_in_a_row(zones[:count], tray, style), *_in_a_row(zones[count:], last, style)]
        for count in range(max(1, len(zones) - 1), 0, -1)
    )
    return max(splits, key=lambda places: min(scale for _, scale in places))


def _in_a_row(zones: Sequence[Zone], room: QRectF, style: UiStyle) -> list[Placement]:
    x, needed = room.left() + style.px(TRAY_PADDING), sum(zone.width for zone in zones)
    width, places = room.right() - x, []
    for zone in zones:
        scale = min(style.scale, width / (needed + TRAY_PADDING * len(zones)))
        places.append((QPointF(round(x), room.top()), scale))
        x += zone.width * scale + (width - needed * scale) / len(zones)
    return places
