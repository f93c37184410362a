"""The preview of a move on the map: a warrior's walk, a new figure, a fortress."""

from itertools import pairwise

from hoyuk_desktop.core.data.messages import Words
from hoyuk_desktop.core.display.colours import LEGAL
from hoyuk_desktop.core.display.sprites import Art, Lines, Sprite
from hoyuk_desktop.core.kit.geometry import Rect

from ..rules import growth, movement
from ..rules.model.effects import Gain
from ..rules.model.geography import HEX_WORDS, SITE_WORDS
from ..rules.model.state import State
from .art import people_art, warrior_sprites
from .geometry import board_transform
from .hex_plan import army_rect, occupant_rect


def ghost(view: State, words: Words) -> tuple[Sprite, ...]:
    """Returns the sprites that preview a move on the map.

    They are unrelated to the game's ghosts.
    """
    if len(words) < 2 or not (words[0] in growth.PIECES or words[0].startswith("warrior-")):
        return ()
    transform = board_transform(view.config.map)

    def figure(rect: Rect) -> Sprite:
        if words[0] == Gain.FORTRESS:
            return Sprite("figure", rect, Art(people_art(view, view.turn, "fortress")), z=9)
        return Sprite("figure", rect, None, warrior_sprites(view, view.turn, rect), z=9)

    if words[1] in SITE_WORDS:
        return (figure(occupant_rect(view, transform, SITE_WORDS.index(words[1]))),)
    target = HEX_WORDS.index(words[1])
    if words[0] in growth.PIECES:
        return (figure(army_rect(transform, target, -0.3)),)
    source = HEX_WORDS.index(words[0].removeprefix("warrior-"))
    by = Gain(words[2]) if words[2:] else Gain.MOVE
    way = [source, *dict(movement.steps_made(view, source, target, by))]
    strokes = tuple(
        (*transform.centres[one], *transform.centres[other]) for one, other in pairwise(way)
    )
    path = Sprite("path", Rect(0, 0, 1, 1), Lines(strokes, LEGAL, 4, "#102838"), z=8)
    return path, figure(army_rect(transform, way[-1], -0.3))
