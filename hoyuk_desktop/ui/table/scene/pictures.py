"""A zone, or a part of one, drawn alone: for thumbnails, diagrams and galleries."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from hoyuk_desktop.core.display.colours import WELL
from hoyuk_desktop.core.display.sprites import Lines, Role, Zone
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.text import Translator
from hoyuk_desktop.ui.kit import palette
from hoyuk_desktop.ui.kit.palette import paint

from .ground import paint_ground
from .items import group, make_item


def draw_zone(
    zone: Zone, size: QSize, tr: Translator, part: Rect | None = None, ground: str = WELL
) -> QPixmap:
    """Render a zone, or a part of it, fitted into so many device pixels."""
    source = QRectF(*part) if part else QRectF(*Rect(0, 0, zone.width, zone.height).grown(20))
    density = min(size.width() / source.width(), size.height() / source.height())
    area = QRectF(QPointF(), size.toSizeF() / density)
    area.moveCenter(source.center())
    colours = palette.current().printed if zone.backdrop else palette.current()
    scene, root = QGraphicsScene(), group()
    scene.addItem(root)
    for sprite in zone.sprites:
        in_sight = isinstance(sprite.look, Lines) or area.intersects(QRectF(*sprite.rect.grown(30)))
        if in_sight and sprite.role is not Role.OVERLAY and (sprite.look or sprite.children):
            make_item(sprite, root, density, tr, colours)
    pixmap = QPixmap(size)
    pixmap.fill(paint(ground))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if zone.backdrop:
            paint_ground(painter, zone.backdrop, area, density)
        scene.render(painter, QRectF(pixmap.rect()), area)
    return pixmap
