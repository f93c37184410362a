"""The app's icon in each system's format, drawn from its one SVG."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from hoyuk_desktop.core.data.shipped import shipped

LOGO = shipped("resources", "app", "logo.svg")
#: The sizes that Windows and the Linux desktops look for.
SIZES = (16, 24, 32, 48, 64, 128, 256)
#: Apple's name for each size in pixels. The last four are for high-density screens.
_ICNS_TYPES = {
    b"ic07": 128,
    b"ic08": 256,
    b"ic09": 512,
    b"ic11": 32,
    b"ic12": 64,
    b"ic13": 256,
    b"ic14": 512,
}


def picture(size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(LOGO)).render(painter)
    return image


def encoded(image: QImage, kind: str) -> bytes:
    buffer = QBuffer()
    image.save(buffer, kind)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def png(size: int) -> bytes:
    return encoded(picture(size), "PNG")


def ico() -> bytes:
    """For Windows: a header, an entry for each picture, then the pictures."""
    pictures = {size: png(size) for size in SIZES}
    head = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(head) + 16 * len(pictures)
    for size, data in pictures.items():
        side = size % 256  # one byte, in which 0 means 256
        head += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(data), offset)
        offset += len(data)
    return head + b"".join(pictures.values())


def icns() -> bytes:
    """For macOS: blocks within a block, each with its type and its whole length."""

    def block(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in _ICNS_TYPES.items()))
