"""The registry: the only code that names the games."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.core.engine.game import AnyGame

from . import first_sparks, garden_nation, hoyuk, hyperborea

if TYPE_CHECKING:
    from hoyuk_desktop.core.editing.sections import Editor

_PACKAGES = {
    package.BOX.id: package for package in (hoyuk, garden_nation, first_sparks, hyperborea)
}

BOXES: dict[str, Box] = {game_id: package.BOX for game_id, package in _PACKAGES.items()}


def load_game(game_id: str) -> AnyGame:
    """A game's rules, which are imported only when first needed."""
    game: AnyGame = import_module(".game", _PACKAGES[game_id].__name__).GAME
    return game


def editable_boxes() -> list[Box]:
    """The games that describe their components to the editor."""
    return [each.BOX for each in _PACKAGES.values() if find_spec(".editor", each.__name__)]


def load_editor(game_id: str) -> "Editor":
    """The description of a game's components, which only the editor needs."""
    editor: Editor = import_module(".editor", _PACKAGES[game_id].__name__).EDITOR
    return editor


def find_game(game_id: Field) -> AnyGame:
    """The game that a file or a caller names. Raises `Fault` for an unknown one."""
    return load_game(game_id.choice(BOXES))
