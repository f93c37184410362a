"""A game's tile on the home screen. The covers are drawn on other threads, all at once."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QImageReader,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QShowEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.display.colours import BORDER, COVER_FOOT
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.ui.kit import art, palette
from hoyuk_desktop.ui.kit.controls import Picture, button, column, label, row
from hoyuk_desktop.ui.kit.palette import paint, veil
from hoyuk_desktop.ui.kit.style import UiStyle

#: The least of a cover that is seen above large text, and the height over which a cover fades.
_CLEAR, _FADE = 150, 70
_SHADE_OPACITY = 224 / 255
_RADIUS = 14

_executor = ThreadPoolExecutor(thread_name_prefix="cover")


class Tile(QWidget):
    """A game's cover, cropped about its centre to whatever room there is."""

    def __init__(
        self,
        style: UiStyle,
        box: Box,
        new_game: Callable[[Box], object],
        open_course: Callable[[Box], object],
    ) -> None:
        super().__init__()
        self._style, self._file = style, str(shipped("resources", box.id, "cover.svg"))
        self._pending: tuple[QSize, Future[QImage]] | None = None
        self._picture = QPixmap()
        #: Large text would hide a cover's subject, and dark text needs a plain ground.
        self._is_above_text = style.text > 1 or palette.current().is_light
        tr = style.tr
        players = label(tr("player-range", low=box.players[0], high=box.players[-1]))
        start = button(style, tr("new-game"), partial(new_game, box), "primary")
        start.setObjectName(f"new-{box.id}")
        start.setAccessibleDescription(tr(box.title))
        learn = button(style, tr("learn"), partial(open_course, box), icon="app/learn")
        learn.setObjectName(f"learn-{box.id}")
        learn.setAccessibleDescription(tr(box.title))
        self._title = label(tr(box.title), "title", wrap=True)
        texts = [self._title, label(tr(box.tagline), wrap=True)]
        if style.text == 1 and not style.is_compact:
            texts.append(label(tr("designed-by", names=box.designers), "muted", wrap=True))
        seats = row(style, Picture(style, "app/players", 20), players, None, gap=5)
        for each in (learn, start):
            each.setProperty("snug", True)
        foot = (column if style.text > 1 or style.is_compact else row)(style, learn, start, gap=6)
        layout = column(style, None, *texts, seats, foot, gap=4, margin=12)
        if style.text > 1:
            layout.insertSpacing(0, style.px(_CLEAR))
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def showEvent(self, event: QShowEvent) -> None:
        self._cover()

    def _cover(self) -> Future[QImage]:
        """Start rendering the cover at the tile's size, unless that is under way."""
        above = QSize(self.width(), self._title.y() + self._style.px(_FADE / 3))
        size = (above if self._is_above_text else self.size()) * self.devicePixelRatioF()
        if not self._pending or self._pending[0] != size:
            self._pending = size, _executor.submit(_cropped, self._file, size)
        return self._pending[1]

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.size() * self.devicePixelRatioF()
        if self._picture.size() != size:
            self._picture = self._render(size.width(), size.height())
            self._picture.setDevicePixelRatio(self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _render(self, width: int, height: int) -> QPixmap:
        unit = self._style.scale * self.devicePixelRatioF()
        picture = art.blank(width, height)
        frame = QRectF(picture.rect())
        corners = QPainterPath()
        corners.addRect(frame)
        corners.addRoundedRect(frame, _RADIUS * unit, _RADIUS * unit)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawImage(0, 0, self._cover().result())
            foot = self._paint_card if palette.current().is_light else self._paint_shade
            foot(painter, frame, self._title.y() * self.devicePixelRatioF(), unit)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillPath(corners, QColor(Qt.GlobalColor.black))
        return picture

    def _paint_shade(self, painter: QPainter, frame: QRectF, title: float, unit: float) -> None:
        """Fade the cover out, down to just under the top of the title."""
        bottom = title + _FADE / 4 * unit
        gradient = QLinearGradient(QPointF(0, bottom - _FADE * unit), QPointF(0, bottom))
        opacity = 1 if self._is_above_text else _SHADE_OPACITY
        gradient.setStops([(0, veil(COVER_FOOT, 0)), (1, veil(COVER_FOOT, opacity))])
        painter.fillRect(frame, gradient)

    def _paint_card(self, painter: QPainter, frame: QRectF, title: float, unit: float) -> None:
        """Lay a paper label under the text, since a fade to white would look like fog."""
        painter.fillRect(frame.adjusted(0, round(title - 7 * unit), 0, 0), paint(COVER_FOOT))
        line = self.devicePixelRatioF()
        painter.setPen(QPen(paint(BORDER), 2 * line))  # of which the outer half is cut off
        painter.drawRoundedRect(frame, _RADIUS * unit, _RADIUS * unit)


def _cropped(file: str, size: QSize) -> QImage:
    """Render an SVG, cropped about its centre.

    An image reader lets Python's other threads run while it draws; `QSvgRenderer` does not.
    """
    reader = QImageReader(file, b"svg")
    whole = reader.size().scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    margins = (whole - size) / 2
    reader.setScaledSize(whole)
    reader.setScaledClipRect(QRect(QPoint(margins.width(), margins.height()), size))
    return reader.read()
