"""Where each part of the table goes in a compact window, and in a tall one."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from hoyuk_desktop.core.display.layout_parts import CORNER_WIDTH
from hoyuk_desktop.core.display.sprites import GAP, PANEL_WIDTH, TRAY_HEIGHT, panel_height
from hoyuk_desktop.ui.kit.style import UiStyle

from .arrangement import LOG_WIDTH, PILL, TRAY_PADDING, Arrangement

#: A side tray is cut in two: the player's board, and the corner that holds the buttons.
_SIDE_TRAY_HEIGHT, _CORNER_HEIGHT = 484, 154
#: Beside the board of a compact window: the open log, and the buttons in two rows or in three.
_OPEN_LOG_WIDTH, _TWO_ROWS, _THREE_ROWS = 284, 66, 94
#: The open log, where a side tray leaves it less.
_LEFT_LOG_WIDTH = 252
#: Above the board of a tall window: the seats and the log, or a row for the recap.
_LOG_HEIGHT, _RECAP_HEIGHT = 300, 84
_LEAST_RECAP_WIDTH = 170
#: No board gains from a frame that is taller than this share of its width.
_TALLEST_BOARD = 0.8
#: A row of panels may shrink by this much to hold one more.
_SQUEEZE = 0.92
#: What the row of the lens, the market's tab and the zoom buttons covers of the ground.
_PILLS = 20
#: How much of that lies in the board's own margin. A finger needs a gap between the two.
_IN_MARGIN, _IN_MARGIN_FOR_FINGER = 10, 4


class _Room(QRectF):
    """What is left of a rectangle. Each cut takes a band and a gap from it.

    What remains after the last cut is the board.
    """

    def __init__(self, rect: QRectF, gap: float) -> None:
        super().__init__(rect)
        self._gap = gap

    def cut_top(self, height: float) -> "_Room":
        band = QRectF(self.left(), self.top(), self.width(), round(height))
        self.setTop(band.bottom() + self._gap * bool(height))
        return _Room(band, self._gap)

    def cut_bottom(self, height: float) -> "_Room":
        band = QRectF(self.left(), self.bottom() - round(height), self.width(), round(height))
        self.setBottom(band.top() - self._gap * bool(height))
        return _Room(band, self._gap)

    def cut_left(self, width: float) -> "_Room":
        band = QRectF(self.left(), self.top(), round(width), self.height())
        self.setLeft(band.right() + self._gap)
        return _Room(band, self._gap)

    def cut_right(self, width: float) -> "_Room":
        band = QRectF(self.right() - round(width), self.top(), round(width), self.height())
        self.setRight(band.left() - self._gap)
        return _Room(band, self._gap)


def arrange_small(
    size: QSizeF, style: UiStyle, with_log: bool, foot: int, side_tray_width: int
) -> Arrangement:
    gap = style.px(GAP)
    room = _Room(QRectF(QPointF(), size).adjusted(gap, gap, -gap, -gap), gap)
    if side_tray_width:
        divide = _tall_with_side_tray if style.is_tall else _compact_with_side_tray
        where = divide(room, style, with_log, side_tray_width)
    else:
        where = (_tall if style.is_tall else _compact)(room, style, with_log)
    board = _Room(where.board, gap)
    under = board.cut_bottom(foot)
    for_finger = style.target(PILL) - style.px(PILL)
    clear = _PILLS - (_IN_MARGIN_FOR_FINGER if style.is_touched else _IN_MARGIN)
    frame = board.adjusted(0, 0, 0, -style.px(clear) - for_finger)
    over = [board.adjusted(0, 0, 0, -style.px(_PILLS) - for_finger)]
    if where.seats.top() == board.top():
        over.append(over[0].adjusted(where.seats.left() - board.left(), 0, 0, 0))
    return where._replace(
        board=frame,
        ground=board,
        foot=under,
        edge=board.bottom(),
        floor=board.bottom() + gap,
        log=where.log if with_log else QRectF(0, 0, style.room(LOG_WIDTH), board.height()),
        drawers=(*where.drawers, *over),
    )


def _compact(room: _Room, style: UiStyle, with_log: bool) -> Arrangement:
    """The tray takes the whole width, so its buttons stand above it, under the log or the recap."""
    px = style.px
    tray, seats = room.cut_bottom(px(TRAY_HEIGHT)), room.cut_left(px(PANEL_WIDTH))
    side = room.cut_right(px(_OPEN_LOG_WIDTH if with_log else PANEL_WIDTH))
    corner = side.cut_bottom(px(_TWO_ROWS if with_log and not style.is_touched else _THREE_ROWS))
    buttons = corner.adjusted(px(5), px(5), -px(5), -px(5))
    where = Arrangement(seats, room, tray, buttons, corner=corner)
    if with_log:
        return where._replace(log=side)
    return where._replace(supply=side.cut_top(px(TRAY_HEIGHT)), recap=side)


def _tall(room: _Room, style: UiStyle, with_log: bool) -> Arrangement:
    """From the top: the seats with the log or the recap, the board, and the tray in two rows."""
    px, gap = style.px, style.px(GAP)
    tray = room.cut_bottom(2 * px(TRAY_HEIGHT))
    where = Arrangement(QRectF(), room, tray, _buttons_in(tray, style), tray_rows=2)
    spare = room.height() - gap - room.width() * _TALLEST_BOARD
    if with_log:
        top = room.cut_top(max(px(_LOG_HEIGHT), spare))
        return where._replace(seats=top.cut_left(px(PANEL_WIDTH)), log=top)
    count = len(style.sides)
    across = int((room.width() + gap) / px((PANEL_WIDTH + GAP) * _SQUEEZE))
    pitch = (room.width() + gap) / across
    scale = (pitch - gap) / PANEL_WIDTH
    rows, taken = divmod(count, across)
    corner = room.topLeft()
    for _ in range(rows):
        room.cut_top(panel_height(count) * scale)
    last = room.cut_top(max(TRAY_HEIGHT, panel_height(count) * bool(taken)) * scale)
    seats = QRectF(corner, last.bottomRight())
    last.setLeft(last.left() + round(pitch * taken))
    supply = last.cut_left(pitch - gap)
    spare -= seats.height()
    if last.width() < px(_LEAST_RECAP_WIDTH):
        last = room.cut_top(max(px(_RECAP_HEIGHT), min(spare - gap, 2 * px(_RECAP_HEIGHT))))
    return where._replace(seats=seats, seats_across=across, supply=supply, recap=last)


def _compact_with_side_tray(room: _Room, style: UiStyle, with_log: bool, width: int) -> Arrangement:
    """The player's board takes the whole height. The open log and the seats change places."""
    px = style.px
    tray = room.cut_right(width * min(style.scale, room.height() / _SIDE_TRAY_HEIGHT))
    under = room.cut_bottom(px(_CORNER_HEIGHT))
    corner = under.cut_left(px(width))
    left = room.cut_left(px(_LEFT_LOG_WIDTH if with_log else PANEL_WIDTH))
    drawer = QRectF(QPointF(max(under.left(), room.center().x()), tray.top()), tray.bottomRight())
    where = Arrangement(
        left,
        room,
        tray,
        _buttons_in(corner, style),
        corner=corner,
        has_side_tray=True,
        drawers=(tray, drawer),
    )
    return where._replace(seats=under, log=left) if with_log else where._replace(recap=under)


