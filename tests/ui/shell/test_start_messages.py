"""The home screen comes up without parsing the messages of the other screens."""

from hoyuk_desktop.text import catalogue, translator


def test_the_home_screen_needs_only_the_start_files(launch, monkeypatch):
    parse, parsed = catalogue._parse, set()
    monkeypatch.setattr(catalogue, "_parse", lambda file: parsed.add(file.name) or parse(file))
    translator._catalogue.cache_clear()
    launch()
    assert parsed == {"box.ftl", "cli.ftl", "common.ftl", "window.ftl"}
