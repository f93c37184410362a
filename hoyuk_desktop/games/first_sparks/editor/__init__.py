"""The components of The First Sparks, as the editor lists, draws and changes them."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.editing.forms import Row, number_row
from hoyuk_desktop.core.editing.nodes import Node
from hoyuk_desktop.core.editing.sections import Editor, Figure, figures_section

from ..table.art import art
from ..terms import FOODS, LAST_ROUND
from . import cards, tables, tiles


def _foods_form(entry: Node) -> Iterator[Row]:
    for food in FOODS:
        name, supply = Message("food-name", food=food), entry[food]
        yield number_row(Message("edit-worth", food=name), supply["worth"], 1, 9)
        yield number_row(Message("edit-tokens"), supply["tokens"], 1, 30)
        yield number_row(Message("edit-opening"), supply["opening"], 0, 30)


def _food_form(entry: Node) -> Iterator[Row]:
    yield number_row(Message("edit-starting-food"), entry, 0, 99)


_FIGURES = {
    "starting_food": Figure(Message("edit-starting-food"), art("food"), _food_form),
    "foods": Figure(Message("edit-foods"), art("food-mammoths"), _foods_form),
}

EDITOR = Editor(
    sections=(cards.SECTION, tiles.SECTION, tables.SECTION, figures_section(_FIGURES)),
    follow=tables.follow_spaces,
    uses=cards.uses,
    last_round=LAST_ROUND,
)
