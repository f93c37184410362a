"""The window onto the board: its ground, and a camera that zooms and pans."""

from collections.abc import Collection
from functools import lru_cache

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem

from hoyuk_desktop.core.display.colours import BACKGROUND
from hoyuk_desktop.core.display.sprites import Backdrop, Role, Zone
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.ui.kit.palette import Palette, paint
from hoyuk_desktop.ui.kit.style import UiStyle

from .ground import paint_ground
from .items import group, shape_of
from .layer import MARKS_Z, Layer

MOST_ZOOM = 4.0
_MARGIN, _SMALL_MARGIN = 15, 9
_SETTLE_MILLISECONDS = 140


@lru_cache(maxsize=1)
def _ground(backdrop: Backdrop | None, area: Rect, density: float, colours: Palette) -> QPixmap:
    """Render the backdrop. The last is cached, since the next game mostly has the same one."""
    pixmap = QPixmap((QRectF(*area).size() * density).toSize())
    pixmap.fill(colours.paint(BACKGROUND))
    if backdrop:
        with QPainter(pixmap) as painter:
            paint_ground(painter, backdrop, QRectF(*area), density)
    return pixmap


class Board(QObject):
    """The board's layer, clipped to its frame, with a camera."""

    #: The camera has moved, so that what lay beside a place no longer does.
    moved = Signal()
    #: The camera has come to rest, and the pieces can be drawn sharp again.
    settled = Signal()

    def __init__(self, root: QGraphicsItem, style: UiStyle) -> None:
        super().__init__()
        self.frame = QRectF()
        self.zoom = 1.0
        self._style = style
        self._pixel_ratio = 1.0
        self._size = (1.0, 1.0)
        self._centre = QPointF()
        self._window = group(root)
        self._window.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.layer = Layer(self._window, style.tr, is_printed=True)
        # The whole ground at the fitted scale, and over it the part in sight once zoomed.
        self._whole, self._detail = self._ground_item(-11), self._ground_item(-10)
        self._shade = QGraphicsPathItem(self.layer.root)
        self._shade.setPen(QPen(Qt.PenStyle.NoPen))
        self._shade.setBrush(QColor("#70140c04"))
        self._shade.setZValue(MARKS_Z - 1)
        self._corners = QGraphicsPathItem(root)
        self._corners.setPen(QPen(Qt.PenStyle.NoPen))
        self._corners.setBrush(paint(BACKGROUND))
        self._settle_timer = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settle_timer.timeout.connect(self.settled)

    def arrange(self, frame: QRectF, ground: QRectF, zone: Zone, pixel_ratio: float) -> None:
        """Fit the board into a frame, and spread its ground over a rectangle round that."""
        size = (zone.width, zone.height)
        if (frame, ground, size, pixel_ratio) == (
            self.frame,
            self._window.rect(),
            self._size,
            self._pixel_ratio,
        ):
            return
        if size != self._size:
            self._centre = QPointF(zone.width / 2, zone.height / 2)
        self.frame, self._size, self._pixel_ratio = frame, size, pixel_ratio
        self._window.setRect(ground)
        corners = QPainterPath()
        corners.addRect(ground.adjusted(-1, -1, 1, 1))
        corners.addRoundedRect(ground, self._style.px(10), self._style.px(10))
        self._corners.setPath(corners)
        self._paint(self._whole, zone, self._ground_area(), self._fitted_scale())
        self._apply_camera()
        self.sharpen(zone)

    def sharpen(self, zone: Zone) -> None:
        """Render the sprites and the ground again at the present zoom."""
        self.layer.sharpen(self._pixel_ratio)
        self._detail.setPixmap(QPixmap())
        if self.zoom > 1:
            in_sight = self.layer.root.mapRectFromScene(self._window.rect())
            self._paint(self._detail, zone, in_sight, self.layer.root.scale())

    def spotlight(self, words: Collection[str]) -> None:
        """Shade all of the board but these places, if any of them is on it."""
        path = QPainterPath()
        for sprite in self.layer.zone.sprites if words else ():
            if sprite.role is Role.PLACE and sprite.word in words:
                path.addPath(shape_of(sprite.rect, sprite.corners))
        if not path.isEmpty():
            path.addRect(self._ground_area())
        self._shade.setPath(path)

    def zoom_by(self, factor: float, anchor: QPointF | None = None) -> None:
        """Zoom about an anchor, a point of the scene. A factor of 0 fits the whole board."""
        anchor = self.frame.center() if anchor is None else anchor
        held = self.layer.root.mapFromScene(anchor)
        self.zoom = min(MOST_ZOOM, max(1.0, self.zoom * factor))
        self._centre = held - (anchor - self.frame.center()) / (self._fitted_scale() * self.zoom)
        self._move()

    def pan_by(self, shift: QPointF) -> None:
        if self.zoom > 1:
            self._centre -= shift / self.layer.root.scale()
            self._move()

    def fit(self) -> None:
        self.zoom_by(0)

    def bring_into_sight(self, area: QRectF) -> None:
        if not self.frame.contains(area):
            self.pan_by(self.frame.center() - area.center())

    def copy_camera(self, other: "Board") -> None:
        self.zoom, self._centre = other.zoom, other._centre
        self._move()

    def _move(self) -> None:
        self._apply_camera()
        self._settle_timer.start()
        self.moved.emit()

    def _fitted_scale(self) -> float:
        margin = 2 * self._style.px(_SMALL_MARGIN if self._style.is_small else _MARGIN)
        width, height = self._size
        return max(
            0.01,
            min((self.frame.width() - margin) / width, (self.frame.height() - margin) / height),
        )

    def _fitted_area(self) -> QRectF:
        area = QRectF(QPointF(), self.frame.size() / self._fitted_scale())
        area.moveCenter(QPointF(*self._size) / 2)
        return area

    def _ground_area(self) -> QRectF:
        """The part of the zone's plane that shows while the board is fitted."""
        ground, scale = self._window.rect(), self._fitted_scale()
        corner = self._fitted_area().topLeft() + (ground.topLeft() - self.frame.topLeft()) / scale
        return QRectF(corner, ground.size() / scale)

    def _apply_camera(self) -> None:
        """Clamp the camera to the fitted area, and place the layer accordingly."""
        whole, scale = self._fitted_area(), self._fitted_scale() * self.zoom
        slack = whole.size() * (1 - 1 / self.zoom) / 2
        away = self._centre - whole.center()
        self._centre = whole.center() + QPointF(
            max(-slack.width(), min(slack.width(), away.x())),
            max(-slack.height(), min(slack.height(), away.y())),
        )
        self.layer.place(self.frame.center() - self._centre * scale, scale)

    def _ground_item(self, z: float) -> QGraphicsPixmapItem:
        item = QGraphicsPixmapItem(self.layer.root)
        item.setZValue(z)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        return item

    def _paint(self, item: QGraphicsPixmapItem, zone: Zone, area: QRectF, scale: float) -> None:
        density = scale * self._pixel_ratio
        item.setPixmap(
            _ground(
                zone.backdrop,
                Rect(area.x(), area.y(), area.width(), area.height()),
                density,
                self.layer.colours,
            )
        )
        item.setScale(1 / density)
        item.setPos(area.topLeft())
