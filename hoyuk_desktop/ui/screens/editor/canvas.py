"""A component's live picture, whose spots are clicked or reached with the arrow keys."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.display.colours import POINTER
from hoyuk_desktop.core.display.sprites import Sprite, Zone
from hoyuk_desktop.core.editing.forms import Change
from hoyuk_desktop.core.editing.sections import Preview, Spot
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.text import Translator
from hoyuk_desktop.ui.kit.input_guard import REPEATABLE
from hoyuk_desktop.ui.kit.keys import ENTER
from hoyuk_desktop.ui.kit.palette import paint
from hoyuk_desktop.ui.kit.speech import say
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.table.scene.items import shape_of
from hoyuk_desktop.ui.table.scene.pictures import draw_zone

_MARGIN, _TALLEST, _LARGEST_ZOOM = 3, 290, 2
_Key = Qt.Key
_STEPS: dict[int, int] = {_Key.Key_Right: 1, _Key.Key_Down: 1, _Key.Key_Left: -1, _Key.Key_Up: -1}


def draw_face(face: Sprite, size: QSize, ratio: float, tr: Translator) -> QPixmap:
    """A face on a clear ground, fitted into a size."""
    area = face.rect.grown(_MARGIN)
    zone = Zone("face", area.width, area.height, (face,))
    pixmap = draw_zone(zone, size * ratio, tr, area, "#00000000")
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


class Canvas(QWidget):
    def __init__(
        self,
        style: UiStyle,
        width: int,
        edit: Callable[[Change], object],
        point_at: Callable[[Spot | None], object],
    ) -> None:
        super().__init__()
        self._style, self._edit, self._point_at = style, edit, point_at
        self._picture, self._area, self._zoom = QPixmap(), Rect(0, 0, 1, 1), 1.0
        self._spots: tuple[Spot, ...] = ()
        self._index: int | None = None
        self.setObjectName("face")
        self.setFixedWidth(width)
        self.setMouseTracking(True)
        self.setProperty(REPEATABLE, True)

    def show_preview(self, preview: Preview) -> None:
        style, self._area, self._spots = (
            self._style,
            preview.face.rect.grown(_MARGIN),
            preview.spots,
        )
        fits = self.width() / self._area.width, style.px(_TALLEST) / self._area.height
        self.setFixedHeight(round(self._area.height * min(*fits, _LARGEST_ZOOM * style.scale)))
        self._zoom = min(fits[0], self.height() / self._area.height)
        self._picture = draw_face(preview.face, self.size(), self.devicePixelRatioF(), style.tr)
        self.setAccessibleName(style.tr(preview.text.title or "form-picture"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self._spots else Qt.FocusPolicy.NoFocus)
        self._point(self._index if (self._index or 0) < len(self._spots) else None)

    def centre_of(self, spot: Spot) -> QPointF:
        return (QPointF(*spot.rect.centre) - self._centre) * self._zoom + self._middle

    @property
    def _centre(self) -> QPointF:
        return QPointF(*self._area.centre)

    @property
    def _middle(self) -> QPointF:
        return QRectF(self.rect()).center()

    def _spot_at(self, position: QPointF) -> int | None:
        point = (position - self._middle) / self._zoom + self._centre
        spots = reversed(list(enumerate(self._spots)))
        return next((i for i, s in spots if shape_of(s.rect, s.corners).contains(point)), None)

    def _point(self, index: int | None) -> None:
        self._index = index if self._spots else None
        spot = None if self._index is None else self._spots[self._index]
        self.setCursor(Qt.CursorShape.PointingHandCursor if spot else Qt.CursorShape.ArrowCursor)
        self._point_at(spot)
        self.update()

    def _act(self) -> None:
        if self._index is not None:
            self._edit(self._spots[self._index].change)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(self._spot_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._point(self._spot_at(event.position()))
            self._act()

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def focusInEvent(self, event: QEvent) -> None:
        self._point(0)

    def focusOutEvent(self, event: QEvent) -> None:
        self._point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and self._spots:
            self._point(index := ((self._index or 0) + _STEPS[event.key()]) % len(self._spots))
            say(self, self._style.tr(self._spots[index].name), interrupts=True)
        elif event.key() in (_Key.Key_Space, *ENTER):
            self._act()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            if self._index is not None:
                spot = self._spots[self._index]
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(self._middle)
                painter.scale(self._zoom, self._zoom)
                painter.translate(-self._centre)
                for colour, width in (("#000000", 5), (POINTER, 2.5)):
                    painter.setPen(QPen(paint(colour), self._style.px(width) / self._zoom))
                    painter.drawPath(shape_of(spot.rect, spot.corners, 6))
