"""The user's settings, and the last table of each game."""

import os
from dataclasses import dataclass, field, fields
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from hoyuk_desktop.core.data.documents import read_yaml, yaml_text
from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.positions import check_version
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.text import LANGUAGES

from .disk.files import as_bad_file, write_atomically
from .saves import read_players, write_players

SETTINGS_VERSION = 1
#: In per cent.
TEXT_SIZES = (100, 125, 150)
_LARGEST_COORDINATE = 99_999


class Motion(StrEnum):
    """The speed of animations."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    NONE = "none"


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class WindowState(StrEnum):
    NORMAL = "normal"
    MAXIMISED = "maximised"
    FULL_SCREEN = "full-screen"


class Placement(NamedTuple):
    """The window's place on the desktop when it is neither maximised nor full screen."""

    x: int
    y: int
    width: int
    height: int
    state: WindowState = WindowState.NORMAL


class Lineup(NamedTuple):
    """Who sits where, and with which options."""

    players: tuple[Player, ...]
    options: Data


@dataclass
class Settings:
    """The content of `settings.yaml`, with its defaults."""

    #: Empty to follow the system.
    language: str = ""
    motion: Motion = Motion.NORMAL
    confirm_turns: bool = True
    show_log: bool = True
    #: The same, where there is less room: beside a tray that stands upright, or in a small window.
    show_log_with_side_tray: bool = False
    theme: Theme = Theme.SYSTEM
    text_size: int = 100
    high_contrast: bool = False
    #: In per cent.
    volume: int = 60
    mute: bool = False
    window: Placement | None = None
    tables: dict[str, Lineup] = field(default_factory=dict)
    #: For each game, the file of the set of components that new games use; empty for ours.
    sets: dict[str, str] = field(default_factory=dict)

    def shows_log(self, is_tight: bool) -> bool:
        return self.show_log_with_side_tray if is_tight else self.show_log


def load_settings(path: Path) -> Settings:
    """Read the settings, or give the defaults if there is no file. Raises `BadFile`."""
    if not os.path.lexists(path):
        return Settings()
    with as_bad_file(path):
        return read_settings(read_yaml(path))


def read_settings(data: Field) -> Settings:
    check_version(data.get("version", SETTINGS_VERSION), SETTINGS_VERSION)
    data.only("version", *(each.name for each in fields(Settings)))
    settings = Settings(
        language=data.get("language", "system").lookup({"system": ""} | {k: k for k in LANGUAGES}),
        motion=data.get("motion", Motion.NORMAL).choice(Motion),
        confirm_turns=data.get("confirm_turns", True).flag(),
        show_log=data.get("show_log", True).flag(),
        show_log_with_side_tray=data.get("show_log_with_side_tray", False).flag(),
        theme=data.get("theme", Theme.SYSTEM).choice(Theme),
        text_size=data.get("text_size", 100).lookup({str(size): size for size in TEXT_SIZES}),
        high_contrast=data.get("high_contrast", False).flag(),
        volume=data.get("volume", Settings.volume).integer(0, 100),
        mute=data.get("mute", False).flag(),
        window=_read_placement(data["window"]) if "window" in data else None,
    )
    for game, table in data.get("tables", {}).entries():
        box = game.lookup(BOXES)
        players = read_players(table["seats"], box)
        settings.tables[box.id] = Lineup(players, box.read_options(table["options"], len(players)))
    for game, file in data.get("sets", {}).entries():
        settings.sets[game.choice(BOXES)] = file.text() if file.value else ""
    return settings


def _read_placement(data: Field) -> Placement:
    data.only(*Placement._fields)
    x, y = (data[key].integer(-_LARGEST_COORDINATE, _LARGEST_COORDINATE) for key in ("x", "y"))
    width, height = (data[key].integer(1, _LARGEST_COORDINATE) for key in ("width", "height"))
    return Placement(x, y, width, height, data.get("state", "normal").choice(WindowState))


def save_settings(path: Path, settings: Settings) -> None:
    """Write the settings, atomically. Raises `OSError`."""
    window = settings.window
    data = {
        "version": SETTINGS_VERSION,
        "language": settings.language or "system",
        "motion": settings.motion.value,
        "confirm_turns": settings.confirm_turns,
        "show_log": settings.show_log,
        "show_log_with_side_tray": settings.show_log_with_side_tray,
        "theme": settings.theme.value,
        "text_size": settings.text_size,
        "high_contrast": settings.high_contrast,
        "volume": settings.volume,
        "mute": settings.mute,
        **({"window": window._asdict() | {"state": window.state.value}} if window else {}),
        **({"sets": settings.sets} if settings.sets else {}),
        "tables": {
            game: {"seats": write_players(table.players), "options": table.options}
            for game, table in settings.tables.items()
        },
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, yaml_text(data).encode())
