import gc
import os
import random

import hypothesis
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from tests.example.installation import gather_files, installed

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# The shared playouts hold millions of objects, which each full collection would visit.
gc.set_threshold(20_000, 20, 50)
# The same examples at every run, and none timed.
hypothesis.settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def qapp_cls():
    from hoyuk_desktop.ui.shell.app import Application

    return Application


@pytest.fixture(autouse=True)
def user_folders(tmp_path, monkeypatch):
    """No test sees the real user's saves, settings or language."""
    monkeypatch.setattr("appdirs.user_data_dir", lambda *_, **__: str(tmp_path / "data"))
    monkeypatch.setattr("appdirs.user_config_dir", lambda *_, **__: str(tmp_path / "config"))
    monkeypatch.setattr("appdirs.user_log_dir", lambda *_, **__: str(tmp_path / "log"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg-data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "xdg-config"))
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.fixture(autouse=True)
def no_window_left():
    """A window that outlived its test would go on answering the application's signals."""
    yield
    if QApplication.instance():
        for window in QApplication.topLevelWidgets():
            if isinstance(window, QMainWindow):
                window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """The deals and the computer's choices that a test leaves to chance repeat at every run."""
    chance = random.Random(0)
    monkeypatch.setattr("secrets.randbits", chance.getrandbits)
    monkeypatch.setattr("secrets.randbelow", chance.randrange)


@pytest.fixture(scope="session")
def files_with_example(tmp_path_factory):
    gather_files(root := tmp_path_factory.mktemp("shipped"))
    return root


@pytest.fixture(scope="module")
def example_game(files_with_example):
    """Figs is in the registry for the tests of one module, and for no others."""
    with installed(files_with_example):
        yield
