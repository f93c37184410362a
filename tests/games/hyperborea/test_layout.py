"""What the map, the bag and the objectives show."""

import pytest

from hoyuk_desktop.core.sprites import Art
from tests.games.hyperborea.realm import TABLE, land


def layout_of(match):
    return TABLE.game.layout(TABLE.view_of(match), ())


def sprite_of(zone, name):
    return next(sprite for sprite in zone.sprites if sprite.id == name)


@pytest.mark.parametrize(
    ("warriors", "place", "is_marked"),
    [
        ([{"h9": 2}, {}], "h9", False),
        ([{"h9": 2}, {"h9": 1}], "h9", True),
        ([{"h9": 1}, {"h9": 1}], "h9", False),
        ([{"h6": 2}, {}], "h6", True),
    ],
)
def test_a_badge_names_who_holds_a_hex_where_rivals_or_ghosts_share_it(warriors, place, is_marked):
    hexagon = sprite_of(layout_of(land(warriors=warriors)).board, place)
    assert (Art("hyperborea/badge-red") in (c.look for c in hexagon.children)) == is_marked
