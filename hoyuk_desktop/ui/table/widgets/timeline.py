"""A review's controls under the table: the graph, the slider, and the keys that step."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QSlider

from hoyuk_desktop.ui.kit.controls import column, icon_button, row
from hoyuk_desktop.ui.kit.input_guard import REPEATABLE
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.session.review import ReviewSession

from .chance_graph import ChanceGraph


class Timeline(QFrame):
    def __init__(self, style: UiStyle, session: ReviewSession) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self._session, tr, turns = session, style.tr, len(session.review.turns)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, turns)
        self.slider.setValue(session.turn_index)
        self.slider.setAccessibleName(tr("review"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.valueChanged.connect(session.show_turn)
        session.changed.connect(self._follow)
        for back, on, step in (
            ("Left", "Right", self._step_turn),
            ("Shift+Left", "Shift+Right", self._step_move),
            ("PgUp", "PgDown", session.step_round),
            ("Home", "End", lambda way: session.show_turn(way * turns)),
        ):
            QShortcut(QKeySequence(back), self, partial(step, -1))
            QShortcut(QKeySequence(on), self, partial(step, 1))
        before = icon_button(
            style, "app/chevron-left", tr("turn-before"), partial(self._step_turn, -1)
        )
        after = icon_button(
            style, "app/chevron-right", tr("turn-after"), partial(self._step_turn, 1)
        )
        for stepper in (before, after):
            stepper.setProperty(REPEATABLE, True)
        middle = column(style, self.slider, gap=0)
        if session.is_judged:
            graph = ChanceGraph(style, session, session.show_turn, large=False)
            graph.setFixedHeight(style.px(48 if style.is_compact else 78))
            middle.insertWidget(0, graph)
        self.setLayout(row(style, before, middle, after, margin=5))

    def _step_turn(self, step: int) -> None:
        self._session.show_turn(self._session.turn_index + step)

    def _step_move(self, step: int) -> None:
        self._session.go_to(self._session.index + step)

    def _follow(self) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(self._session.turn_index)
