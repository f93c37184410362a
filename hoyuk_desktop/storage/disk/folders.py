"""The user's folders: the one place that knows `appdirs`."""

from pathlib import Path

import appdirs

_APP = "hoyuk-desktop"


def saves_folder() -> Path:
    return Path(appdirs.user_data_dir(_APP, appauthor=False)) / "saves"


def reviews_folder(saves: Path) -> Path:
    """Where finished reviews are kept, beside this folder of saves."""
    return saves.with_name("reviews")


def mistakes_folder(saves: Path) -> Path:
    """Where the mistakes from reviews are kept as puzzles, beside this folder of saves."""
    return saves.with_name("mistakes")


def records_file(saves: Path) -> Path:
    """Where the players and their records are kept, beside this folder of saves."""
    return saves.with_name("records.sqlite")


def log_file() -> Path:
    return Path(appdirs.user_log_dir(_APP, appauthor=False)) / "errors.log"


def settings_file() -> Path:
    return Path(appdirs.user_config_dir(_APP, appauthor=False)) / "settings.yaml"
