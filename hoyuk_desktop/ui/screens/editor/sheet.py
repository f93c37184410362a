"""The editor: a set's components, over the buttons that undo, try and play."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from hoyuk_desktop.core.editing.forms import Illustration
from hoyuk_desktop.core.editing.workbench import Workbench
from hoyuk_desktop.ui.kit.controls import (
    breakable,
    button,
    column,
    icon_button,
    label,
    row,
    row_or_column,
)
from hoyuk_desktop.ui.kit.input_guard import REPEATABLE
from hoyuk_desktop.ui.kit.sheet import Sheet

from .bench_view import BenchView
from .set_bar import SetBar
from .workshop import Workshop

_WIDTH, _HEIGHT = 1254, 592


class EditorActions(NamedTuple):
    #: Builds the sheet again, with the focus on the widget of this name.
    rebuild: Callable[[str], object]
    choose_picture: Callable[[Illustration], object]
    try_it: Callable[[], object]
    #: Starts a game in which the component in hand comes up at once.
    meet: Callable[[], object]
    play: Callable[[], object]
    close: Callable[[], object]


class EditorSheet(Sheet):
    def __init__(self, shop: Workshop, actions: EditorActions) -> None:
        style, tr = self._style, _ = shop.style, shop.style.tr
        self._bench, self._bar = shop.bench, SetBar(shop, actions.rebuild)
        self.view: BenchView | None = None
        body = QWidget()
        if shop.bench:
            self.view = BenchView(shop, shop.bench, actions.choose_picture)
            buttons = self._buttons(self.view, shop.bench, actions)
            layout = column(style, self._bar, self.view, buttons, gap=6 if style.is_small else 10)
            layout.setStretch(1, 1)
            body.setLayout(layout)
            self.view.refreshed.connect(self._refresh)
        else:
            why = label(
                breakable(shop.trouble.text(tr.language) if shop.trouble else ""), wrap=True
            )
            advice = label(tr("set-unreadable"), "muted", wrap=True)
            body.setLayout(column(style, self._bar, why, advice, None, gap=14))
        title, height = tr("editor-title"), 980 if style.is_tall else _HEIGHT
        super().__init__(style, title, column(style, body), _WIDTH, actions.close, height=height)
        self.setFocusProxy(self.view or self._bar.findChild(QWidget, "set") or self._bar)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.view:  # only now do its widgets have the window's style, and their true sizes
            self.view.refresh()

    def _buttons(self, view: BenchView, bench: Workbench, actions: EditorActions) -> QLayout:
        style, tr = self._style, self._style.tr
        self._undo = icon_button(style, "app/undo", tr("undo"), lambda: view.run(bench.undo))
        self._redo = icon_button(style, "app/redo", tr("redo"), lambda: view.run(bench.redo))
        self._faults = button(
            style, "", lambda: view.run(bench.go_to_next_fault), icon="app/warning"
        )
        self._faults.setObjectName("faults")
        self._faults.setToolTip(tr("editor-next-fault"))
        for each in (self._undo, self._redo, self._faults):
            each.setProperty(REPEATABLE, True)
        self._meet = button(style, tr("editor-meet"), actions.meet)
        self._meet.setToolTip(tr("editor-meet-about"))
        self._players = (
            self._meet,
            button(style, tr("editor-try"), actions.try_it, icon="app/computer"),
            button(style, tr("editor-play"), actions.play, "primary", "app/play"),
        )
        steps = row(style, self._undo, self._redo, self._faults, None)
        return row_or_column(style, steps, row(style, *self._players))

    def _refresh(self) -> None:
        if bench := self._bench:
            self._bar.refresh()
            self._undo.setEnabled(bench.can_undo)
            self._redo.setEnabled(bench.can_redo)
            self._faults.setText(f" {self._style.tr('editor-faults', count=len(bench.faults))}")
            self._faults.setVisible(bool(bench.faults))
            self._meet.setVisible(bool(bench.section.opens_with and bench.entry))
            for each in self._players:
                each.setEnabled(not bench.faults)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        view, bench, keys = self.view, self._bench, QKeySequence.StandardKey
        if view and bench and event.matches(keys.Undo):
            view.run(bench.undo)
        elif view and bench and event.matches(keys.Redo):
            view.run(bench.redo)
        else:
            super().keyPressEvent(event)
