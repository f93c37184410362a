"""Finds the places of a plan's moves, though an earlier move of the plan may bring them about."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hoyuk_desktop.core.data.messages import Words
from hoyuk_desktop.core.display.sprites import Layout, Role, Sprite
from hoyuk_desktop.core.engine.presenter import Presenter
from hoyuk_desktop.core.kit.geometry import Rect

from .layer import Spot
from .scene import TableScene

#: The id of the sprite that stands for all that lies in the folded market.
MARKET_TAB = "market-tab"
#: The room left round the tab, which is a widget and would hide a ring drawn on its edge.
_TAB_MARGIN = 6


class Named(NamedTuple):
    """A word of a move, with its sprite and zone on the table at which the move is made."""

    word: str
    zone: str = ""
    sprite: Sprite | None = None
    is_in_market: bool = False


class Route(NamedTuple):
    """The words of a move that may be on the table."""

    names: tuple[Named, ...]
    #: How many of them lead up to where the piece lands. The others are like a pen's house.
    landing: int


class Places(NamedTuple):
    """Where a move is seen on the table as it is now."""

    #: Where the piece comes from, if that is in the target's zone.
    source: Spot | None
    target: Spot
    others: tuple[Spot, ...]


def route_of(presenter: Presenter[Any], before: Any, words: Words) -> Route:
    """Reads a move in the position `before` it, which is None if the plan cannot get that far."""
    if before is None:
        return Route(tuple(map(Named, words[:2])), 2)
    names = tuple(_named(presenter.layout(before, words[:n]), word) for n, word in enumerate(words))
    if not any(name.sprite for name in names[2:]):
        return Route(names[:2], 2)
    # Of several places, the piece lands on the last that is named when the move first has a ghost.
    counts = range(2, len(words) + 1)
    return Route(names, next((n for n in counts if presenter.ghost(before, words[:n])), 2))


def _named(layout: Layout, word: str) -> Named:
    market = layout.market and layout.market.zone
    found = (
        Named(word, zone.id, sprite, zone is market)
        for zone in layout.zones
        for sprite in zone.sprites
        if sprite.word == word and sprite.role is not Role.OVERLAY
    )
    return next(found, Named(word))


def places_of(scene: TableScene, route: Route) -> Places | None:
    # After the piece and its place, a word with no sprite is a choice, such as a colour.
    spots = [
        _spot(scene, name) if name.sprite or index < 2 else None
        for index, name in enumerate(route.names)
    ]
    if not (way := [spot for spot in spots[: route.landing] if spot]):
        return None
    *earlier, target = way
    source = earlier[-1] if earlier and earlier[-1].layer is target.layer else None
    return Places(source, target, tuple(spot for spot in spots[route.landing :] if spot))


def _spot(scene: TableScene, name: Named) -> Spot | None:
    board = scene.board.layer
    if name.sprite and name.zone == board.zone.id:
        return Spot(board, name.sprite)
    return scene.find(name.word) or next(_stand_ins(scene, name), None)


def _stand_ins(scene: TableScene, name: Named) -> Iterator[Spot]:
    """What may be marked for a word that nothing beside the board has yet, the best first."""
    if not name.sprite:
        return
    if name.is_in_market and not scene.is_market_open:
        yield _market_tab(scene)
    for layer in scene.layers:
        if layer.zone.id == name.zone:
            yield from (Spot(layer, s) for s in layer.zone.sprites if s.id == name.sprite.id)
            if name.sprite.role is Role.PLACE:
                yield Spot(layer, name.sprite)


def _market_tab(scene: TableScene) -> Spot:
    layer, margin = scene.layers[1], _TAB_MARGIN * scene.ui_style.scale
    area = layer.root.mapRectFromScene(scene.market_tab.adjusted(-margin, -margin, margin, margin))
    return Spot(layer, Sprite(MARKET_TAB, Rect(area.x(), area.y(), area.width(), area.height())))
