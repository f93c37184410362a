"""The home screen comes up without the messages and the code of the other screens."""

import subprocess
import sys
from functools import cache

from hoyuk_desktop.text import catalogue, translator

_LATER = (
    "charset_normalizer",
    "hoyuk_desktop.bots",
    "hoyuk_desktop.core.engine.presenter",
    "hoyuk_desktop.learn",
    "hoyuk_desktop.ui.screens.results",
    "hoyuk_desktop.ui.screens.settings",
    "hoyuk_desktop.ui.screens.setup",
    "hoyuk_desktop.ui.session",
    "hoyuk_desktop.ui.table",
)


def test_the_home_screen_parses_only_what_it_shows(launch, monkeypatch):
    parse, parsed = catalogue._File._parse, set()
    monkeypatch.setattr(
        catalogue._File, "_parse", lambda file, code: parsed.add(code) or parse(file, code)
    )
    monkeypatch.setattr(catalogue, "_file", cache(catalogue._File))
    monkeypatch.setattr(translator, "_catalogue", cache(translator._catalogue.__wrapped__))
    launch()
    assert {"home-tagline", "menu-file"} <= parsed
    assert not parsed & {"cannot-write", "cli-usage", "results"}


def test_the_start_imports_no_other_screen():
    code = "import sys, hoyuk_desktop.cli, hoyuk_desktop.ui.shell.app; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in modules if name in _LATER] == []
