"""A sprite as graphics items. All are Qt's own classes, so that no Python runs while painting."""

from math import ceil, floor, inf
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsPixmapItem,
    QGraphicsRectItem,
)

from hoyuk_desktop.core.display.sprites import Art, Label, Lines, Plate, Sprite
from hoyuk_desktop.core.kit.geometry import Corners, Rect
from hoyuk_desktop.text import Translator
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.lettering import write
from hoyuk_desktop.ui.kit.palette import Palette

#: A larger plate, as on a zoomed board, is left to Qt, which draws only what is in sight.
_MOST_SHARED_PIXELS = 300_000
#: How much wider than its lines an edge is.
_EDGE = 2.2


class _Shape(NamedTuple):
    path: QPainterPath
    pen: QPen
    brush: QBrush


def group(parent: QGraphicsItem | None = None) -> QGraphicsRectItem:
    """An item that draws nothing, and only holds others."""
    item = QGraphicsRectItem(parent)
    item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
    return item


def covered_area(item: QGraphicsItem) -> QRectF:
    """What it and its children draw on, in the scene."""
    own = QRectF() if isinstance(item, QGraphicsRectItem) else item.boundingRect()
    return item.mapRectToScene(own.united(item.childrenBoundingRect()))


def destroy(item: QGraphicsItem) -> None:
    if scene := item.scene():
        scene.removeItem(item)


def make_item(
    sprite: Sprite, parent: QGraphicsItem | None, density: float, tr: Translator, colours: Palette
) -> QGraphicsItem:
    """Build a sprite's item. `density` is the device pixels to one unit of its zone."""
    rect, unit = sprite.rect, 1.0
    colours = colours.printed if sprite.is_printed else colours
    item: QGraphicsItem
    picture = _picture(sprite, density, tr, colours)
    if picture and not sprite.children:
        item, unit = _pixmap_item(*picture, parent, density), density
    else:
        item = group(parent)
        if picture:
            _pixmap_item(*picture, item, density).setZValue(-inf)
        elif isinstance(sprite.look, Plate | Lines):
            for shape in _shapes(sprite.look, rect, colours):
                _path_item(shape, item)
    item.setPos(rect.x, rect.y)
    item.setZValue(sprite.z)
    item.setOpacity(sprite.opacity)
    item.setTransformOriginPoint(rect.width * unit / 2, rect.height * unit / 2)
    if isinstance(sprite.look, Art):
        item.setRotation(sprite.look.rotation)
    for child in sprite.children:
        make_item(child, item, density, tr, colours)
    return item


def _picture(
    sprite: Sprite, density: float, tr: Translator, colours: Palette
) -> tuple[QPixmap, QPointF] | None:
    """A sprite's look in device pixels, and their offset from its corner."""
    rect = sprite.rect
    match sprite.look:
        case Art(name):
            return art.rendered(name, rect.width * density, rect.height * density, colours)
        case Label() as label:
            return _lettered(label, rect, density, tr, colours), QPointF()
        case Plate() | Lines() as look:
            return _shaped(look, rect, density, colours)
        case None:
            return None


def _pixmap_item(
    pixmap: QPixmap, corner: QPointF, parent: QGraphicsItem | None, density: float
) -> QGraphicsPixmapItem:
    """An item whose own coordinates are device pixels."""
    item = QGraphicsPixmapItem(pixmap, parent)
    item.setOffset(corner)
    # This scale cancels the zone's, so that painting is a plain copy of pixels.
    item.setTransform(QTransform.fromScale(1 / density, 1 / density))
    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    return item


def _path_item(shape: _Shape, parent: QGraphicsItem) -> None:
    item = QGraphicsPathItem(shape.path, parent)
    item.setPen(shape.pen)
    item.setBrush(shape.brush)
    item.setZValue(-inf)
    # Smooth outlines are slow to draw, and a piece carried over them needs them at every frame.
    item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)


def disable_caching(item: QGraphicsItem) -> None:
    """Turn off the items' pixel cache, which only costs time while the scale keeps changing."""
    item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
    for child in item.childItems():
        disable_caching(child)


