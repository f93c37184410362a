"""A review at a glance: the large graph, the game's key moments, and each player's turns."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QSizePolicy, QWidget

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.learn import commentary
from hoyuk_desktop.learn.review.results import COSTLIEST, MOST_LUCKY, MOST_TURNING
from hoyuk_desktop.ui.kit.controls import ElidedLabel, Picture, button, column, grid, label, row
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.session.review import ReviewSession
from hoyuk_desktop.ui.table.widgets.chance_graph import LUCK, MISTAKE, TURNING_POINT, ChanceGraph
from hoyuk_desktop.ui.table.widgets.review_panel import ReviewProgress

#: The height that the graph and the cards share; of a card's title with its gaps; of a line.
_HEIGHT, _TITLE, _LINE = 522, 30, 16
#: With more players, a card keeps room for one line of text instead of two. It grows to fit more.
_ROOMY_SEATS = 4
#: Of the graph. If the cards need more than is left, the sheet scrolls.
_LEAST_HEIGHT = 180


def _lines(style: UiStyle) -> int:
    return 2 if len(style.sides) <= _ROOMY_SEATS else 1


def _row_height(style: UiStyle) -> int:
    return _TITLE + _LINE * _lines(style)


class TurnButton(QPushButton):
    """Opens a turn. It is given another as results come in, so that it keeps the focus."""

    def __init__(self, style: UiStyle, icon: str, choose: Callable[[int], object]) -> None:
        super().__init__()
        self._style, self._index = style, 0
        self._title, self._text = ElidedLabel(""), label("", "muted", wrap=True)
        self.setProperty("kind", "row")
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(round(style.px(_row_height(style) - 4) * style.text))
        self._text.setStyleSheet(f"font-size: {round(style.px(12) * style.text)}px")
        head = row(style, Picture(style, icon, 16), self._title, gap=5)
        head.setStretch(1, 1)
        self.setLayout(layout := column(style, head, self._text, None, gap=0))
        layout.setContentsMargins(style.px(6), style.px(3), style.px(4), style.px(3))
        self.clicked.connect(lambda: choose(self._index))

    def offer(
        self, index: int, title: Message, sentences: Sequence[Message], subject: str = ""
    ) -> None:
        """Show the first sentence, less a `subject` that goes without saying. The tip has all."""
        tr, self._index = self._style.tr, index
        self._title.setText(tr(title))
        text, first = " ".join(map(tr, sentences)), tr(sentences[0])
        first = first.removeprefix(f"{subject} ")
        self._text.setText(first[:1].upper() + first[1:] if subject else first)
        self.setAccessibleName(tr(title))
        self.setAccessibleDescription(text)
        self.setToolTip(f"<p>{escape(text)}</p>")


class SeatRow:
    """One player's widgets: name and figures, costliest turns, best turn, and Try again."""

    def __init__(
        self, style: UiStyle, session: ReviewSession, seat: Seat, choose: Callable[[int], object]
    ) -> None:
        self._style, self._session, self._seat = style, session, seat
        self._figures = ElidedLabel("", "muted")
        name = ElidedLabel(style.tr.name(seat), "strong")
        lines = column(style, None, name, self._figures, None, gap=0)
        self.name = QWidget()
        self.name.setLayout(row(style, Picture(style, style.sides[seat].emblem, 28), lines, gap=6))
        self.name.setFixedWidth(style.room(228))
        self.costliest = [TurnButton(style, MISTAKE, choose) for _ in range(COSTLIEST)]
        self.best = TurnButton(style, "app/rosette", choose)
        self.faultless = label(style.tr("review-no-mistakes"), "muted")
        self.retry = button(style, style.tr("try-again"), self._retry)
        self.retry.setProperty("snug", True)
        self.retry.setAccessibleDescription(style.tr.name(seat))

    def refresh(self) -> None:
        game, review, seat = self._session.game, self._session.review, self._seat
        self._figures.setText(self._style.tr(commentary.figures_text(review, seat)))
        name = self._style.tr.name(seat)
        costliest, best = review.costliest(seat), review.best_turn(seat)
        for entry, index in zip_longest(self.costliest, costliest):
            entry.setVisible(index is not None)
            if index is not None:
                turn = review.turns[index]
                entry.offer(
                    index, commentary.cost_title(turn), commentary.played_text(game, turn), name
                )
        self.best.setVisible(best is not None)
        if best is not None:
            turn = review.turns[best]
            title = Message("round", number=turn.round)
            self.best.offer(best, title, commentary.played_text(game, turn), name)
        self.faultless.setVisible(review.is_complete and not costliest)
        self.retry.setEnabled(bool(costliest))

    def _retry(self) -> None:
        self._session.show_turn(self._session.review.costliest(self._seat)[0])
        self._session.try_again()


