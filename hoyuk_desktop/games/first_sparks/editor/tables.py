"""The set-up for each number of players in the editor, with its ready-made map."""

import re
from collections.abc import Iterator
from functools import partial

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import INK
from hoyuk_desktop.core.display.layout_parts import CREAM, disc
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import LABEL_Z, Sprite
from hoyuk_desktop.core.editing import forms
from hoyuk_desktop.core.editing.forms import Option, Row, number_row
from hoyuk_desktop.core.editing.nodes import Node, read_leniently
from hoyuk_desktop.core.editing.sections import Preview, Section, Spot
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import ORIGIN

from ..box import BOX
from ..rules import laying
from ..rules.model.components import read_landscape
from ..rules.model.landscape import CELL_WORDS, CORNERS, Landscape
from ..table.geometry import BoardTransform
from ..table.tips import card_title
from ..table.zones.board import tile_sprites
from ..terms import FOODS, Kind
from . import cards, tiles

_WIDTH = 100
_SPACE = re.compile(rf"([a-q][0-9]+)({'|'.join(CORNERS)})")


def _tiles_laid(table: Node) -> int:
    return max(int(table.key), 3)


def _entries(root: Node) -> list[Node]:
    return [root["tables"][str(players)] for players in BOX.players]


def _landscape(table: Node) -> Landscape:
    """As much of the ready-made map as can be laid."""
    pool = tuple(map(tiles.read_tile, table.root["tiles"].children))
    return read_leniently(lambda given: read_landscape(given, pool, 0, 99), table["map"].value)


def follow_spaces(root: Node) -> None:
    """Moves each starting space whose hexagon has been turned to the space in its place."""
    for table in _entries(root):
        spaces = _landscape(table).named
        for start in table["starts"].items:
            found = start.word not in spaces and _SPACE.fullmatch(start.word)
            if found and (moved := found[1] + tiles.turned(found[2])) in spaces:
                start.set(moved)


def _form(table: Node) -> Iterator[Row]:
    root, count = table.root, _tiles_laid(table)
    for_sale = [each for each in cards.entries(root) if each["kind"].word != Kind.HERBS]
    ranks = [Option(each.key, card_title(cards.read_card(each))) for each in for_sale]
    yield number_row(Message("edit-market"), table["market"], 2, 4)
    unlisted = next((r.value for r in ranks if r.value not in table["without"].words), None)
    choose = partial(forms.pick, options=ranks)
    yield forms.list_row(Message("edit-without"), table["without"], choose, (0, 99), unlisted)
    yield number_row(Message("edit-boxed"), table["boxed"], 0, 99, default=0)
    yield forms.pick_row(Message("edit-on-top"), table["on_top"], [forms.none_option(), *ranks])
    hint = Message("edit-resupply-about", foods=tuple(Message("food-name", food=f) for f in FOODS))
    yield forms.numbers_row(Message("edit-resupply"), table["resupply"], (0, 30), (4, 4), hint)
    yield from _map_rows(table["map"], count)
    spaces = [Option(word, word) for word in sorted(_landscape(table).named)]
    free = next((s.value for s in spaces if s.value not in table["starts"].words), None)
    choose = partial(forms.pick, options=spaces)
    yield forms.list_row(Message("edit-starts"), table["starts"], choose, (0, count), free)


def _map_rows(laid: Node, count: int) -> Iterator[Row]:
    numbers = [tile.key for tile in laid.root["tiles"].children]
    spare = [number for number in numbers if not laid[number].exists]
    cells = [Option(word, word) for word in CELL_WORDS.values()]
    for index, tile in enumerate(laid.children):
        name = forms.nth(Message("edit-map"), index)
        options = (
            Option(number, Message("edit-tile", number=number))
            for number in numbers
            if number in (tile.key, *spare)
        )
        west, east = (
            forms.pick(Message("edit-half", half=half), tile[place], cells)
            for place, half in enumerate(("west", "east"))
        )
        which = forms.pick_key(name, tile, options, None)
        yield Row(name, tile, (which, west, east, forms.remover(tile)))
    if spare and len(laid.children) < count:
        places = laying.placements(_landscape(laid.parent))
        words = [CELL_WORDS[cell] for cell in places[0]] if places else []
        yield Row(None, laid, (forms.adder(Message("edit-lay-tile"), laid[spare[0]], words),))


def _preview(table: Node) -> Preview:
    land, starts = _landscape(table), table["starts"]
    xs, ys = zip(*(cell.centre(_WIDTH) for cell in land.hexagons or [ORIGIN]), strict=True)
    margin = _WIDTH * 0.65
    plan = BoardTransform(_WIDTH, margin - min(xs), margin - min(ys))
    rect = Rect(0, 0, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin)
    children = [sprite for laid in land.tiles for sprite in tile_sprites(plan, laid)]
    marks = [disc(*plan.centre(cell), 22, CELL_WORDS[cell]) for cell in land.hexagons]
    spots = []
    for space in land.spaces.values():
        where, corners = plan.wedge(space)
        name = Message("edit-click-start", space=space.word)
        spots.append(Spot(name, where, partial(forms.toggle, starts, space.word), corners))
        if space.word in starts.words:
            number = str(starts.words.index(space.word) + 1)
            marks.append(disc(*plan.vacancy(space, 0).centre, 28, number, CREAM, INK))
    children += (mark._replace(z=LABEL_Z) for mark in marks)
    title = Message("form-players", count=int(table.key))
    text = InfoCard(title, (Note(Message("edit-map-about")),))
    return Preview(Sprite("", rect, None, tuple(children)), text, spots=tuple(spots))


SECTION = Section(
    title=Message("edit-tables"), keys=("tables",), entries=_entries, form=_form, preview=_preview
)
