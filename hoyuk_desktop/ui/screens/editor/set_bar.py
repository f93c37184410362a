"""The editor's top row: the game, the set, its name, and what can be done with a whole set."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeyEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QMenu, QWidget

from hoyuk_desktop.core.data.documents import YAML_MEGABYTES
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.games import editable_boxes
from hoyuk_desktop.storage.disk.files import printable_path
from hoyuk_desktop.storage.sets import LONGEST_SET_NAME
from hoyuk_desktop.ui.kit.controls import button, label, printable_validator, row, row_or_column
from hoyuk_desktop.ui.screens.setup.set_picker import SetPicker
from hoyuk_desktop.ui.services.exporting import ask_file_name

from .workshop import Workshop


class SetBar(QWidget):
    def __init__(self, shop: Workshop, rebuild: Callable[[str], object]) -> None:
        """`rebuild` shows another set, with the focus on the widget of this name."""
        super().__init__()
        self._shop, self._rebuild = shop, rebuild
        style, tr, boxes = shop.style, shop.style.tr, editable_boxes()
        games = QComboBox()
        games.setObjectName("game")
        games.setAccessibleName(tr("editor-game"))
        games.addItems([tr(box.title) for box in boxes])
        games.setCurrentIndex(boxes.index(shop.box))
        games.activated.connect(lambda index: self._do(partial(shop.open, boxes[index]), "game"))
        self._picker = SetPicker(
            shop.context, shop.box.id, lambda chosen: self._do(partial(shop.choose, chosen), "set")
        )
        self._name = QLineEdit()
        self._name.setObjectName("set-name")
        self._name.setAccessibleName(tr("set-name-field"))
        self._name.setMaxLength(LONGEST_SET_NAME)
        self._name.setValidator(printable_validator(self._name))
        self._name.setFixedWidth(self._picker.width())
        self._name.editingFinished.connect(self._rename)
        self._remark = label("", "muted", wrap=True)
        line = row(style, games, self._picker, self._name, self._menu_button())
        self.setLayout(layout := row_or_column(style, line, self._remark))
        layout.setStretch(1, 0 if style.is_tall else 1)
        self._name.hide()
        self._shown: object = self
        self.refresh()

    def _menu_button(self) -> QWidget:
        shop, tr = self._shop, self._shop.style.tr
        opener = button(shop.style, tr("set-menu"), tuple)
        opener.setObjectName("set-menu")
        menu = QMenu(opener)

        def add(text: str, action: Callable[[], object]) -> None:
            menu.addAction(text).triggered.connect(lambda: action())

        add(tr("set-new"), partial(self._do, shop.begin_anew))
        add(tr("set-duplicate"), partial(self._do, shop.duplicate))
        add(tr("set-rename"), self._begin_renaming)
        add(tr("set-delete"), partial(self._do, shop.discard))
        self._for_owned = menu.actions()[1:]
        menu.addSeparator()
        add(tr("set-import"), self._import)
        add(tr("set-export"), self._export)
        add(tr("components-folder"), self._show_folder)
        opener.setMenu(menu)
        return opener

    def refresh(self) -> None:
        shop, tr = self._shop, self._shop.style.tr
        if self._shown != shop.set:
            self._shown = shop.set
            self._picker.refresh()
            self._remark.setText(tr("set-is-kept") if shop.set else tr("set-is-ours"))
            for action in self._for_owned:
                action.setEnabled(shop.set is not None)

    def _do(self, action: Callable[[], object], focus: str = "set-menu") -> None:
        with self._shop.refusals_shown():
            action()
        self._rebuild(focus)

    def _begin_renaming(self) -> None:
        self._name.setText(self._shop.name)
        self._name.selectAll()
        self._name.setModified(True)
        self._name.show()
        self._name.setFocus()
        self._picker.hide()

    def _rename(self) -> None:
        if self._picker.isHidden():
            self._picker.show()
            self._shop.rename(self._name.text())
            if self._name.hasFocus():
                self._picker.setFocus()
            self._name.hide()
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._name.isVisible():
            self._name.clear()
            self._rename()
        else:
            event.ignore()

    def _import(self) -> None:
        tr = self._shop.style.tr
        title = tr("set-import-title", megabytes=YAML_MEGABYTES)
        name, _ = QFileDialog.getOpenFileName(
            self.window(), title, str(Path.home()), tr("set-filter")
        )
        if name:
            self._do(partial(self._shop.import_from, Path(name)))

    def _export(self) -> None:
        shop, tr = self._shop, self._shop.style.tr
        proposed = Path.home() / (shop.set.path.name if shop.set else f"{shop.box.id}.yaml")
        title = tr("set-export-title")
        if path := ask_file_name(self.window(), title, proposed, tr("set-filter"), ".yaml"):
            shop.export_to(path)

    def _show_folder(self) -> None:
        context = self._shop.context
        folder = context.components_folder
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            context.warning_raised.emit(
                Message("components-folder-is", folder=printable_path(folder))
            )
