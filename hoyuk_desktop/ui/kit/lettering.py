"""Plain text drawn so that it fits: wrapped, then smaller, and only then cut short."""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from hoyuk_desktop.core.display.sprites import Align

from .palette import paint
from .theme import font

_SMALLEST_SHARE = 0.78
_WRAP = Qt.TextFlag.TextWordWrap.value
#: The space between a number and what it counts, or before a number or letter ending a phrase.
_BY_NUMBER = re.compile(r"(?<=\d) (?=[^\W\d])|(?<=[^\W\d]) (?=\(\d|(?:\d+|[A-Z])(?:[,.:\xa0]|$))")
_ALIGNMENTS = {
    Align.LEFT: Qt.AlignmentFlag.AlignLeft,
    Align.CENTRE: Qt.AlignmentFlag.AlignHCenter,
    Align.RIGHT: Qt.AlignmentFlag.AlignRight,
}


class Fit(NamedTuple):
    face: QFont
    text: str


def bind_numbers(text: str) -> str:
    """Put a no-break space between each number and its word."""
    return _BY_NUMBER.sub("\xa0", text)


def wrapped(text: str, face: QFont, width: float) -> QRectF:
    """Returns the bounding rectangle of a text wrapped to a width."""
    return QFontMetricsF(face).boundingRect(QRectF(0, 0, width, 1e6), _WRAP, text)


@lru_cache(maxsize=500)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(round(size), bold)).horizontalAdvance(text)


@lru_cache(maxsize=2000)
def fit(text: str, width: float, height: float, size: float, bold: bool) -> Fit:
    """Returns the font and text that fit a rectangle: wrapped, shrunk, and at last elided."""
    smallest = max(1, round(size * _SMALLEST_SHARE))
    for pixels in range(max(round(size), smallest), smallest - 1, -1):
        face = font(pixels, bold)
        room = wrapped(text, face, width)
        if room.width() <= width and room.height() <= max(height + 1, pixels * 1.4):
            return Fit(face, text)
    return Fit(face, QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, width))


def largest(text: str, room: QRectF, sizes: range, bold: bool = False) -> int:
    """The largest of these sizes at which a text fits, or else the smallest."""
    for size in reversed(sizes[1:]):
        taken = wrapped(text, font(size, bold), room.width())
        if taken.width() <= room.width() and taken.height() <= room.height():
            return size
    return sizes[0]


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: str,
    bold: bool = False,
    align: Align = Align.LEFT,
) -> None:
    """Draw a text, fitted into a rectangle and centred vertically."""
    face, text = fit(text, rect.width(), rect.height(), size, bold)
    painter.setFont(face)
    painter.setPen(paint(colour))
    flags = (_ALIGNMENTS[align] | Qt.AlignmentFlag.AlignVCenter).value | _WRAP
    painter.drawText(rect, flags | Qt.TextFlag.TextDontClip.value, text)
