"""SVG art, rendered once for each size to pixmaps that all items share.

A file's view box is its nominal size. What its group `art` draws beyond that, such as a shadow,
is drawn too. A name may also be an owner's PNG, written out: its nominal size is a square.
An icon whose root has `class="themed"` is drawn in the dark theme's colours, and takes the light's.
"""

from functools import cache, lru_cache
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QIcon,
    QImage,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtSvg import QSvgRenderer

from hoyuk_desktop.core.data.pictures import EMBEDDED, MOST_PIXELS, embedded_png
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.display.colours import (
    AMBER,
    BACKGROUND,
    MUTED,
    OUTLINE,
    PANEL,
    POINTER,
    TEXT,
)

from . import palette
from .palette import Palette, legible

#: Twice the pixels of a 1280×720 window, which holds all that a full table shows.
_CACHE_KILOBYTES = 7200
#: The roles whose colours a themed icon may use.
_ICON_ROLES = (TEXT, MUTED, AMBER, POINTER, OUTLINE, PANEL, BACKGROUND)


class _Drawing(NamedTuple):
    renderer: QSvgRenderer
    view_box: QRectF
    extent: QRectF


@cache
def _is_themed(name: str) -> bool:
    with shipped("resources", f"{name}.svg").open("rb") as file:
        return b'class="themed"' in file.readline()


def _for_light(svg: bytes) -> bytes:
    dark, light = palette.PALETTES[False, False], palette.PALETTES[True, False]
    for role in _ICON_ROLES:
        svg = svg.replace(dark.shade(role).encode(), light.shade(role).encode())
    return svg


@cache
def _drawing(name: str, is_light: bool) -> _Drawing:
    file = shipped("resources", f"{name}.svg")
    renderer = QSvgRenderer(_for_light(file.read_bytes())) if is_light else QSvgRenderer(str(file))
    if not renderer.isValid():
        raise FileNotFoundError(f"resources/{name}.svg")
    view_box = renderer.viewBoxF()
    extent = (
        view_box.united(renderer.boundsOnElement("art"))
        if renderer.elementExists("art")
        else view_box
    )
    renderer.setViewBox(extent)
    return _Drawing(renderer, view_box, extent)


def reset_cache(scale: float) -> None:
    """Drop what was drawn at another scale or in another look, and size the cache for this one."""
    QPixmapCache.clear()
    QPixmapCache.setCacheLimit(round(_CACHE_KILOBYTES * (max(1, scale) * _pixel_ratio()) ** 2))


def _pixel_ratio() -> float:
    return max(screen.devicePixelRatio() for screen in QGuiApplication.screens())


def nominal_size(name: str) -> tuple[float, float]:
    """Returns the width and height of an SVG's view box."""
    if name.startswith(EMBEDDED):
        return MOST_PIXELS, MOST_PIXELS
    view_box = _drawing(name, False).view_box
    return view_box.width(), view_box.height()


def names_in(folder: str) -> list[str]:
    return [f"{folder}/{file.stem}" for file in shipped("resources", folder).glob("*.svg")]


def blank(width: float, height: float) -> QPixmap:
    """Returns a transparent pixmap of at least one pixel."""
    pixmap = QPixmap(max(1, ceil(width)), max(1, ceil(height)))
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def rendered(name: str, width: float, height: float, colours: Palette) -> tuple[QPixmap, QPointF]:
    """Returns the art fitted into so many device pixels, and its offset from their corner."""
    if name.startswith(EMBEDDED):
        return _own_picture(name, width, height, colours)
    is_light = colours.is_light and _is_themed(name)
    renderer, view_box, extent = _drawing(name, is_light)
    zoom = min(width / view_box.width(), height / view_box.height())
    left = width / 2 + (extent.left() - view_box.center().x()) * zoom
    top = height / 2 + (extent.top() - view_box.center().y()) * zoom
    corner = QPointF(floor(left) - 1, floor(top) - 1)
    key = f"{name} {width:.1f} {height:.1f} {is_light:d}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        target = QRectF(QPointF(left, top) - corner, extent.size() * zoom)
        pixmap = blank(target.right() + 1, target.bottom() + 1)
        with QPainter(pixmap) as painter:
            renderer.render(painter, target)
        QPixmapCache.insert(key, pixmap)
    return pixmap, corner


def _own_picture(
    name: str, width: float, height: float, colours: Palette
) -> tuple[QPixmap, QPointF]:
    key, pixmap = f"{hash(name)} {width:.1f} {height:.1f}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        image = QImage.fromData(embedded_png(name))
        if image.isNull():  # its chunks were sound, and its pixels are not
            return rendered("app/warning", width, height, colours)
        size = image.size().scaled(ceil(width), ceil(height), Qt.AspectRatioMode.KeepAspectRatio)
        smooth = Qt.TransformationMode.SmoothTransformation
        pixmap = QPixmap.fromImage(image.scaled(size.expandedTo(QSize(1, 1)), mode=smooth))
        QPixmapCache.insert(key, pixmap)
    return pixmap, QPointF((width - pixmap.width()) // 2, (height - pixmap.height()) // 2)


def draw(painter: QPainter, name: str, rect: QRectF) -> None:
    """Paint art into a rectangle through the pixmap cache. The painter must not be scaled."""
    ratio = painter.device().devicePixelRatioF()
    pixmap, corner = rendered(name, rect.width() * ratio, rect.height() * ratio, palette.current())
    target = QRectF(rect.topLeft() + corner / ratio, pixmap.size().toSizeF() / ratio)
    painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))


def stretch(painter: QPainter, name: str, rect: QRectF) -> None:
    """Draw large art straight from its vectors."""
    _drawing(name, False).renderer.render(painter, rect)


def disc(colour: str, size: int) -> QIcon:
    """An icon that shows a colour."""
    pixmap = blank(3 * size, 3 * size)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = legible(colour)
        painter.setPen(Qt.PenStyle.NoPen if edge == colour else QPen(QColor(edge), 3))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QRectF(size / 2, size / 2, 2 * size, 2 * size))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or else the selection would tint it
    return icon


def icon(name: str, size: int) -> QIcon:
    return _icon(name, size, _pixel_ratio(), palette.current())


@lru_cache(maxsize=100)
def _icon(name: str, size: int, ratio: float, _colours: Palette) -> QIcon:
    result = QIcon()
    for mode, opacity in ((QIcon.Mode.Normal, 1.0), (QIcon.Mode.Disabled, 0.3)):
        pixmap = blank(size * ratio, size * ratio)
        with QPainter(pixmap) as painter:
            painter.setOpacity(opacity)
            draw(painter, name, QRectF(pixmap.rect()))
        pixmap.setDevicePixelRatio(ratio)
        result.addPixmap(pixmap, mode)
    return result
