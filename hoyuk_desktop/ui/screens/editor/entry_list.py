"""The list of a section's components, with their pictures and their marks."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from hoyuk_desktop.core.editing.nodes import Node
from hoyuk_desktop.core.editing.workbench import Workbench
from hoyuk_desktop.ui.kit.contents_list import ContentsList
from hoyuk_desktop.ui.kit.style import UiStyle

from .canvas import draw_face


class EntryList(ContentsList):
    def __init__(self, style: UiStyle, bench: Workbench, selected: Callable[[], object]) -> None:
        super().__init__()
        self._style, self._bench, self._selected = style, bench, selected
        #: What each row was drawn from, so that only those that change are drawn again.
        self._drawn: list[object] = []
        self.setObjectName("entries")
        self.setIconSize(QSize(style.px(80), style.px(48)))
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(self._select)

    def _select(self, index: int) -> None:
        bench = self._bench
        bench.select(bench.section, bench.entries[index].keys)
        self._selected()

    def refresh(self) -> None:
        bench = self._bench
        entries, current = bench.entries, bench.entry
        self.setAccessibleName(self._style.tr(bench.section.title))
        with QSignalBlocker(self):
            while self.count() > len(entries):
                self.takeItem(self.count() - 1)
            self.addItems([""] * (len(entries) - self.count()))
            self._drawn = (self._drawn + [None] * len(entries))[: len(entries)]
            for index, entry in enumerate(entries):
                is_faulty = any(entry.holds(fault.keys) for fault in bench.faults)
                marks = is_faulty, bench.is_stand_in(entry)
                if (source := (entry.keys, hash(repr(entry.value)), marks)) != self._drawn[index]:
                    self._drawn[index] = source
                    self._fill(self.item(index), entry, *marks)
                if current and entry.keys == current.keys:
                    self.setCurrentRow(index)

    def _fill(self, item: QListWidgetItem, entry: Node, is_faulty: bool, stands_in: bool) -> None:
        tr, preview = self._style.tr, self._bench.section.preview(entry)
        remarks = (
            tr("editor-mark-fault") if is_faulty else "",
            tr("editor-mark-stand-in") if stands_in else "",
            tr(preview.caption) if preview.caption else "",
        )
        lines = tr(preview.text.title or "form-picture"), " · ".join(filter(None, remarks))
        item.setText("\n".join(filter(None, lines)))
        picture = draw_face(preview.face, self.iconSize(), self.devicePixelRatioF(), tr)
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)
        item.setIcon(icon)
