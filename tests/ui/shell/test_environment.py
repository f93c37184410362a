"""What the app asks of the desktop, and what it passes on to other programs."""

import os
import runpy
import sys

import pytest

from build_env import HERE
from hoyuk_desktop.ui.shell import environment

BUS = {"DBUS_SESSION_BUS_ADDRESS": "unix:path=/run/user/1000/bus"}


@pytest.mark.parametrize(
    "own", [{}, {"LD_LIBRARY_PATH": "/mine", "QT_PLUGIN_PATH": "/my/qt", "QML2_IMPORT_PATH": ""}]
)
def test_the_installed_app_gives_back_the_users_variables_once(own, monkeypatch):
    variables = own | {"LD_LIBRARY_PATH": "/app", "_PYI_ARCHIVE_FILE": "/app/program"}
    if own:
        variables["LD_LIBRARY_PATH_ORIG"] = own["LD_LIBRARY_PATH"]
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", variables)
        runpy.run_path(str(HERE / "bundle" / "remember.py"))
        variables |= {"QT_PLUGIN_PATH": "/app/plugins", "QML2_IMPORT_PATH": "/app/qml"}
        environment.restore()
        environment.restore()
    assert variables == own


def test_from_source_no_variable_changes(monkeypatch):
    monkeypatch.setenv("_PYI_ARCHIVE_FILE", "/a/frozen/terminal")
    monkeypatch.setenv("QT_PLUGIN_PATH", "/my/qt")
    before = dict(os.environ)
    environment.restore()
    assert os.environ == before


@pytest.mark.parametrize(
    ("system", "is_installed", "variables", "is_asked"),
    [
        ("linux", False, BUS, True),
        ("linux", False, {"XDG_RUNTIME_DIR": "."}, True),
        ("linux", True, {"XDG_RUNTIME_DIR": "missing"}, False),
        ("linux", True, BUS | {"QT_QPA_PLATFORM": "offscreen"}, False),
        ("linux", True, BUS | {"QT_QPA_PLATFORMTHEME": "qt5ct"}, True),
        ("linux", False, BUS | {"QT_QPA_PLATFORMTHEME": "gtk3"}, False),
        ("darwin", True, BUS, False),
    ],
)
def test_the_portal_is_asked_for_on_a_linux_desktop(
    system, is_installed, variables, is_asked, monkeypatch, tmp_path
):
    (tmp_path / "bus").touch()
    monkeypatch.chdir(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", variables)
        patch.setattr(sys, "platform", system)
        patch.setattr(sys, "frozen", is_installed, raising=False)
        arguments = environment.portal_arguments()
    assert ("xdgdesktopportal" in arguments) == is_asked
