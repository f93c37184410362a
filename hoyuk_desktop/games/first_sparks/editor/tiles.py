"""The landscape tiles in the editor. A click changes a food, a mountain or the spaces."""

from collections.abc import Iterator
from functools import partial

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import BORDER, PANEL
from hoyuk_desktop.core.display.layout_parts import icon
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.display.sprites import Plate, Sprite
from hoyuk_desktop.core.editing import forms
from hoyuk_desktop.core.editing.forms import Option, Press, Row
from hoyuk_desktop.core.editing.nodes import Node, free_key, read_alone
from hoyuk_desktop.core.editing.sections import Preview, Section, Spot, flagged
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import ORIGIN, STEPS, Hex

from ..box import BOX
from ..rules.model.components import read_components
from ..rules.model.landscape import CORNERS, SIDES, Hexagon, PlacedTile, Tile
from ..table.art import art, food_art
from ..table.geometry import AREA, BoardTransform
from ..table.zones.board import tile_sprites
from ..terms import FOODS, Food

_HALVES = {"west": ORIGIN, "east": STEPS["e"]}
_WIDTH = 150
_PLAN = BoardTransform(_WIDTH, _WIDTH * 0.62, _WIDTH * 0.66)
_FACE = Rect(0, 0, _WIDTH * 2.24, _WIDTH * 1.56)


def read_tile(entry: Node) -> Tile:
    """The tile as the game would read it, whatever the rest of the set."""
    halves = {half: entry[half].value for half in _HALVES}
    players = BOX.players[-1]
    alone = {"tiles": {"1": halves}, "tables": {str(players): {"market": 2}}}
    tile = read_alone(read_components, alone).presets[players].tiles[0]
    west, east = (
        half._replace(ridges=half.ridges.intersection(range(1 - half.corner, 6, 2)))
        for half in (tile.west, tile.east)
    )
    return tile._replace(
        number=int(entry.key) if entry.key.isdecimal() else 0, west=west, east=east
    )


def turned(corner: str) -> str:
    """The corner that takes this one's place when a hexagon's spaces are turned, or turned back."""
    return CORNERS[CORNERS.index(corner) ^ 1]


def _turn(half: Node, hexagon: Hexagon) -> None:
    """Turns the spaces. The ridges between them go along."""
    half["space"].set(turned(CORNERS[hexagon.corner]))
    half["ridges"].set([turned(CORNERS[corner]) for corner in sorted(hexagon.ridges)] or None)


def _direction(word: str) -> Message:
    return Message("form-direction", direction=word)


def _between(hexagon: Hexagon) -> tuple[str, ...]:
    return CORNERS[1 - hexagon.corner :: 2]


def _halves(entry: Node) -> Iterator[tuple[Node, Hexagon, Message]]:
    tile = read_tile(entry)
    for key, hexagon in zip(_HALVES, (tile.west, tile.east), strict=True):
        yield entry[key], hexagon, Message("edit-half", half=key)


def _form(entry: Node) -> Iterator[Row]:
    foods = [Option(food, Message("food-name", food=food), food_art(food)) for food in FOODS]
    for half, hexagon, name in _halves(entry):
        turn = Press(Message("edit-turn"), art("turn-right"), partial(_turn, half, hexagon))
        yield Row(name, half, (forms.pick(name, half["food"], foods), turn))
        sides = {side: _direction(side) for side in SIDES}
        yield forms.ticks_row(Message("edit-mountains"), half["mountains"], sides)
        stray = (word for word in half["ridges"].words if word in CORNERS)
        corners = {corner: _direction(corner) for corner in (*_between(hexagon), *stray)}
        yield forms.ticks_row(Message("edit-ridges"), half["ridges"], corners)
    yield forms.pick_row(Message("edit-fewest"), entry["players"], forms.numbers(BOX.players), "2")


def _turn_rect(cell: Hex) -> Rect:
    x, y = _PLAN.centre(cell)
    return Rect.around(x, y + _WIDTH * 0.76, _WIDTH * 0.22)


def _spots(half: Node, hexagon: Hexagon, name: Message) -> Iterator[Spot]:
    cell = _HALVES[half.key]
    x, y = _PLAN.centre(cell)
    for index, (side, step) in enumerate(STEPS.items()):
        across, down = step.centre(_WIDTH * 0.43)
        yield Spot(
            Message("edit-click-side", half=name, direction=_direction(side)),
            Rect.around(
                x + across, y + down, _WIDTH * (0.14 if index % 3 == 2 else 0.3), _WIDTH * 0.3
            ),
            partial(forms.toggle, half["mountains"], side),
        )
    for corner in _between(hexagon):
        yield Spot(
            Message("edit-click-ridge", half=name, direction=_direction(corner)),
            Rect.around(*_PLAN.towards(cell, CORNERS.index(corner), 0.33), _WIDTH * 0.2),
            partial(forms.toggle, half["ridges"], corner),
        )
    next_food = partial(half["food"].set, forms.following(FOODS, hexagon.food))
    yield Spot(Message("edit-click-food", half=name), Rect.around(x, y, _WIDTH * AREA), next_food)
    yield Spot(
        Message("edit-click-turn", half=name), _turn_rect(cell), partial(_turn, half, hexagon)
    )


def _preview(entry: Node) -> Preview:
    tile, (west, east) = read_tile(entry), _HALVES.values()
    children = list(tile_sprites(_PLAN, PlacedTile(tile, (west, east))))
    for rect in map(_turn_rect, (west, east)):
        arrow = icon(rect.width / 2, rect.height / 2, rect.width * 0.8, art("turn-right"))
        children.append(Sprite("", rect, Plate(PANEL, 8, BORDER), (arrow,)))
    foods = tuple(Message("food-name", food=each.food) for each in (tile.west, tile.east))
    notes = [Note(Message("edit-tile-used", count=entry["players"].number(2)))]
    if entry["stand_in"].is_on:
        notes.append(quiet(Message("stand-in-tile")))
    return Preview(
        Sprite("", _FACE, None, tuple(children)),
        InfoCard(Message("edit-tile", number=entry.key), tuple(notes)),
        Message("typed", text=foods),
        tuple(spot for half in _halves(entry) for spot in _spots(*half)),
    )


def _add(root: Node, _: Node | None, data: Data) -> Node:
    tile = root["tiles"][free_key(root["tiles"].children)]
    tile.set(data)
    return tile


def _remove(entry: Node) -> None:
    """A ready-made map that had the tile takes another in its place, if one is free."""
    entry.remove()
    for players in BOX.players:
        laid = entry.root["tables"][str(players)]["map"]
        spare = [
            tile.key
            for tile in entry.parent.children
            if tile["players"].number(2) <= players and not laid[tile.key].exists
        ]
        if spare:
            laid[entry.key].rekey(spare[0])


SECTION = Section(
    title=Message("edit-tiles"),
    keys=("tiles",),
    entries=lambda root: root["tiles"].children,
    form=_form,
    preview=_preview,
    stand_ins=flagged(),
    blank={half: {"food": Food.BERRIES, "space": CORNERS[0]} for half in _HALVES},
    add=_add,
    remove=_remove,
)
