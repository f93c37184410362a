"""A player who is remembered from game to game, with a favourite colour."""

import colorsys
import math
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from hoyuk_desktop.core.engine.box import Side
from hoyuk_desktop.core.engine.match import Help

COLOURS = {
    "red": "#d23a34",
    "orange": "#ee7d2a",
    "yellow": "#f0b824",
    "green": "#33a066",
    "blue": "#3878d4",
    "purple": "#8c48b0",
    "white": "#e9e4d8",
    "black": "#5d5866",
}


class Profile(NamedTuple):
    id: int
    name: str
    #: A key of `COLOURS`; empty until the player has sat down to a game.
    colour: str
    help: Help
    #: When the player last began a game, in seconds since 1970; 0 for never.
    seated: float


def name_key(name: str) -> str:
    """What two spellings of one name share: case and spacing do not count, but accents do."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def find_profile(profiles: Iterable[Profile], name: str) -> Profile | None:
    key = name_key(name)
    return next((each for each in profiles if name_key(each.name) == key), None)


def colour_of(side: Side) -> str:
    """The name of the colour nearest to a side's."""
    return min(COLOURS, key=lambda name: _distance(COLOURS[name], side.colour))


def nearest_side(sides: Iterable[Side], colour: str) -> Side:
    return min(sides, key=lambda side: _distance(COLOURS[colour], side.colour))


def _distance(one: str, other: str) -> float:
    return math.dist(_point(one), _point(other))


def _point(colour: str) -> tuple[float, float, float]:
    """A colour's place in a cylinder, where hue counts for more than lightness."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(c / 255 for c in bytes.fromhex(colour[1:])))
    return saturation * math.cos(math.tau * hue), saturation * math.sin(math.tau * hue), value / 2
