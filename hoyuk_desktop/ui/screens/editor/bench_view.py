"""The editor's three columns: the list, the form, and the live picture with its text."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QComboBox, QGridLayout, QMenu, QWidget

from hoyuk_desktop.core.data.findings import Finding
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.editing.forms import Change, Illustration, Pick
from hoyuk_desktop.core.editing.nodes import Node
from hoyuk_desktop.core.editing.sections import Spot
from hoyuk_desktop.core.editing.workbench import Workbench
from hoyuk_desktop.ui.kit.controls import (
    button,
    choices,
    column,
    discard,
    drop_down,
    focus_following_scroll,
    framed,
    icon_button,
    label,
    row,
)
from hoyuk_desktop.ui.kit.notes import InfoCardLayout, InfoCardText
from hoyuk_desktop.ui.kit.shapes import Shape

from .canvas import Canvas
from .entry_list import EntryList
from .form import Form, fault_label, fault_line, row_of
from .workshop import Workshop

#: The widths of the list, the form and the picture.
_WIDTHS = {Shape.WIDE: (275, 558, 310), Shape.COMPACT: (205, 410, 200), Shape.TALL: (275, 580, 290)}
_MOST_LOOSE_FAULTS = 4


class BenchView(QWidget):
    #: After any change of the set, or of what is in hand.
    refreshed = Signal()

    def __init__(
        self, shop: Workshop, bench: Workbench, choose_picture: Callable[[Illustration], object]
    ) -> None:
        super().__init__()
        style, tr = self._style, _ = shop.style, shop.style.tr
        self._shop, self._bench = shop, bench
        sections = bench.editor.sections
        titles = {index: tr(section.title) for index, section in enumerate(sections)}
        list_width, form_width, self._picture_width = _WIDTHS[style.shape]
        chosen, name = sections.index(bench.section), tr("editor-sections")
        self._tabs: QWidget
        if style.is_small:
            self._tabs = drop_down(style, titles, chosen, self._open_section, name, letters=8)
        else:
            self._tabs = choices(style, titles, chosen, self._open_section)
            self._tabs.setAccessibleName(name)
        self._progress = label("", "muted" if style.is_compact else "strong", style.is_compact)
        self._progress.setObjectName("progress")
        self.entries = EntryList(style, bench, self.refresh)
        add = partial(bench.add, tr("editor-new-name"))
        self._tools = (
            icon_button(style, "app/plus", tr("editor-add"), partial(self._add, add)),
            icon_button(
                style, "app/copy", tr("editor-duplicate"), partial(self._add, bench.duplicate)
            ),
            icon_button(style, "app/trash", tr("form-remove"), partial(self.run, bench.remove)),
        )
        left = QWidget()
        tools = row(style, *self._tools, None, gap=4)
        left.setLayout(lines := column(style, self._progress, self.entries, tools))
        if style.is_small:
            lines.insertWidget(0, self._tabs)
            lines.setSpacing(style.px(4))
            self._tabs.lower()  # so that Tab reaches it first
        (tools if style.text == 1 and not style.is_compact else lines).addWidget(
            self._restore_button()
        )
        left.setFixedWidth(style.px(list_width))
        self._loose: QWidget | None = None
        self._text: QWidget | None = None
        self.form = Form(style, style.px(form_width), self._edit, self._step, choose_picture)
        self.entries.activated.connect(self.form.focus_first)
        self._middle = column(style, self.form, None, margin=2)
        self._hint = label("", "muted", wrap=True)
        self._hint.setMinimumHeight(style.px(32 * style.text))
        self.canvas = Canvas(style, style.px(self._picture_width), self._edit, self._point_at)
        self._right = column(style, self.canvas, self._hint, None, margin=2)
        middle, right = focus_following_scroll(self._middle), focus_following_scroll(self._right)
        right.setFixedWidth(style.px(self._picture_width + 18))
        picture, body = framed(column(style, right, margin=4), "well"), QGridLayout()
        body.setSpacing(style.px(6 if style.is_small else 10))
        body.addWidget(left, 0, 0)
        if style.is_tall:
            body.addWidget(middle, 1, 0, 1, 2)
            body.addWidget(picture, 0, 1)
            for index in (0, 1):
                body.setRowStretch(index, 1)
        else:
            body.addWidget(middle, 0, 1)
            body.addWidget(picture, 0, 2)
            body.setColumnStretch(1, 1)
        tabs = [] if style.is_small else [row(style, self._tabs, None)]
        self.setLayout(column(style, *tabs, body, gap=10))
        self.setFocusProxy(self.entries)

    def _restore_button(self) -> QWidget:
        style, bench = self._style, self._bench
        restore = button(style, style.tr("editor-restore"), tuple)
        menu = QMenu(restore)
        self._restore_one = menu.addAction(style.tr("editor-restore-one"))
        self._restore_one.triggered.connect(lambda: self.run(bench.restore))
        whole = menu.addAction(style.tr("editor-restore-all"))
        whole.triggered.connect(lambda: self.run(bench.restore_section))
        restore.setMenu(menu)
        return restore

    # Acting.

    def run(self, action: Callable[[], object]) -> None:
        with self._shop.refusals_shown():
            action()
        self.refresh()

    def _edit(self, change: Change, typed_in: object = None) -> None:
        self.run(partial(self._bench.edit, change, typed_in))

    def _step(self, pick: Pick, value: str, field: object) -> None:
        self.run(partial(self._bench.step, pick, value, field))

    def _add(self, add: Callable[[], object]) -> None:
        self.run(add)
        self.form.focus_first()

    def _open_section(self, index: int) -> None:
        if (section := self._bench.editor.sections[index]) is not self._bench.section:
            self._bench.select(section)
            self.refresh()

    # Showing.

    def refresh(self) -> None:
        bench, tr = self._bench, self._style.tr
        entry, (entered, total) = bench.entry, bench.progress()
        index = bench.editor.sections.index(bench.section)
        if isinstance(self._tabs, QComboBox):
            self._tabs.setCurrentIndex(index)
        else:
            self._tabs.findChildren(QAbstractButton)[index].setChecked(True)
        progress = tr("editor-progress", entered=entered, total=total)
        self._progress.setText(progress if bench.section.stand_ins else tr("editor-no-stand-in"))
        self.entries.refresh()
        for index, tool in enumerate(self._tools):
            tool.setEnabled(bench.can_add and (entry is not None or not index))
        self._restore_one.setEnabled(bench.original() is not None)
        rows, faults = bench.rows(tr.language), bench.faults_in_sight()
        loose = [fault for fault in faults if row_of(rows, fault) is None]
        self.form.show_rows(rows, faults)
        self._show_loose(loose)
        self._show_preview(entry)
        self.refreshed.emit()

    def _show_preview(self, entry: Node | None) -> None:
        discard(self._text)
        self._text = None
        for widget in (self.canvas, self._hint):
            widget.setVisible(entry is not None)
        if entry:
            style, preview = self._style, self._bench.section.preview(entry)
            self.canvas.show_preview(preview)
            self._hint.setVisible(bool(preview.spots))
            width = (self._picture_width - 12) * style.scale / style.roominess
            layout = InfoCardLayout(style, preview.text._replace(picture=""), width, 0, 13)
            self._text = InfoCardText(layout, style.px(4))
            self._text.setObjectName("text")
            self._right.insertWidget(2, self._text)

    def _point_at(self, spot: Spot | None) -> None:
        self._hint.setText(self._style.tr(spot.name if spot else Message("editor-click-picture")))

    def _show_loose(self, faults: list[Finding]) -> None:
        """Show the faults that belong to no field, over the form."""
        discard(self._loose)
        self._loose = None
        if faults:
            lines = map(self._loose_fault, faults[:_MOST_LOOSE_FAULTS])
            self._loose = framed(column(self._style, *lines, margin=8), "well")
            self._middle.insertWidget(0, self._loose)
            self._loose.lower()  # so that Tab reaches it before the form

    def _loose_fault(self, fault: Finding) -> QWidget:
        """A fault, with the way out of one that only a file written by hand can have."""
        style, tr, bench = self._style, self._style.tr, self._bench
        text, line = fault_label(), QWidget()
        line.setLayout(layout := row(style, text))
        layout.setStretch(0, 1)
        mend = bench.remedy(fault)
        text.setText(fault_line(tr(fault.message if mend else fault.problem)))
        if mend:
            layout.addWidget(
                button(style, tr(mend.name), lambda: self.run(partial(bench.apply, mend.change)))
            )
        return line
