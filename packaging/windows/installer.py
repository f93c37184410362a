"""The setup program for Windows. PyInstaller runs under Wine, and NSIS runs on Linux itself."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtGui import QImage, QPainter

from build_env import HERE, WORK, emptied, run, write
from bundle import icons, licences
from bundle.frozen import CONTENTS, VARIABLES, freeze_to_folder
from hoyuk_desktop.core.display.colours import BACKGROUND
from hoyuk_desktop.storage.saves import SUFFIX
from hoyuk_desktop.text import LANGUAGES
from hoyuk_desktop.ui.kit.palette import paint
from product import AUTHORS, COPYRIGHT, MIME_TYPE, NAME, PROGRAM, VERSION, download, translate
from windows import python
from windows.programs import CONSOLE, VERSION_NUMBERS
from windows.wine import windows

_MESSAGES = ("summary", "file-type", "setup-welcome", "setup-running", "setup-saves-stay")


def build() -> Path:
    work = emptied(WORK / "windows")
    python.assemble(home := work / "python")
    libraries = f"Z:{home / 'Library' / 'bin'}"  # those of Python's own modules
    with windows(work / "wine", WINEPATH=libraries, **VARIABLES) as wine:
        app = freeze_to_folder("windows", partial(wine, home / "python.exe"))

    installer = download("windows-setup.exe")
    definitions = {
        "NAME": NAME,
        "PROGRAM": PROGRAM,
        "CONSOLE": CONSOLE,
        "CONTENTS": CONTENTS,
        "LICENCES": licences.FOLDER,
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(map(str, VERSION_NUMBERS)),
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
        "SUFFIX": SUFFIX,
        "MIME_TYPE": MIME_TYPE,
        "APP": app,
        "ICON": write(work / "app.ico", icons.ico()),
        "BANNER": write(work / "banner.bmp", _banner()),
        "WORDS": write(work / "words.nsh", words()),
        "INSTALLER": installer,
    }
    options = (f"-D{name}={value}" for name, value in definitions.items())
    script, in_utf8 = HERE / "windows" / "setup.nsi", os.environ | {"LC_ALL": "C.UTF-8"}
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *options, script, env=in_utf8)
    return installer


def words() -> str:
    """NSIS's language strings. It uses Windows' language if it has it, or else the first."""
    lines = []
    for language in LANGUAGES:
        name = translate(language, "nsis-language")
        lines.append(f"!insertmacro MUI_LANGUAGE {name}")
        for code in _MESSAGES:
            text = translate(language, code).replace("$", "$$").replace('"', '$\\"')
            lines.append(f'LangString {code} ${{LANG_{name.upper()}}} "{text}"')
    return "\n".join(lines) + "\n"


def _banner() -> bytes:
    """The side of the first and last pages, at twice its size for high-density screens."""
    image = QImage(2 * 164, 2 * 314, QImage.Format.Format_RGB32)
    image.fill(paint(BACKGROUND))
    logo = icons.picture(224)
    margin = (image.width() - logo.width()) // 2
    with QPainter(image) as painter:
        painter.drawImage(margin, 2 * margin, logo)
    return icons.encoded(image, "BMP")