class ReviewSheet(Sheet):
    def __init__(self, style: UiStyle, session: ReviewSession, close: Callable[[], object]) -> None:
        self._style = style = style.for_match(session.game)
        self._session, tr, seats = session, style.tr, len(style.sides)
        graph = ChanceGraph(style, session, self._open, large=True)
        rows = _row_height(style) * (style.text * (seats + 2) - 1)
        height = _LEAST_HEIGHT if style.is_small else max(_LEAST_HEIGHT, _HEIGHT - rows)
        graph.setFixedHeight(style.px(height))
        self._turning = [TurnButton(style, TURNING_POINT, self._open) for _ in range(MOST_TURNING)]
        self._lucky = [TurnButton(style, LUCK, self._open) for _ in range(MOST_LUCKY)]
        self._status = label("", "muted")
        self.rows = [SeatRow(style, session, seat, self._open) for seat in range(seats)]
        top = row(style, label(tr("chances"), "heading"), None, self._status)
        top.addWidget(progress := ReviewProgress(style, session))
        progress.setFixedWidth(style.px(180))
        kinds = [self._turning, self._lucky] if style.is_small else [self._turning + self._lucky]
        moments = [row(style, *cards, gap=4) for cards in kinds]
        moments[0].addStrut(self._lucky[0].minimumHeight())
        players = self._stacked_players() if style.is_small else self._players()
        body = column(style, top, graph, *moments, players, gap=6)
        turns = len(session.review.turns)
        title = tr("review-title", game=session.game.game.box.title, turns=turns)
        super().__init__(style, title, body, 1240, close)
        session.reviewer.advanced.connect(self._refresh)
        self._refresh()

    def _stacked_players(self) -> QLayout:
        """For a small window: each player's name and best turn, over their costliest."""
        style, tr = self._style, self._style.tr
        titles = (
            label(tr("review-costliest"), "heading"),
            label(tr("review-best-turn"), "heading"),
        )
        layout = column(style, row(style, titles[0], None, titles[1]), gap=4)
        for seat in self.rows:
            top = row(style, seat.name, seat.retry, seat.best, gap=4)
            top.setStretch(2, 1)
            policy = seat.best.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            seat.best.setSizePolicy(policy)
            layout.addLayout(top)
            layout.addLayout(grid(style, seat.costliest, COSTLIEST, 4))
            layout.addWidget(seat.faultless)
            layout.addSpacing(style.px(6))
        return layout

    def _players(self) -> QGridLayout:
        tr, table = self._style.tr, QGridLayout()
        table.setSpacing(self._style.px(4))
        table.addWidget(label(tr("review-costliest"), "heading"), 0, 1, 1, COSTLIEST)
        table.addWidget(label(tr("review-best-turn"), "heading"), 0, COSTLIEST + 2)
        for line, seat in enumerate(self.rows, 1):
            table.setRowMinimumHeight(line, seat.best.minimumHeight())
            table.addWidget(seat.faultless, line, 1, 1, COSTLIEST)
            for place, widget in enumerate((seat.name, *seat.costliest, seat.retry, seat.best)):
                table.addWidget(widget, line, place)
                table.setColumnStretch(place, int(isinstance(widget, TurnButton)))
        return table

    def _open(self, index: int) -> None:
        self._session.show_turn(index)
        self._close()

    def _refresh(self) -> None:
        game, reviewer, review = self._session.game, self._session.reviewer, self._session.review
        status = Message("review-failed") if reviewer.has_failed else Message("judging")
        self._status.setText("" if review.is_complete else self._style.tr(status))
        for entry, index in zip_longest(self._turning, review.turning_points()):
            entry.setVisible(index is not None)
            if index is not None:
                turn = review.turns[index]
                swing = commentary.swing_text(turn, review.chances_before_deed(index))
                title = Message("review-turning-in", round=turn.round)
                entry.offer(index, title, [swing, *commentary.played_text(game, turn)])
        for entry, index in zip_longest(self._lucky, review.strokes_of_luck()):
            entry.setVisible(index is not None)
            if index is not None:
                turn = review.turns[index]
                title = Message("review-luck-in", round=turn.round)
                entry.offer(index, title, [*commentary.luck_text(game, turn)])
        for seat in self.rows:
            seat.refresh()
