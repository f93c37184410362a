"""Where each part of the table goes in a window of a given size."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from hoyuk_desktop.core.display.layout_parts import CORNER_WIDTH
from hoyuk_desktop.core.display.sprites import GAP, PANEL_WIDTH, TRAY_HEIGHT, Zone
from hoyuk_desktop.ui.kit.style import UiStyle

_LOG_WIDTH = 226
_TRAY_PADDING = 8


class Arrangement(NamedTuple):
    """The rectangle of each part of the table, in scene coordinates."""

    seats: QRectF
    board: QRectF
    log: QRectF
    supply: QRectF
    tray: QRectF
    buttons: QRectF
    corner: QPointF
    foot: QRectF


def arrange(
    size: QSizeF, style: UiStyle, with_log: bool, tray_height: int, foot: int = 0
) -> Arrangement:
    """Divide the scene. A tall tray or a foot takes room from board and log, not from seats."""
    gap, side, padding = style.px(GAP), style.px(PANEL_WIDTH), style.px(_TRAY_PADDING)
    left, right, bottom = side + 2 * gap, size.width() - gap, size.height() - gap
    supply = QRectF(gap, bottom - style.px(TRAY_HEIGHT), side, style.px(TRAY_HEIGHT))
    under = QRectF(left, bottom - foot, right - left, foot)
    bottom -= foot + gap if foot else 0
    tray = QRectF(left, bottom - style.px(tray_height), right - left, style.px(tray_height))
    height = tray.top() - 2 * gap
    log = QRectF(right - style.room(_LOG_WIDTH), gap, style.room(_LOG_WIDTH), height)
    corner = QPointF(right - padding - style.px(CORNER_WIDTH), tray.top() + padding)
    return Arrangement(
        seats=QRectF(gap, gap, side, supply.top() - 2 * gap),
        board=QRectF(left, gap, (log.left() - gap if with_log else right) - left, height),
        log=log,
        supply=supply,
        tray=tray,
        buttons=QRectF(
            QPointF(corner.x(), bottom - supply.height() + padding),
            QPointF(right - padding, bottom - padding),
        ),
        corner=corner,
        foot=under,
    )


def stacked(zones: Sequence[Zone], room: QRectF, style: UiStyle) -> list[tuple[QPointF, float]]:
    """The corner and scale of each zone, from the top down."""
    scale = min(style.scale, room.height() / (sum(zone.height + GAP for zone in zones) - GAP))
    places, y = [], room.top()
    for zone in zones:
        places.append((QPointF(room.left(), round(y)), scale))
        y += (zone.height + GAP) * scale
    return places


def spread(
    zones: Sequence[Zone], where: Arrangement, style: UiStyle
) -> list[tuple[QPointF, float]]:
    """The corner and scale of each zone of the tray, from the left."""
    x = where.tray.left() + style.px(_TRAY_PADDING)
    width, needed = where.buttons.left() - x, sum(zone.width for zone in zones)
    scale = min(style.scale, width / (needed + _TRAY_PADDING * len(zones)))
    places = []
    for zone in zones:
        places.append((QPointF(round(x), where.tray.top()), scale))
        x += zone.width * scale + (width - needed * scale) / len(zones)
    return places
