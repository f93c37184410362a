"""The technology cards in the editor."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.editing import forms
from hoyuk_desktop.core.editing.forms import Option, Pick, Row, number_row
from hoyuk_desktop.core.editing.nodes import Node, free_key, read_alone
from hoyuk_desktop.core.editing.sections import Preview, Section, flagged
from hoyuk_desktop.core.engine.events import Event

from ..box import BOX
from ..rules.model.components import SHUFFLE, Card, read_components
from ..rules.model.events import Bought
from ..table.art import art
from ..table.gallery import card_exhibit
from ..terms import PREY, TOOLS, Kind

_KINDS = tuple(kind for kind in Kind if kind is not Kind.SHUFFLE)


def _rank(entry: Node) -> int:
    return int(entry.key) if entry.key.isdecimal() else 0


def entries(root: Node) -> list[Node]:
    return sorted(root["cards"].children, key=_rank)


def read_card(entry: Node) -> Card:
    """The card as the game would read it, whatever the rest of the set."""
    players = BOX.players[0]
    alone = {"cards": {"1": entry.value}, "tables": {str(players): {"market": 2}}}
    preset = read_alone(read_components, alone).presets[players]
    card = next(iter((*preset.herbs, *preset.cards)), SHUFFLE)
    return card._replace(rank=_rank(entry))


def _mentions(entry: Node) -> list[Node]:
    """Where the tables name a card."""
    tables = entry.root["tables"].children
    ranks = (rank for table in tables for rank in (*table["without"].items, table["on_top"]))
    return [rank for rank in ranks if rank.word == entry.key]


def _forget(entry: Node) -> None:
    for mention in reversed(_mentions(entry)):
        mention.remove()


def _form(entry: Node) -> Iterator[Row]:
    def set_rank(rank: str) -> Node:
        for mention in _mentions(entry):
            mention.set(int(rank))
        return entry.rekey(rank)

    def set_kind(new: str) -> None:
        entry["kind"].set(new)
        entry["price"].set(None if new == Kind.HERBS else entry["price"].value or 3)
        entry["takes"].set((entry["takes"].value or [1]) if new in PREY else None)
        has_crops = new in TOOLS and new not in PREY
        entry["crops"].set((entry["crops"].value or 1) if has_crops else None)
        if new == Kind.HERBS:
            _forget(entry)

    kind, name = entry["kind"].word, Message("edit-kind")
    kinds = tuple(Option(each, Message("card-name", kind=each), art(each)) for each in _KINDS)
    yield Row(name, entry["kind"], (Pick(name, kind, kinds, set_kind),))
    taken = {each.key for each in entry.parent.children} - {entry.key}
    ranks = forms.numbers(rank for rank in range(1, SHUFFLE.rank) if str(rank) not in taken)
    yield Row(Message("edit-rank"), None, (Pick(Message("edit-rank"), entry.key, ranks, set_rank),))
    if kind != Kind.HERBS:
        yield number_row(Message("edit-price"), entry["price"], 1, 99)
    if kind in PREY:
        hint = Message("edit-takes-about")
        yield forms.numbers_row(Message("edit-takes"), entry["takes"], (1, 30), (1, 5), hint)
    elif kind in TOOLS:
        yield number_row(Message("edit-crops"), entry["crops"], 1, 99)


def _preview(entry: Node) -> Preview:
    card = read_card(entry)
    worth = entry.root["foods"][PREY[card.kind]]["worth"].number(1) if card.kind in PREY else 1
    _, face, text = card_exhibit(card, worth)
    return Preview(face, text, art=card.face.picture)


def _add(root: Node, _: Node | None, data: Data) -> Node:
    card = root["cards"][free_key(root["cards"].children)]
    card.set(data)
    return card


def _remove(entry: Node) -> None:
    _forget(entry)
    entry.remove()


def uses(event: Event) -> Iterator[str]:
    if isinstance(event, Bought):
        yield event.card.id


SECTION = Section(
    title=Message("edit-cards"),
    keys=("cards",),
    entries=entries,
    form=_form,
    preview=_preview,
    stand_ins=flagged(),
    is_named=True,
    blank={"kind": Kind.BASKET, "price": 3, "takes": [1]},
    add=_add,
    remove=_remove,
    tag=lambda entry: "" if entry["kind"].word == Kind.HERBS else entry.key,
)
