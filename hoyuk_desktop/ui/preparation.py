"""What a game's table needs, made ready while the player is still choosing."""

from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from ..games import load_game
from ..storage.files import BadFile
from . import art
from .skin import Skin


def prepare_table(skin: Skin, game_id: str) -> Iterator[object]:
    """In pieces, for `when_idle`."""
    from ..learn.reference import load_reference

    yield import_module(".table.director", __package__)
    yield import_module(".table.screen", __package__)
    yield (game := load_game(game_id))
    yield game.components
    with suppress(BadFile):  # the table will say why
        yield load_reference(game_id)
    yield from map(art.nominal_size, art.names_in(game_id))
    yield from skin.words.about(game_id, ()).rehearse()
