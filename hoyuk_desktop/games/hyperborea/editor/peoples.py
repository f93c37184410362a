"""The peoples' tiles in the editor."""

from collections.abc import Iterator
from functools import partial

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.editing import forms
from hoyuk_desktop.core.editing.forms import Option, Row, Tick, number_row
from hoyuk_desktop.core.editing.nodes import Node, read_alone
from hoyuk_desktop.core.editing.sections import Preview, Section

from ..rules.model.components import read_components
from ..rules.model.effects import Gain
from ..table.gallery import tile_exhibit
from ..table.icons import tile_art
from ..terms import Colour, People, Trait
from .effects import effect_rows, line_rows
from .technologies import card_entries, id_of, read_card


def _switch(name: Message, node: Node, value: object, *dependents: Node) -> Row:
    """A box that gives a node this value, or removes it with what depends on it."""

    def change(is_on: bool) -> None:
        node.set(value if is_on else None)
        for each in dependents:
            each.remove()

    return Row(None, node, (Tick(name, node.is_on, change),))


def _cards_row(given: Node) -> Row:
    cards = {entry.key.lower(): read_card(entry) for entry in card_entries(given.root)}
    options = [Option(key, card.face.name, card.face.picture) for key, card in cards.items()]
    new = next((key for key in cards if key not in given.words), None)
    choose = partial(forms.pick, options=options)
    return forms.list_row(Message("edit-first-cards"), given, choose, (0, 3), new)


def _form(entry: Node) -> Iterator[Row]:
    traits = (Option(trait, Message("edit-trait-name", trait=trait)) for trait in Trait)
    yield forms.pick_row(Message("edit-trait"), entry["trait"], [forms.none_option(), *traits])
    yield number_row(Message("edit-first-gems"), entry["gems"], 0, 9, default=0)
    yield _cards_row(entry["cards"])
    line, power, uses = entry["line"], entry["power"], entry["uses"]
    yield _switch(Message("edit-has-line"), line, {"slots": [Colour.ANY], "gain": {Gain.GEM: 1}})
    if line.exists:
        yield from line_rows(line, fewest_slots=0)
    yield _switch(Message("edit-has-power"), power, {Gain.MOVE: 1}, uses, entry["renews"])
    if power.exists:
        yield from effect_rows(power)
        yield number_row(Message("edit-uses"), uses, 0, 9, 0, Message("edit-uses-about"))
        yield _switch(Message("edit-renews"), entry["renews"], True)


def _preview(entry: Node) -> Preview:
    people, wanted = People(entry.parent.key), set(map(id_of, entry["cards"].words))
    tile = read_alone(read_components, {"peoples": {people: [entry.value] * 2}})
    given = (each for each in card_entries(entry.root) if wanted and id_of(each.key) in wanted)
    whole = tile.tiles[people][int(entry.key)]._replace(cards=tuple(map(read_card, given)))
    _, face, text = tile_exhibit(people, whole)
    caption = Message("hyper-people", people=people)
    return Preview(face, text._replace(title=whole.face.name), caption, art=tile_art(whole))


SECTION = Section(
    title=Message("edit-peoples"),
    keys=("peoples",),
    entries=lambda root: [root["peoples"][people][tile] for people in People for tile in (0, 1)],
    form=_form,
    preview=_preview,
    is_named=True,
)
