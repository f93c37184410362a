"""Keys that mean the same throughout the window, and under every layout."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
#: Each arrow's step across and down.
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}

#: Runs of letters on a US keyboard, by the code of the first: XKB's key code, macOS's virtual key.
_XKB_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT", 31: "OU", 34: "IP", 37: "LJ", 40: "K", 45: "NM"}
#: From Greek on. Qt's codes for keys that type nothing lie beyond Unicode.
_OTHER_SCRIPTS = range(0x370, 0x110000)
#: The signs that such layouts have on a letter's key: Arabic, Greek, and Hebrew's two.
_SIGNS = {ord(sign): ord(letter) for sign, letter in ("{V", ";Q", "/Q", "'W")}


def latin_key(event: QKeyEvent) -> int:
    """Returns the event's key; under a layout such as Russian, the Latin letter on that key."""
    key = event.key()
    if key in _OTHER_SCRIPTS:
        return _letter_at(event) or key
    if key in _SIGNS and _letter_at(event) == _SIGNS[key]:
        return _SIGNS[key]
    return key


def _letter_at(event: QKeyEvent) -> int | None:
    match QGuiApplication.platformName():
        case "windows":
            rows, code = {ord("A"): "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}, event.nativeVirtualKey()
        case "cocoa":
            rows, code = _MAC_ROWS, event.nativeVirtualKey()
        case _:
            rows, code = _XKB_ROWS, event.nativeScanCode()
    letters = (row[code - first] for first, row in rows.items() if 0 <= code - first < len(row))
    return next(map(ord, letters), None)
