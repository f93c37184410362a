"""A sprite as graphics items. All are Qt's own classes, so that no Python runs while painting."""

from PySide6.QtCore import QPointF, QRectF, Qt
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
    match sprite.look:
        case Plate() as plate:
            item = _plate(plate, rect, parent, colours)
        case Art() | Label() as look if not sprite.children:
            item, unit = _picture(look, rect, parent, density, tr, colours), density
        case Art() | Label() as look:
            _picture(look, rect, item := group(parent), density, tr, colours)
        case Lines() as lines:
            item = group(parent)
            for path, pen in strokes_of(lines, colours):
                _path_item(path, pen, item)
        case None:
            item = group(parent)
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
    look: Art | Label,
    rect: Rect,
    parent: QGraphicsItem | None,
    density: float,
    tr: Translator,
    colours: Palette,
) -> QGraphicsPixmapItem:
    """An item whose own coordinates are device pixels."""
    if isinstance(look, Art):
        pixmap, corner = art.rendered(
            look.name, rect.width * density, rect.height * density, colours
        )
    else:
        pixmap, corner = _lettered(look, rect, density, tr, colours), QPointF()
    item = QGraphicsPixmapItem(pixmap, parent)
    item.setOffset(corner)
    # This scale cancels the zone's, so that painting is a plain copy of pixels.
    item.setTransform(QTransform.fromScale(1 / density, 1 / density))
    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    return item


def _path_item(path: QPainterPath, pen: QPen, parent: QGraphicsItem | None) -> QGraphicsPathItem:
    item = QGraphicsPathItem(path, parent)
    item.setPen(pen)
    # Smooth outlines are slow to draw, and a piece carried over them needs them at every frame.
    item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
    return item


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


def _plate(
    plate: Plate, rect: Rect, parent: QGraphicsItem | None, colours: Palette
) -> QGraphicsPathItem:
    path = shape_of(Rect(0, 0, *rect[2:]), plate.corners, plate.radius)
    style = Qt.PenStyle.DashLine if plate.dashed else Qt.PenStyle.SolidLine
    pen = QPen(colours.paint(plate.border), plate.thickness, style)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    item = _path_item(path, pen if plate.border else QPen(Qt.PenStyle.NoPen), parent)
    if plate.fade:
        gradient = QLinearGradient(0, 0, rect.width, rect.height)
        gradient.setStops([(0, colours.paint(plate.fill)), (1, colours.paint(plate.fade))])
        item.setBrush(QBrush(gradient))
    elif plate.fill:
        item.setBrush(colours.paint(plate.fill))
    return item


def strokes_of(lines: Lines, colours: Palette) -> list[tuple[QPainterPath, QPen]]:
    path = QPainterPath()
    for x1, y1, x2, y2 in lines.strokes:
        path.moveTo(x1, y1)
        path.lineTo(x2, y2)
    return [
        (path, QPen(colours.paint(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        for colour, width in ((lines.edge, lines.width * 2.2), (lines.colour, lines.width))
        if colour
    ]
