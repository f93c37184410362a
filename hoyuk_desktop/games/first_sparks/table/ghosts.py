"""What would change on the board: a tile as it would lie, or a member where it would stand."""

from hoyuk_desktop.core.data.messages import Words
from hoyuk_desktop.core.display.sprites import Sprite

from ..rules import spreading
from ..rules.model.landscape import CELLS, PlacedTile
from ..rules.model.state import State
from .geometry import board_transform
from .zones.board import hexagon_sprites, member_sprite, tile_sprites
from .zones.ground import occupants


def ghost(view: State, words: Words) -> tuple[Sprite, ...]:
    """Returns the sprites that preview the move being composed."""
    if len(words) < 2:
        return ()
    transform = board_transform(view)
    if words[0] != "tile":
        space = view.land.named[words[1]]
        rect = transform.vacancy(view.land.spaces[space], len(occupants(view, space)))
        return (member_sprite(view, spreading.placing(view)[1], rect),)
    tile = view.pile[0]
    assert tile
    if len(words) == 2:
        return tuple(hexagon_sprites(transform, CELLS[words[1]], tile.west))
    return tuple(tile_sprites(transform, PlacedTile(tile, (CELLS[words[1]], CELLS[words[2]]))))
