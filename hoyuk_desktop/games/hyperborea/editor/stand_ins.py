"""Stand-ins among the hexes and the tokens, which a file marks by whole sections."""

from hoyuk_desktop.core.data.documents import shipped_components
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.editing import forms
from hoyuk_desktop.core.editing.nodes import Node
from hoyuk_desktop.core.editing.sections import StandIns

from ..box import BOX


def _is_ours(entry: Node) -> bool:
    """Whether it is our own in that place; or in any, once its list has grown or shrunk."""
    ours = Node(shipped_components(BOX.id).mapping(), entry.keys)
    if len(ours.parent.items) == len(entry.parent.items):
        return bool(ours.value == entry.value)
    return entry.value in (each.value for each in ours.parent.items)


def _is_stand_in(entry: Node) -> bool:
    return entry.keys[0] in entry.root["stand_ins"].words and _is_ours(entry)


def _mark(entry: Node, is_stand_in: bool) -> None:
    listed, section = entry.root["stand_ins"], str(entry.keys[0])
    if (section in listed.words) != is_stand_in:
        forms.toggle(listed, section)


#: In a listed section, all that is still as we made it.
BY_SECTION = StandIns(
    _is_stand_in, _mark, _is_ours, Message("edit-rest-entered"), is_own_mark=False
)


def spell_out(root: Node) -> None:
    """Gives each card its own mark."""
    if "cards" in root["stand_ins"].words:
        forms.toggle(root["stand_ins"], "cards")
        for deck in root["cards"].children:
            for card in deck.children:
                if isinstance(card.value, dict):
                    card["stand_in"].set(True)


def follow(root: Node) -> None:
    """Takes a section off the list once nothing of ours is left in it."""
    for listed in reversed(root["stand_ins"].items):
        section = root[listed.word]
        entries = section.items or [entry for group in section.children for entry in group.items]
        if not any(map(_is_ours, entries)):
            listed.remove()
