import pytest

from hoyuk_desktop.core.engine.match import Help, Player
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.storage.settings import (
    Lineup,
    Motion,
    Settings,
    Theme,
    load_settings,
    save_settings,
)
from tests.playing import ODD_NAMES, played
from tests.storage.test_saves import SAMPLES


def test_the_sample_of_format_1_opens_whole():
    settings = load_settings(SAMPLES / "settings-1.yaml")
    assert (settings.language, settings.motion) == ("fr", Motion.FAST)
    assert (settings.confirm_turns, settings.show_log) == (False, False)
    assert (settings.text_size, settings.high_contrast) == (125, True)
    assert settings.theme is Theme.SYSTEM  # it names none
    assert (settings.volume, settings.mute) == (30, True)
    assert settings.window == (-1200, 80, 1280, 720, "full-screen")
    players, options = settings.tables["hoyuk"]
    assert (players, options["mode"]) == (
        (Player("Zoé", help=Help.TABLE), Player("007", "easy"), Player("", "random")),
        "advanced",
    )


def test_settings_come_back_as_they_were_with_any_names(tmp_path):
    table = Lineup(tuple(map(Player, ODD_NAMES)), played(0, players=5).position()["options"])
    settings = Settings("en", Motion.NONE, tables={"hoyuk": table})
    save_settings(path := tmp_path / "new" / "settings.yaml", settings)
    assert load_settings(path) == settings


def test_no_file_gives_the_defaults(tmp_path):
    assert load_settings(tmp_path / "none.yaml") == Settings()


def test_a_wrong_value_is_named(tmp_path):
    (path := tmp_path / "settings.yaml").write_text("motion: warp")
    with pytest.raises(BadFile, match="at motion, “warp” is not one of: slow, normal, fast, none"):
        load_settings(path)
