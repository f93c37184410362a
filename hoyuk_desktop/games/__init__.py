"""The registry: the only code that names the games."""

from importlib import import_module

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.core.engine.game import AnyGame

from . import first_sparks, garden_nation, hoyuk, hyperborea

_PACKAGES = {
    package.BOX.id: package for package in (hoyuk, garden_nation, first_sparks, hyperborea)
}

BOXES: dict[str, Box] = {game_id: package.BOX for game_id, package in _PACKAGES.items()}


def load_game(game_id: str) -> AnyGame:
    """A game's rules, which are imported only when first needed."""
    game: AnyGame = import_module(".game", _PACKAGES[game_id].__name__).GAME
    return game


def find_game(game_id: Field) -> AnyGame:
    """The game that a file or a caller names. Raises `Fault` for an unknown one."""
    return load_game(game_id.choice(BOXES))
