"""A small part of the table, enlarged until a finger can tell its choices apart."""

from PySide6.QtCore import QEvent, QMarginsF, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.display.colours import BACKGROUND, PANEL, TEXT
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.ui.kit.input_guard import FOLLOWS_FINGER, is_finger
from hoyuk_desktop.ui.kit.palette import paint
from hoyuk_desktop.ui.kit.touch.reach import FINGERTIP, has_slid
from hoyuk_desktop.ui.table.scene.layer import Layer, Spot
from hoyuk_desktop.ui.table.scene.marks import focused
from hoyuk_desktop.ui.table.scene.pictures import draw_zone
from hoyuk_desktop.ui.table.scene.scene import TableScene

#: The room that each choice gets, in pixels, within the limits of the enlargement.
_ROOM, _LEAST_FACTOR, _MOST_FACTOR = 52, 1.8, 5
#: Its size under a finger that has tapped, and beside one that slides.
_TO_TAP, _TO_SEE = QSizeF(264, 216), QSizeF(200, 132)
#: What it shows at least round a tap.
_TOUCHED = QSizeF(FINGERTIP, FINGERTIP) * 1.3
#: From a sliding finger, with the piece that it carries, to each side of the close-up.
_ABOVE, _BESIDE = 80, 44
_RADIUS, _BORDER = 14, 4
#: The room that a choice's ring takes round it, before it is enlarged.
_RING = QMarginsF(5, 5, 5, 5)


class CloseUp(QWidget):
    """Its signals give the point of the table that is touched in it."""

    tapped = Signal(QPointF)
    #: A finger rests or slides there.
    held = Signal(QPointF)
    #: It has opened or closed.
    toggled = Signal()

    def __init__(self, scene: TableScene, parent: QWidget) -> None:
        super().__init__(parent)
        self._scene = scene
        #: What it enlarges: a layer, and an area of the scene.
        self.layer: Layer = scene.board.layer
        self.area = QRectF()
        self._is_for_taps = False
        self._outlined: Spot | None = None
        self._picture = QPixmap()
        self._pressed: QPointF | None = None
        self.setProperty(FOLLOWS_FINGER, True)
        self.setAccessibleName(scene.ui_style.tr("close-up"))
        self.hide()

    @property
    def takes_taps(self) -> bool:
        return self._is_for_taps and not self.isHidden()

    @property
    def is_beside_finger(self) -> bool:
        return not (self._is_for_taps or self.isHidden())

    @property
    def factor(self) -> float:
        return self.width() / self.area.width()

    def open_at(self, point: QPointF, nearest: Spot, room: float) -> None:
        """Enlarge about a point, so that what was tapped is still under the finger.

        Only at the very edge of the window does it move, so as to show all that the finger touched.
        A row too long to show whole is shown from its start, where its name is.
        """
        factor, whole, choice = _factor(room), self._scene.sceneRect(), nearest.rect + _RING
        area = _centred(_TO_TAP / factor, point)
        is_row = choice.width() > area.width()
        touched = _centred(_TOUCHED, point).united(choice)
        self._take(nearest.layer, area, _scaled(whole, point, 1 / factor).united(touched))
        frame = _moved_into(_scaled(self.area, point, factor), whole)
        if is_row:
            self.area.moveLeft(choice.left())
        if frame.intersects(buttons := self._scene.arrangement.buttons):
            up, left = buttons.top() - frame.bottom(), buttons.left() - frame.right()
            frame.translate(QPointF(0, up) if up > left else QPointF(left, 0))
        self._open(_moved_into(frame, whole), is_for_taps=True)

    def open_beside(self, finger: QPointF, spot: Spot, room: float) -> None:
        """Show what a sliding finger hides, above it or else to one side."""
        factor, whole = _factor(room), self._scene.sceneRect()
        self._take(spot.layer, _centred(_TO_SEE / factor, spot.rect.center()), whole)
        frame = _centred(self.area.size() * factor, finger)
        frame.moveBottom(finger.y() - _ABOVE)
        if frame.top() < whole.top():
            frame.moveBottomRight(finger - QPointF(_BESIDE, 0))
            if frame.left() < whole.left():
                frame.moveLeft(finger.x() + _BESIDE)
        self._open(_moved_into(frame, whole), is_for_taps=False)

    def _take(self, layer: Layer, area: QRectF, bounds: QRectF) -> None:
        bounds = bounds.intersected(self._scene.in_sight(layer))
        self.layer, self.area = layer, _moved_into(area, bounds).intersected(bounds)

    def _open(self, frame: QRectF, is_for_taps: bool) -> None:
        self._is_for_taps = is_for_taps
        self.setGeometry(frame.toRect())
        self.outline(None)
        self.raise_()
        self.show()

    def outline(self, spot: Spot | None) -> None:
        """Draw the table afresh, with a ring round what is pointed at."""
        self._outlined, self._picture = spot, QPixmap()
        self.update()

    def to_table(self, point: QPointF) -> QPointF:
        return self.area.topLeft() + point / self.factor

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture.isNull():
            self._picture = self._draw()
        frame = QPainterPath()
        inside = QRectF(self.rect()).adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER)
        frame.addRoundedRect(inside, _RADIUS, _RADIUS)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(frame)
            painter.drawPixmap(self.rect(), self._picture)
            painter.setClipping(False)
            painter.strokePath(frame, QPen(paint(BACKGROUND), 2 * _BORDER))
            painter.strokePath(frame, QPen(paint(TEXT), _BORDER / 2))

    def _draw(self) -> QPixmap:
        layer, spot = self.layer, self._outlined
        zone, part = layer.as_shown(), layer.root.mapRectFromScene(self.area)
        if spot and spot.layer is layer:
            ring = focused(spot.sprite, part.width() / self.width())
            zone = zone._replace(sprites=(*zone.sprites, ring))
        shown = Rect(part.x(), part.y(), part.width(), part.height())
        size = self.size() * self.devicePixelRatioF()
        return draw_zone(zone, size, self._scene.ui_style.tr, shown, PANEL)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position() if is_finger(event) else None
        self.setVisible(self._pressed is not None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.rect().contains(event.position().toPoint()):
            self.held.emit(self.to_table(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is not None and not has_slid(pressed, event.position()):
            self.tapped.emit(self.to_table(pressed))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and self._pressed is not None:
            self.held.emit(self.to_table(self._pressed))
            self._pressed = None
        elif event.type() == QEvent.Type.NativeGesture:  # a pinch, meant for the board
            self.hide()
        elif event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self.toggled.emit()
        return super().event(event)


def _factor(room: float) -> float:
    return min(_MOST_FACTOR, max(_LEAST_FACTOR, _ROOM / room))


def _centred(size: QSizeF, point: QPointF) -> QRectF:
    return QRectF(point - QPointF(size.width(), size.height()) / 2, size)


def _scaled(rect: QRectF, anchor: QPointF, factor: float) -> QRectF:
    return QRectF(anchor + (rect.topLeft() - anchor) * factor, rect.size() * factor)


def _moved_into(rect: QRectF, room: QRectF) -> QRectF:
    left = max(room.left(), min(rect.left(), room.right() - rect.width()))
    top = max(room.top(), min(rect.top(), room.bottom() - rect.height()))
    return QRectF(QPointF(left, top), rect.size())