def _lettered(
    label: Label, rect: Rect, density: float, tr: Translator, colours: Palette
) -> QPixmap:
    text = label.text if isinstance(label.text, str) else tr(label.text)
    text = text.upper() if label.capitals else text
    room = QRectF(0, 0, rect.width * density, rect.height * density)
    colour = colours.shade(label.colour)
    key = f"{text} {label[1:]} {colour} {room.width():.1f} {room.height():.1f} {density:.2f}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = art.blank(room.width(), room.height() + 2)
        with QPainter(pixmap) as painter:
            write(painter, room, text, label.size * density, colour, label.bold, label.align)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def shape_of(rect: Rect, corners: Corners, radius: float = 0) -> QPainterPath:
    path = QPainterPath()
    if corners:
        points = [QPointF(rect.x + x * rect.width, rect.y + y * rect.height) for x, y in corners]
        path.addPolygon(QPolygonF(points))
        path.closeSubpath()
    else:
        path.addRoundedRect(*rect, radius, radius)
    return path


def _shapes(look: Plate | Lines, rect: Rect, colours: Palette) -> list[_Shape]:
    if isinstance(look, Lines):
        path = QPainterPath()
        for x1, y1, x2, y2 in look.strokes:
            path.moveTo(x1, y1)
            path.lineTo(x2, y2)
        return [_Shape(path, pen, QBrush()) for pen in pens_of(look, colours)]
    pen, brush = QPen(Qt.PenStyle.NoPen), QBrush()
    if look.border:
        style = Qt.PenStyle.DashLine if look.dashed else Qt.PenStyle.SolidLine
        pen = QPen(colours.paint(look.border), look.thickness, style)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if look.fade:
        gradient = QLinearGradient(0, 0, rect.width, rect.height)
        gradient.setStops([(0, colours.paint(look.fill)), (1, colours.paint(look.fade))])
        brush = QBrush(gradient)
    elif look.fill:
        brush = QBrush(colours.paint(look.fill))
    return [_Shape(shape_of(Rect(0, 0, *rect[2:]), look.corners, look.radius), pen, brush)]


def _shaped(
    look: Plate | Lines, rect: Rect, density: float, colours: Palette
) -> tuple[QPixmap, QPointF] | None:
    """A plate or lines as a shared pixmap, and its offset. None if it would be too large."""
    box = _pixels_of(look, rect.width, rect.height, density)
    if box.width() * box.height() > _MOST_SHARED_PIXELS:
        return None
    key = f"{look} {rect.width:.2f} {rect.height:.2f} {density:.4f} {id(colours)}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = art.blank(box.width(), box.height())
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-box.topLeft())
            painter.scale(density, density)
            for path, pen, brush in _shapes(look, rect, colours):
                painter.setPen(pen)
                painter.setBrush(brush)
                painter.drawPath(path)
        QPixmapCache.insert(key, pixmap)
    return pixmap, QPointF(box.topLeft())


def _pixels_of(look: Plate | Lines, width: float, height: float, density: float) -> QRect:
    """The device pixels that a plate or lines may touch, from the corner of their sprite."""
    if isinstance(look, Lines):
        points = [end for stroke in look.strokes for end in (stroke[:2], stroke[2:])]
        reach = look.width * (_EDGE if look.edge else 1) / 2
    else:
        points = [(x * width, y * height) for x, y in look.corners or ((0, 0), (1, 1))]
        # The corner of a dash juts out beyond half the thickness.
        reach = look.thickness * 0.75 if look.border else 0
    across, down = zip(*points or [(0, 0)], strict=True)
    left, top = (floor((min(each) - reach) * density - 0.5) for each in (across, down))
    right, bottom = (ceil((max(each) + reach) * density + 0.5) for each in (across, down))
    return QRect(left, top, right - left, bottom - top)


def pens_of(lines: Lines, colours: Palette) -> list[QPen]:
    """The pen of the edge, if there is one, then that of the lines."""
    return [
        QPen(colours.paint(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        for colour, width in ((lines.edge, lines.width * _EDGE), (lines.colour, lines.width))
        if colour
    ]
