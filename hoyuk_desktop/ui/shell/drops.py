"""Opens what is dropped on the window: a save, or a set of components."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QUrl

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage import saves, sets
from hoyuk_desktop.storage.disk.files import YAML_SUFFIXES, BadFile, printable_path
from hoyuk_desktop.ui.screens.setup.set_picker import choose_set, set_name
from hoyuk_desktop.ui.services.context import AppContext, cannot_write


def open_dropped(
    context: AppContext,
    urls: Sequence[QUrl],
    open_game: Callable[[Path], object],
    edit_components: Callable[[Box], object],
) -> None:
    """Open the one file, or say why not. The file itself is only read."""
    if len(urls) != 1:
        context.warning_raised.emit(Message("drop-one-file"))
    elif not urls[0].isLocalFile():
        context.warning_raised.emit(Message("drop-not-local"))
    elif (path := Path(urls[0].toLocalFile())).suffix.lower() == saves.SUFFIX:
        open_game(path)
    elif path.suffix.lower() in YAML_SUFFIXES:
        _open_set(context, path, edit_components)
    else:
        context.warning_raised.emit(Message("drop-unknown", file=printable_path(path)))


def _open_set(context: AppContext, path: Path, edit_components: Callable[[Box], object]) -> None:
    folder = context.components_folder
    try:
        dropped = sets.same_set(folder, path) or sets.import_set(folder, path)
    except BadFile as bad:
        context.warning_raised.emit(bad)
    except OSError as error:
        context.warning_raised.emit(cannot_write(folder, error))
    else:
        name = set_name(context.style.tr, dropped)
        context.info_raised.emit(Message("set-imported", name=name))
        choose_set(context, dropped.game, dropped)
        edit_components(BOXES[dropped.game])
