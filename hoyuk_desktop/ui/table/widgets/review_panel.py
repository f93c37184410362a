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
    Item,
    Picture,
    ShortLabel,
    button,
    column,
    discard,
    icon_button,
    label,
    row,
    scrolled,
)
from hoyuk_desktop.ui.kit.input_guard import STEPS
from hoyuk_desktop.ui.kit.style import Skin
from hoyuk_desktop.ui.kit.theme import mixed
from hoyuk_desktop.ui.session.review import ReviewSession
from hoyuk_desktop.ui.session.state import TableState

from .side_panel import SidePage


class Timeline(QFrame):
    def __init__(self, skin: Skin, review: ReviewSession) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self._review, words = review, skin.words
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, len(review.game.steps))
        self.slider.setValue(review.index)
        self.slider.setAccessibleName(words("review"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.valueChanged.connect(review.go_to)
        review.changed.connect(self._follow)
        far = len(review.game.steps)
        for key, moves in (("Left", -1), ("Right", 1), ("Home", -far), ("End", far)):
            QShortcut(QKeySequence(key), self, partial(self._step, moves))
        back = icon_button(skin, "app/chevron-left", words("move-before"), partial(self._step, -1))
        on = icon_button(skin, "app/chevron-right", words("move-after"), partial(self._step, 1))
        for stepper in (back, on):
            stepper.setProperty(STEPS, True)
        graph = [Chances(skin, review)] if review.is_judged else []
        title = [_title(skin)] if graph else []
        middle = column(skin, *graph, self.slider, gap=0)
        self.setLayout(row(skin, *title, back, middle, on, margin=6))

    def _step(self, moves: int) -> None:
        self.slider.setValue(self.slider.value() + moves)

    def _follow(self) -> None:
        self.slider.blockSignals(True)
        self.slider.setValue(self._review.index)
        self.slider.blockSignals(False)


def _title(skin: Skin) -> QWidget:
    """Beside the graph, where no line can cross it."""
    title = label(skin.words("chances"), "heading", wrap=True)
    title.setFixedWidth(skin.px(100 * skin.text))
    title.setIndent(skin.px(10))
    return title


class Chances(QWidget):
    """Each seat's estimated chance of winning, move by move."""

    def __init__(self, skin: Skin, review: ReviewSession) -> None:
        super().__init__()
        self._skin, self._review = skin, review
        self.setFixedHeight(skin.px(70))
        self.setAccessibleName(skin.words("chances"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        review.judged.connect(self._repaint)
        review.changed.connect(self._repaint)

    def _repaint(self) -> None:
        self.update()

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(*[sign * self._skin.px(8) for sign in (1, 1, -1, -1)])

    def _at(self, index: int, chance: float) -> QPointF:
        plot, share = self._plot(), index / max(1, len(self._review.game.steps))
        return QPointF(plot.left() + plot.width() * share, plot.bottom() - plot.height() * chance)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self._plot().left()) / self._plot().width()
        self._review.go_to(round(share * len(self._review.game.steps)))

    def paintEvent(self, event: QPaintEvent) -> None:
        px, review, plot = self._skin.px, self._review, self._plot()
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
            for seat, side in enumerate(self._skin.sides):
                points = [self._at(i, v.chances[seat]) for i, v in enumerate(review.verdicts)]
                painter.setPen(QPen(QColor(mixed(side.colour, TEXT, 0.2)), px(2)))
                painter.drawPolyline(QPolygonF(points))
                for point in points[review.index :][:1]:
                    self._mark(painter, side.emblem, point)
            for index in review.mistakes():
                chance = review.verdicts[index].chances[review.game.steps[index].seat]
                self._mark(painter, "app/warning", self._at(index, chance))

    def _mark(self, painter: QPainter, picture: str, point: QPointF) -> None:
        size = self._skin.px(16)
        art.draw(
            painter,
            picture,
            QRectF(round(point.x() - size / 2), round(point.y() - size / 2), size, size),
        )


class Mistakes(SidePage):
    takes_stories = True

    def __init__(self, skin: Skin, review: ReviewSession) -> None:
        super().__init__(skin.words("review"))
        self._skin, self._review = skin, review
        self._listed: list[int] | None = None
        self.bar = QProgressBar()
        self.bar.setRange(0, len(review.game.steps) + 1)
        self.bar.setTextVisible(False)
        self.bar.setAccessibleName(skin.words("judging"))
        self._busy = label(skin.words("judging"), "muted")
        self._chances = [label("", "strong") for _ in skin.sides]
        seats = (
            row(
                skin,
                Picture(skin, side.emblem, 20),
                ShortLabel(skin.words.name(seat)),
                None,
                chance,
            )
            for (seat, side), chance in zip(enumerate(skin.sides), self._chances, strict=True)
        )
        self._list = QWidget()
        heading = label(skin.words("chances"), "heading", wrap=True)
        self._body = column(
            skin, self._busy, self.bar, heading, *seats, self._list, None, gap=5, margin=3
        )
        page = QWidget()
        page.setLayout(self._body)
        self.setLayout(column(skin, scrolled(page)))
        review.judged.connect(self.refresh)

    def follow(self, state: TableState) -> None:
        self.refresh()

    def refresh(self) -> None:
        skin, words, review = self._skin, self._skin.words, self._review
        self.bar.setValue(len(review.verdicts))
        for widget in (self.bar, self._busy):
            widget.setVisible(len(review.verdicts) < self.bar.maximum())
        known = review.verdicts[review.index :][:1]
        for seat, chance in enumerate(self._chances):
            chance.setText(
                words("percent", number=round(100 * known[0].chances[seat])) if known else "…"
            )
        if (mistakes := review.mistakes()) == self._listed:
            return
        self._listed = mistakes
        items: list[Item] = [label(words("costliest-moves"), "heading", wrap=True)]
        for index in mistakes:
            seat, cost = review.game.steps[index].seat, review.verdicts[index].cost
            text = words("mistake", number=index + 1, percent=max(1, round(100 * cost)))
            items.append(
                entry := button(
                    skin, text, partial(review.go_to, index), icon=skin.sides[seat].emblem
                )
            )
            entry.setAccessibleDescription(words("name", who=Who(seat)))
        if not mistakes:
            items.append(label(words("no-mistakes"), "muted", wrap=True))
        body = QWidget()
        body.setLayout(column(skin, *items, gap=5))
        body.setContentsMargins(0, skin.px(8), 0, 0)
        self._body.replaceWidget(self._list, body)
        discard(self._list)
        self._list = body
