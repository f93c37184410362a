"""What the installers leave out must be nothing that the app uses."""

import ast

import pytest

from build_env import ROOT
from bundle.trim import QT_LIBRARIES, UNUSED_MODULES, is_kept


def imported_modules():
    for source in (ROOT / "hoyuk_desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_app_imports_nothing_that_is_left_out():
    modules = set(imported_modules())
    qt = {name.split(".")[1].removeprefix("Qt") for name in modules if name.startswith("PySide6.")}
    assert "Widgets" in qt
    assert qt <= QT_LIBRARIES
    assert not modules & set(UNUSED_MODULES)


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/libQt6Core.so.6",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/translations/qtbase_fr.qm",
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\plugins\imageformats\qjpeg.dll",
        r"PySide6\Qt6Svg.dll",
        "hoyuk_desktop/_data/rules/a-later-game/lessons/first.yaml",
        "libxcb-cursor.so.0",
        "libsqlite3.so.0",
        "QtWidgets",
        "babel/global.dat",
        "babel/locale-data/root.dat",
        "babel/locale-data/fr.dat",
    ],
)
def test_what_is_kept(path):
    assert is_kept(path)


@pytest.mark.parametrize(
    "path",
    [
        "babel/locale-data/de.dat",
        "babel/locale-data/fr_CA.dat",
        "PySide6/Qt/lib/libQt6Network.so.6",
        "PySide6/Qt/lib/QtQml.framework/Resources/Info.plist",
        "PySide6/Qt/plugins/imageformats/libqtiff.so",
        "PySide6/Qt/translations/qtbase_de.qm",
        r"PySide6\opengl32sw.dll",
        "libfontconfig.so.1",
        "libstdc++.so.6",
    ],
)
def test_what_is_left_out(path):
    assert not is_kept(path)
