"""The pictures that a file may name: one of the app's, or a small PNG written out in the file."""

import base64
import re
import struct
import zlib

from .fields import Field, quoted
from .messages import Message
from .shipped import shipped

#: What begins a picture that is written out, as a data URL (RFC 2397).
EMBEDDED = "data:image/png;base64,"
#: The limits of one such picture: its longest side, and its size as a PNG file.
MOST_PIXELS, MOST_KILOBYTES = 256, 100

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def embedded(png: bytes) -> str:
    """A PNG as a file holds it. That text is also the name under which it is drawn."""
    return EMBEDDED + base64.b64encode(png).decode("ascii")


def embedded_png(picture: str) -> bytes:
    """The PNG of a picture that is written out. Raises `ValueError` if it is not base64."""
    return base64.b64decode(picture.removeprefix(EMBEDDED), validate=True)


def read_icon(entry: Field) -> str:
    """The name of one of the app's pictures, such as `hoyuk/oven`."""
    name = entry.text()
    if not re.fullmatch(r"[\w-]+/[\w-]+", name, re.ASCII) or not (
        shipped("resources", f"{name}.svg").is_file()
    ):
        entry.report(Message("fault-no-picture", found=quoted(name)))
    return name


def read_picture(entry: Field) -> str:
    """One of the app's pictures, or a PNG within the limits. No pixel is decoded."""
    if not (isinstance(entry.value, str) and entry.value.startswith("data:")):
        return read_icon(entry)
    picture = "".join(entry.value.split())
    if problem := _problem(picture):
        entry.report(problem)
    return picture


def _problem(picture: str) -> Message | None:
    too_large = Message("fault-picture-size", most=MOST_KILOBYTES)
    if len(picture) > 2000 * MOST_KILOBYTES:
        return too_large
    try:
        png = embedded_png(picture)
    except ValueError:
        return Message("fault-not-png")
    if len(png) > 1000 * MOST_KILOBYTES:
        return too_large
    if not _is_whole(png):
        return Message("fault-not-png")
    width, height = struct.unpack_from(">II", png, len(_PNG_START))
    if not (0 < width <= MOST_PIXELS and 0 < height <= MOST_PIXELS):
        return Message("fault-picture-pixels", most=MOST_PIXELS, found=f"{width} × {height}")
    return None


def _is_whole(png: bytes) -> bool:
    """Whether it begins as a PNG, has pixels, and has sound chunks up to its end."""
    start, kinds = 8, list[bytes]()
    while png.startswith(_PNG_START) and b"IEND" not in kinds[-1:]:
        end = start + 8 + int.from_bytes(png[start : start + 4])
        if zlib.crc32(png[start + 4 : end]).to_bytes(4) != png[end : end + 4]:
            return False
        kinds.append(png[start + 4 : start + 8])
        start = end + 4
    return b"IDAT" in kinds
