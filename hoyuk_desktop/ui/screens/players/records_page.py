"""The table of all finished games, which can be filtered, and in which one can be struck out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.records.profiles import Profile
from hoyuk_desktop.storage.records.record import Record
from hoyuk_desktop.storage.records.wording import record_text, times_text
from hoyuk_desktop.ui.kit.controls import button, column, drop_down, label, row
from hoyuk_desktop.ui.kit.dates import day_text
from hoyuk_desktop.ui.kit.style import UiStyle

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP = QModelIndex()
#: With each one's width; 0 for a share of what is left.
_COLUMNS = {"date": 106, "game": 0, "winner": 110, "scores": 0, "time": 72, "remarks": 160}
#: A small window leaves these to the lines under the table.
_IN_DETAIL = ("time", "remarks")


@dataclass
class RecordFilter:
    """The game and the player whose records are wanted. Empty or None for all."""

    game: str = ""
    player: int | None = None

    def accepts(self, record: Record) -> bool:
        return self.game in ("", record.game) and (
            self.player is None or any(seat.player == self.player for seat in record.seats)
        )


class _Rows(QAbstractTableModel):
    """Some of the records, the latest first. A row is put into words when it is first seen."""

    def __init__(self, style: UiStyle, records: list[Record], parent: QWidget) -> None:
        super().__init__(parent)
        self._tr, self._records = style.tr, records
        self._titles = [style.tr("record-column", column=name) for name in _COLUMNS]
        self._shown: list[int] = []
        self._texts: dict[int, tuple[str, ...]] = {}
        self._struck = QFont()
        self._struck.setStrikeOut(True)

    def show(self, wanted: RecordFilter) -> None:
        self.beginResetModel()
        self._shown = [n for n, record in enumerate(self._records) if wanted.accepts(record)][::-1]
        self.endResetModel()

    def record(self, line: int) -> Record:
        return self._records[self._shown[line]]

    def replace(self, line: int, record: Record) -> None:
        self._records[self._shown[line]] = record
        self._texts.pop(self._shown[line], None)
        self.dataChanged.emit(self.index(line, 0), self.index(line, len(_COLUMNS) - 1))

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._shown)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(_COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        is_title = role == _Role.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._titles[section] if is_title else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role == _Role.DisplayRole:
            return self._cells(self._shown[index.row()])[index.column()]
        if role == _Role.FontRole and index.column() < len(_COLUMNS) - 1:
            return self._struck if self.record(index.row()).is_struck else None
        return None

    def _cells(self, number: int) -> tuple[str, ...]:
        if number not in self._texts:
            record, tr = self._records[number], self._tr
            self._texts[number] = day_text(tr, record.ended), *record_text(record, tr)
        return self._texts[number]


class RecordsPage(QWidget):
    def __init__(
        self,
        style: UiStyle,
        records: list[Record],
        profiles: list[Profile],
        wanted: RecordFilter,
        strike: Callable[[Record, bool], bool],
    ) -> None:
        """Build the page, which keeps `records` and `wanted` up to date."""
        super().__init__()
        self._tr, self._wanted, self._strike = style.tr, wanted, strike
        tr, self._rows = style.tr, _Rows(style, records, self)
        games = {"": tr("every-game")} | {box.id: tr(box.title) for box in BOXES.values()}
        players = {None: tr("every-player")} | {each.id: each.name for each in profiles}
        if wanted.player not in players:
            wanted.player = None
        self._count = label("", "muted")
        filters = row(
            style,
            drop_down(style, games, wanted.game, partial(self._want, "game"), tr("filter-game")),
            drop_down(
                style,
                players,
                wanted.player,
                partial(self._want, "player"),
                tr("filter-player"),
                letters=16,
            ),
            None,
            self._count,
        )
        self._table = _table(style, self._rows)
        self._table.selectionModel().currentRowChanged.connect(self._show_detail)
        self._detail = label("", wrap=True)
        self._detail.setMinimumHeight(style.px(54 * style.text))
        self._toggle = button(style, tr("strike-out"), self._toggle_struck)
        foot = row(style, self._detail, self._toggle, gap=12)
        foot.setStretch(0, 1)
        self.setLayout(layout := column(style, filters, self._table, foot))
        layout.setStretch(1, 1)
        self._fill()

    def _want(self, key: str, value: object) -> None:
        setattr(self._wanted, key, value)
        self._fill()

    def _fill(self) -> None:
        self._rows.show(self._wanted)
        tr = self._tr
        self._count.setText(tr("figure-games", count=self._rows.rowCount()))
        self._table.selectRow(0)
        self._show_detail()

    def _show_detail(self) -> None:
        tr, line = self._tr, self._table.currentIndex().row()
        self._toggle.setEnabled(line >= 0)
        if line < 0:
            self._detail.setText(tr("no-records"))
            return
        record = self._rows.record(line)
        text, times = record_text(record, tr), times_text(record, tr)
        lines = f"{text.game} · {text.scores}", times and tr("time-taken", times=times)
        self._detail.setText("\n".join(filter(None, (*lines, text.remarks))))
        self._toggle.setText(tr("restore") if record.is_struck else tr("strike-out"))
        self._toggle.setAccessibleDescription(self._detail.text())

    def _toggle_struck(self) -> None:
        record = self._rows.record(line := self._table.currentIndex().row())
        if self._strike(record, not record.is_struck):
            self._rows.replace(line, record._replace(is_struck=not record.is_struck))
            self._show_detail()


def _table(style: UiStyle, rows: _Rows) -> QTableView:
    table = QTableView()
    table.setAccessibleName(style.tr("all-records"))
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.setTabKeyNavigation(False)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(style.room(29))
    table.setModel(rows)
    header = table.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    header.setHighlightSections(False)
    header.setSectionsClickable(False)
    for section, (name, width) in enumerate(_COLUMNS.items()):
        if style.is_small and name in _IN_DETAIL:
            header.hideSection(section)
        elif width:
            header.resizeSection(section, style.room(width))
        else:
            header.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
    return table
