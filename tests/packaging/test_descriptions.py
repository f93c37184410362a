"""What each system is told about the app, including those that the proof cannot reach."""

import plistlib
import re
import struct

import pytest
from PySide6.QtGui import QImage

from build_env import HERE, ROOT
from bundle import icons
from hoyuk_desktop import __version__
from hoyuk_desktop.text import LANGUAGES
from macos import plist
from pins import pins


def message_ids(language):
    words = (HERE / "words" / f"{language}.ftl").read_text("utf-8")
    return re.findall(r"^([\w-]+) =", words, re.MULTILINE)


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_the_installers_speak_each_language_of_the_app(language):
    assert message_ids(language) == message_ids("en")


def test_no_recipe_repeats_the_version_number():
    folders = (HERE, ROOT / ".github")
    recipes = [path for folder in folders for path in folder.rglob("*.*") if path.is_file()]
    number = re.compile(rf"(?<![\d.]){re.escape(__version__)}(?![\d.])".encode())
    ours = (path for path in recipes if path.suffix not in (".pyc", ".txt"))
    assert [path for path in ours if number.search(path.read_bytes())] == []


def test_macos_is_told_that_the_app_opens_the_type_that_it_declares():
    info = plistlib.loads(plistlib.dumps(plist.info()))
    (declared,), (opened,) = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["hoyuk"]
    french = plist.strings("fr").decode("utf-16")
    assert french == f'"{opened["CFBundleTypeName"]}" = "Partie de Höyük Desktop";\n'


def test_the_icon_for_windows_holds_each_size(qapp):
    data = icons.ico()
    (count,) = struct.unpack_from("<H", data, 4)
    places = (struct.unpack_from("<II", data, 14 + 16 * number) for number in range(count))
    pictures = [QImage.fromData(data[start : start + length]) for length, start in places]
    assert tuple(picture.width() for picture in pictures) == icons.SIZES


def test_the_icon_for_macos_is_whole(qapp):
    data, at, widths = icons.icns(), 8, {}
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    while at < len(data):
        kind, length = struct.unpack_from(">4sI", data, at)
        widths[kind] = QImage.fromData(data[at + 8 : at + length]).width()
        at += length
    assert (widths[b"ic07"], widths[b"ic09"], widths[b"ic11"]) == (128, 512, 32)


@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_each_system_gets_one_pin_for_each_package_and_a_matching_qt(system, python):
    listed = [pin.split("==") for pin in pins(system, python, "app", "packaging")]
    versions = dict(listed)
    assert len(versions) == len(listed)
    assert versions["PySide6-Essentials"] == versions["shiboken6"]
    assert ("pefile" in versions) == (system == "win32")
