"""The widget that shows the scene, and turns mouse, finger and keys into the hand's gestures."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QWidget

from hoyuk_desktop.ui.kit.input_guard import FOLLOWS_FINGER, TAKES_REPEAT, is_finger
from hoyuk_desktop.ui.kit.keys import ARROWS, ENTER
from hoyuk_desktop.ui.kit.theme import ZOOM_STEP
from hoyuk_desktop.ui.table.scene.scene import TableScene

from .card_drag import CardDrag
from .cursor import Cursor
from .finger import Finger
from .hand import Hand
from .wheel import NOTCH, Wheel

_MOST_SLIP = 30


class TableView(QGraphicsView):
    """Shows the scene and handles its input.

    One pixel of the view is one unit of the scene: zooming scales the board's layer alone.
    """

    #: Space, or Enter with nothing to choose.
    confirmed = Signal()
    #: Esc with nothing to put back.
    dismissed = Signal()
    #: P, for the button that gives something up.
    passed = Signal()

    def __init__(
        self, scene: TableScene, hand: Hand, cursor: Cursor, finger: Finger, parent: QWidget
    ) -> None:
        super().__init__(scene, parent)
        self._scene, self._hand, self._cursor = scene, hand, cursor
        self._pressed: QPointF | None = None
        self._last = QPointF()
        self._dragging = False
        #: Whether the press was on the piece now in hand, and whether it has had its answer.
        self._on_piece = self._answered = False
        self._card: CardDrag | None = None
        self._finger, self._wheel = finger, Wheel()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setInteractive(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setProperty(FOLLOWS_FINGER, True)
        # The scene's own background covers everything, so nothing need be painted under it.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._cursor.hide()
        self._cancel_press()
        if is_finger(event):
            self._finger.press(event.position())
            return
        self._hand.feel(None)
        if event.button() == Qt.MouseButton.RightButton:
            self._hand.put_back()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point = self._pressed = self._last = event.position()
        self._dragging = False
        target = self._hand.target_at(point)
        self._answered = target is not None and self._hand.answers_press(target)
        if self._answered:
            self._hand.choose(target)
        self._on_piece = target is not None and self._hand.is_source(target)

    def _cancel_press(self) -> None:
        self._finger.cancel()
        if self._card:
            self._card.cancel()
        self._pressed = self._card = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if is_finger(event):
            self._finger.move(point)
            return
        self._hand.feel(None)
        if self._pressed is not None:
            far = (point - self._pressed).manhattanLength() >= QApplication.startDragDistance()
            if far and not (self._card or self._dragging or self._answered):
                card = self._hand.target_at(self._pressed)
                if card and self._hand.can_take(card):
                    self._card = CardDrag(self._scene, self._hand, card)
            if self._card:
                self._card.move_to(point)
                return
            # A click that slips is still a click, unless there is something to drag.
            self._dragging |= far and (self._on_piece or self._scene.board.zoom > 1)
            if self._dragging and not self._on_piece:
                self._scene.board.pan_by(point - self._last)
                self._last = point
                return
        self._hand.hover(point)
        self.viewport().setCursor(self._shape())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if is_finger(event) and self.rect().contains(event.position().toPoint()):
            self._finger.release(event.position())
        elif is_finger(event):
            self._finger.cancel()
        if event.button() != Qt.MouseButton.LeftButton or self._pressed is None:
            return
        point, hand = event.position(), self._hand
        pressed, self._pressed = self._pressed, None
        slip = (point - pressed).manhattanLength()
        is_near = slip < _MOST_SLIP * self._scene.ui_style.scale
        card, self._card = self._card, None
        if card and is_near:
            card.cancel()
            hand.choose(hand.target_at(pressed))
        elif card:
            card.drop_at(point)
        elif self._dragging and self._on_piece and hand.is_carrying:
            hand.drop_at(point)
        elif is_near and not (self._dragging or self._answered):
            hand.choose(hand.target_at(pressed))
        self.viewport().setCursor(self._shape())

    def _shape(self) -> Qt.CursorShape:
        if self._hand.is_carrying:
            return Qt.CursorShape.ClosedHandCursor
        if self._hand.points_at_choice:
            return Qt.CursorShape.PointingHandCursor
        return Qt.CursorShape.ArrowCursor

    def wheelEvent(self, event: QWheelEvent) -> None:
        board = self._scene.board
        if not board.frame.contains(event.position()):
            return
        if (shift := self._wheel.slide(event)) is not None:
            board.pan_by(shift)
        elif turn := event.angleDelta().y():
            board.zoom_by(ZOOM_STEP ** (turn / NOTCH), event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._scene.board.zoom_by(1 + event.value(), event.position())
                return True
            if event.gestureType() == Qt.NativeGestureType.PanNativeGesture:
                self._scene.board.pan_by(event.delta())
                return True
        elif event.type() == QEvent.Type.ToolTip:
            self._finger.hold()
            return True
        elif event.type() == QEvent.Type.Leave and not (
            self._cursor.is_shown or self._hand.is_felt
        ):
            self._hand.point_at(None)
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        self._hand.feel(None)
        self.setProperty(TAKES_REPEAT, False)
        if key in ARROWS:
            self._cursor.move(*ARROWS[key])
        elif key == Qt.Key.Key_Escape:
            self._cancel_press()
            if not (self._hand.is_busy or self._hand.aimed):
                self.dismissed.emit()
            self._hand.put_back()
        elif key in ENTER and self._hand.is_asked:
            if self._cursor.spot:
                self._hand.choose(self._cursor.spot)
            else:
                self._cursor.next_group(1)
            # A quick player may pick up and put down, but a second tap never makes a second choice.
            spot = self._cursor.spot
            may_go_on = self._hand.is_carrying or bool(spot and self._hand.can_pick_up(spot))
            self.setProperty(TAKES_REPEAT, may_go_on)
        elif key == Qt.Key.Key_P:
            self.passed.emit()
        elif key in (Qt.Key.Key_Space, *ENTER):
            self.confirmed.emit()
        else:
            event.ignore()

    def event(self, event: QEvent) -> bool:
        # The graphics view would hand Tab to its items.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            step = {Qt.Key.Key_Tab.value: 1, Qt.Key.Key_Backtab.value: -1}.get(event.key())
            if step:
                if not self._cursor.next_group(step):
                    self._hand.point_at(None)
                    QWidget.focusNextPrevChild(self, step > 0)
                return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        steps = {Qt.FocusReason.TabFocusReason: 1, Qt.FocusReason.BacktabFocusReason: -1}
        if event.reason() in steps:
            self._cursor.next_group(steps[event.reason()])
