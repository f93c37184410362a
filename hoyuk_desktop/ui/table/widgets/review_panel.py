"""A review's controls: the slider under its graph, and the list of the costliest moves."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QShortcut,
)
from PySide6.QtWidgets import QFrame, QProgressBar, QSlider, QWidget

from hoyuk_desktop.core.data.messages import Who
from hoyuk_desktop.core.display.sprites import ACCENT, BORDER, TEXT, WELL
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.controls import (
    ElidedLabel,
    Item,
    Picture,
    button,
    column,
    discard,
    icon_button,
    label,
    row,
    scrolled,
)
from hoyuk_desktop.ui.kit.input_guard import REPEATABLE
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.kit.theme import mixed
from hoyuk_desktop.ui.session.review import ReviewSession
from hoyuk_desktop.ui.session.state import TableState

from .side_panel import SidePage


class Timeline(QFrame):
    def __init__(self, style: UiStyle, review: ReviewSession) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self._review, tr = review, style.tr
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, len(review.game.played))
        self.slider.setValue(review.index)
        self.slider.setAccessibleName(tr("review"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.valueChanged.connect(review.go_to)
        review.changed.connect(self._follow)
        far = len(review.game.played)
        for key, moves in (("Left", -1), ("Right", 1), ("Home", -far), ("End", far)):
            QShortcut(QKeySequence(key), self, partial(self._step, moves))
        back = icon_button(style, "app/chevron-left", tr("move-before"), partial(self._step, -1))
        on = icon_button(style, "app/chevron-right", tr("move-after"), partial(self._step, 1))
        for stepper in (back, on):
            stepper.setProperty(REPEATABLE, True)
        graph = [WinChanceGraph(style, review)] if review.is_judged else []
        title = [_title(style)] if graph else []
        middle = column(style, *graph, self.slider, gap=0)
        self.setLayout(row(style, *title, back, middle, on, margin=6))

    def _step(self, moves: int) -> None:
        self.slider.setValue(self.slider.value() + moves)

    def _follow(self) -> None:
        self.slider.blockSignals(True)
        self.slider.setValue(self._review.index)
        self.slider.blockSignals(False)


def _title(style: UiStyle) -> QWidget:
    """Beside the graph, where no line can cross it."""
    title = label(style.tr("chances"), "heading", wrap=True)
    title.setFixedWidth(style.px(100 * style.text))
    title.setIndent(style.px(10))
    return title


class WinChanceGraph(QWidget):
    """Each seat's estimated chance of winning, move by move."""

    def __init__(self, style: UiStyle, review: ReviewSession) -> None:
        super().__init__()
        self._style, self._review = style, review
        self.setFixedHeight(style.px(70))
        self.setAccessibleName(style.tr("chances"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        review.judged.connect(self._repaint)
        review.changed.connect(self._repaint)

    def _repaint(self) -> None:
        self.update()

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(*[sign * self._style.px(8) for sign in (1, 1, -1, -1)])

    def _at(self, index: int, chance: float) -> QPointF:
        plot, share = self._plot(), index / max(1, len(self._review.game.played))
        return QPointF(plot.left() + plot.width() * share, plot.bottom() - plot.height() * chance)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self._plot().left()) / self._plot().width()
        self._review.go_to(round(share * len(self._review.game.played)))

    def paintEvent(self, event: QPaintEvent) -> None:
        px, review, plot = self._style.px, self._review, self._plot()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(WELL))
            painter.drawRoundedRect(self.rect(), px(8), px(8))
            painter.fillRect(
                QRectF(plot.left(), plot.center().y(), plot.width(), 1), QColor(BORDER)
            )
            now = self._at(review.index, 0).x()
            painter.fillRect(QRectF(now - 1, 0, 2, self.height()), QColor(ACCENT))
            for seat, side in enumerate(self._style.sides):
                points = [self._at(i, v.chances[seat]) for i, v in enumerate(review.verdicts)]
                painter.setPen(QPen(QColor(mixed(side.colour, TEXT, 0.2)), px(2)))
                painter.drawPolyline(QPolygonF(points))
                for point in points[review.index :][:1]:
                    self._mark(painter, side.emblem, point)
            for index in review.mistakes():
                chance = review.verdicts[index].chances[review.game.played[index].seat]
                self._mark(painter, "app/warning", self._at(index, chance))

    def _mark(self, painter: QPainter, picture: str, point: QPointF) -> None:
        size = self._style.px(16)
        art.draw(
            painter,
            picture,
            QRectF(round(point.x() - size / 2), round(point.y() - size / 2), size, size),
        )


class MistakesPanel(SidePage):
    takes_cards = True

    def __init__(self, style: UiStyle, review: ReviewSession) -> None:
        super().__init__(style.tr("review"))
        self._style, self._review = style, review
        self._listed: list[int] | None = None
        self.bar = QProgressBar()
        self.bar.setRange(0, len(review.game.played) + 1)
        self.bar.setTextVisible(False)
        self.bar.setAccessibleName(style.tr("judging"))
        self._busy = label(style.tr("judging"), "muted")
        self._chances = [label("", "strong") for _ in style.sides]
        seats = (
            row(
                style,
                Picture(style, side.emblem, 20),
                ElidedLabel(style.tr.name(seat)),
                None,
                chance,
            )
            for (seat, side), chance in zip(enumerate(style.sides), self._chances, strict=True)
        )
        self._list = QWidget()
        heading = label(style.tr("chances"), "heading", wrap=True)
        self._body = column(
            style, self._busy, self.bar, heading, *seats, self._list, None, gap=5, margin=3
        )
        page = QWidget()
        page.setLayout(self._body)
        self.setLayout(column(style, scrolled(page)))
        review.judged.connect(self.refresh)

    def follow(self, state: TableState) -> None:
        self.refresh()

    def refresh(self) -> None:
        style, tr, review = self._style, self._style.tr, self._review
        self.bar.setValue(len(review.verdicts))
        for widget in (self.bar, self._busy):
            widget.setVisible(len(review.verdicts) < self.bar.maximum())
        known = review.verdicts[review.index :][:1]
        for seat, chance in enumerate(self._chances):
            chance.setText(
                tr("percent", number=round(100 * known[0].chances[seat])) if known else "…"
            )
        if (mistakes := review.mistakes()) == self._listed:
            return
        self._listed = mistakes
        items: list[Item] = [label(tr("costliest-moves"), "heading", wrap=True)]
        for index in mistakes:
            seat, cost = review.game.played[index].seat, review.verdicts[index].cost
            text = tr("mistake", number=index + 1, percent=max(1, round(100 * cost)))
            items.append(
                entry := button(
                    style, text, partial(review.go_to, index), icon=style.sides[seat].emblem
                )
            )
            entry.setAccessibleDescription(tr("name", who=Who(seat)))
        if not mistakes:
            items.append(label(tr("no-mistakes"), "muted", wrap=True))
        body = QWidget()
        body.setLayout(column(style, *items, gap=5))
        body.setContentsMargins(0, style.px(8), 0, 0)
        self._body.replaceWidget(self._list, body)
        discard(self._list)
        self._list = body
