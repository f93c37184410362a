"""The technology cards and the base technologies in the editor."""

from collections.abc import Iterator
from dataclasses import replace

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.editing import forms
from hoyuk_desktop.core.editing.forms import Pick, Row, number_row
from hoyuk_desktop.core.editing.nodes import Node, free_key, read_alone, read_leniently
from hoyuk_desktop.core.editing.sections import Preview, Section, flagged

from ..rules.model.card_faces import card_id
from ..rules.model.components import Card, read_components
from ..rules.model.effects import Gain, read_line
from ..rules.model.state import State
from ..table.gallery import base_line_exhibit, card_exhibit
from ..terms import CARDS_SHOWN, DECKS, FAMILIES, Colour
from .effects import line_rows


def card_entries(root: Node) -> list[Node]:
    return [card for deck in DECKS for card in root["cards"][str(deck)].children]


def id_of(word: str) -> str:
    return read_leniently(card_id, word)


def read_card(entry: Node) -> Card:
    """The card as the game would read it. One without a name is called after its place."""
    alone = {"cards": {entry.parent.key: {entry.key: entry.value}}}
    (card,) = read_alone(read_components, alone).cards.values()
    if card.face.name.code != "card-unnamed":
        return card
    name = Message("card-unnamed", number=f"{card.deck}.{entry.position + 1}")
    face = replace(card.face, name=name)
    return card._replace(face=face, line=card.line._replace(face=face))


def _card_form(entry: Node) -> Iterator[Row]:
    def set_deck(deck: str) -> Node:
        card, moved = entry.value, entry.root["cards"][deck][entry.key]
        if deck != entry.parent.key and not moved.exists:
            entry.remove()
            moved.set(card)
        return moved

    name = Message("edit-deck")
    yield Row(name, None, (Pick(name, entry.parent.key, forms.numbers(DECKS), set_deck),))
    yield number_row(Message("edit-card-gems"), entry["gems"], 0, 9)
    yield from line_rows(entry)


def _card_preview(entry: Node) -> Preview:
    card = read_card(entry)
    _, face, text = card_exhibit(card)
    return Preview(face, text, Message("edit-deck-number", number=card.deck), art=card.face.picture)


def _add_card(root: Node, beside: Node | None, data: Data) -> Node:
    deck = beside.parent if beside else root["cards"][str(DECKS[0])]
    card = deck[free_key(card_entries(root))]
    card.set(data)
    return card


def _remove_card(entry: Node) -> None:
    """The peoples' tiles that gave the card no longer do."""
    for people in entry.root["peoples"].children:
        for tile in people.items:
            for given in reversed(tile["cards"].items):
                if id_of(given.word) == id_of(entry.key):
                    given.remove()
    entry.remove()


def _is_dealt_first(state: State, tag: str) -> bool:
    return any(card and card.id == tag for deck in state.decks for card in deck[:CARDS_SHOWN])


CARDS = Section(
    title=Message("edit-cards"),
    keys=("cards",),
    entries=card_entries,
    form=_card_form,
    preview=_card_preview,
    stand_ins=flagged(),
    is_named=True,
    blank={"gems": 2, "slots": [Colour.ANY], "gain": {Gain.MOVE: 1}},
    add=_add_card,
    remove=_remove_card,
    tag=lambda entry: id_of(entry.key),
    opens_with=_is_dealt_first,
)


def _line_id(entry: Node) -> str:
    return f"{entry.parent.key}-{int(entry.key) + 1}"


def _base_preview(entry: Node) -> Preview:
    line = read_leniently(lambda given: read_line(given, _line_id(entry)), entry.value)
    _, face, text = base_line_exhibit(line._replace(twin=line.id))
    return Preview(face, text, Message("edit-line-number", number=int(entry.key) + 1))


BASE = Section(
    title=Message("edit-base"),
    keys=("base",),
    entries=lambda root: [root["base"][family][line] for family in FAMILIES for line in (0, 1)],
    form=line_rows,
    preview=_base_preview,
    stand_ins=flagged(),
    tag=_line_id,
)
