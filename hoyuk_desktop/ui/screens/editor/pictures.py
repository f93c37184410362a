"""The choice of a card's picture: one of the game's icons, or an image of the owner's."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter
from PySide6.QtWidgets import QFileDialog, QListWidget, QListWidgetItem

from hoyuk_desktop.core.data.documents import MEGABYTE, system_fault
from hoyuk_desktop.core.data.faces import MOST_KILOBYTES_IN_ALL
from hoyuk_desktop.core.data.messages import Fault, Message
from hoyuk_desktop.core.data.pictures import embedded
from hoyuk_desktop.storage.disk.files import BadFile, as_bad_file
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.contents_list import ContentsList
from hoyuk_desktop.ui.kit.controls import button, column, label, row
from hoyuk_desktop.ui.kit.sheet import Sheet

from .workshop import Workshop

#: The limits of the owner's file, and the longest side of the copy that the set carries.
MOST_MEGABYTES, MOST_MEGAPIXELS, PIXELS = 20, 50, 128
#: So that every card of the largest deck can have a picture.
_MOST_BYTES = 1000 * MOST_KILOBYTES_IN_ALL // 70
_ENDINGS = {"png": "*.png", "jpeg": "*.jpg *.jpeg", "bmp": "*.bmp"}
#: What these begin is scenery, or a highlight.
_NOT_ICONS = ("cover", "ground", "glow", "land", "territory", "building-shadow", "gate", "pen-")


def _formats() -> list[str]:
    """Those that this copy of Qt reads: JPEG needs a plugin."""
    readable = {each.toStdString() for each in QImageReader.supportedImageFormats()}
    return [name for name in _ENDINGS if name in readable]


def _format_names() -> str:
    return ", ".join(_formats()).upper()


def read_own_picture(path: Path) -> str:
    """An image file, made small and written out as a set holds it. Raises `BadFile`."""
    with as_bad_file(path):
        try:
            if path.stat().st_size > MOST_MEGABYTES * MEGABYTE:
                raise Fault(Message("fault-too-big", megabytes=MOST_MEGABYTES))
        except OSError as error:
            raise system_fault(error) from error
        reader = QImageReader(str(path))
        reader.setDecideFormatFromContent(True)
        reader.setAutoTransform(True)
        is_known = path.is_file() and reader.format().toStdString() in _formats()
        if is_known and reader.size().width() * reader.size().height() > MOST_MEGAPIXELS * 10**6:
            raise Fault(Message("picture-too-large", megapixels=MOST_MEGAPIXELS))
        if not is_known or (image := reader.read()).isNull():
            raise Fault(Message("picture-unreadable", formats=_format_names()))
    pngs = (_png(image, side) for side in range(PIXELS, 0, -16))
    return embedded(next(png for png in pngs if len(png) <= _MOST_BYTES))


def _png(image: QImage, side: int) -> bytes:
    """Only its pixels: a photograph's notes may say where it was taken."""
    size = image.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
    small = image.scaled(
        size.expandedTo(QSize(1, 1)), mode=Qt.TransformationMode.SmoothTransformation
    )
    small = small.convertToFormat(QImage.Format.Format_ARGB32)
    bare = QImage(small.constBits(), small.width(), small.height(), small.format())
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(bare)
    return bytes(buffer.data().data())


class PictureSheet(Sheet):
    def __init__(
        self, shop: Workshop, choose: Callable[[str | None], object], close: Callable[[], object]
    ) -> None:
        """`choose` takes a picture, or None for the card's usual one."""
        style, tr = shop.style, shop.style.tr
        self._shop, self._choose = shop, choose
        names = sorted(art.names_in(shop.box.id))
        names = [name for name in names if not name.partition("/")[2].startswith(_NOT_ICONS)]
        self.icons = icons = ContentsList()
        icons.setAccessibleName(tr("picture-ours"))
        icons.setViewMode(QListWidget.ViewMode.IconMode)
        icons.setMovement(QListWidget.Movement.Static)
        icons.setResizeMode(QListWidget.ResizeMode.Adjust)
        icons.setIconSize(QSize(style.px(52), style.px(52)))
        for name in names:
            item = QListWidgetItem(art.icon(name, style.px(52)), "", icons)
            item.setSizeHint(QSize(style.px(64), style.px(64)))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, name.partition("/")[2])
        for signal in (icons.clicked, icons.activated):
            signal.connect(lambda index: self.isVisible() and choose(names[index.row()]))
        own = button(style, tr("picture-own"), self._open_file, icon="app/folder")
        usual = button(style, tr("picture-usual"), lambda: choose(None))
        limits = tr(
            "picture-limits", formats=_format_names(), megabytes=MOST_MEGABYTES, pixels=PIXELS
        )
        buttons = row(style, own, usual, None, button(style, tr("cancel"), close))
        body = column(style, icons, label(limits, "muted", wrap=True), gap=10)
        body.setStretch(0, 1)
        super().__init__(style, tr("form-picture"), body, 900, close, foot=buttons, height=470)
        self.setFocusProxy(icons)

    def _open_file(self) -> None:
        tr = self._shop.style.tr
        title, home = tr("form-picture"), str(Path.home())
        endings = tr("picture-files", endings=" ".join(_ENDINGS[name] for name in _formats()))
        name, _ = QFileDialog.getOpenFileName(self.window(), title, home, endings)
        if name:
            try:
                self._choose(read_own_picture(Path(name)))
            except BadFile as bad:
                self._shop.context.warning_raised.emit(bad)