def _tall_with_side_tray(room: _Room, style: UiStyle, with_log: bool, width: int) -> Arrangement:
    """Under the board: the player's own, beside the seats or the log and over them the corner."""
    px = style.px
    scale = min(style.scale, (room.width() - px(GAP)) / 2 / width)
    beside = room.cut_bottom(_SIDE_TRAY_HEIGHT * scale)
    tray, corner = beside.cut_left(width * scale), beside.cut_bottom(_CORNER_HEIGHT * scale)
    beside.setTop(beside.top() + px(GAP))  # for the leader's tag
    where = Arrangement(
        beside,
        room,
        tray,
        _buttons_in(corner, style),
        corner=corner,
        has_side_tray=True,
        drawers=(tray,),
    )
    if with_log:
        return where._replace(seats=room.cut_left(px(PANEL_WIDTH)), log=beside)
    if beside.width() >= px(PANEL_WIDTH + GAP + _LEAST_RECAP_WIDTH):
        return where._replace(seats=beside.cut_left(px(PANEL_WIDTH)), recap=beside)
    return where


def _buttons_in(tray: QRectF, style: UiStyle) -> QRectF:
    padding = style.px(TRAY_PADDING)
    buttons = QRectF(0, 0, style.px(CORNER_WIDTH), style.px(TRAY_HEIGHT) - 2 * padding)
    buttons.moveBottomRight(tray.bottomRight() - QPointF(padding, padding))
    return buttons
