"""Stand-ins, which a file may mark by whole sections."""

from hoyuk_desktop.core.editing.nodes import Node

from . import hexes, technologies, tokens


def spell_out(root: Node) -> None:
    """Gives each card, hex and token of a listed section its own mark."""
    for section in (technologies.CARDS, hexes.SECTION, tokens.SECTION):
        for entry in section.entries(root):
            if entry.keys[0] in root["stand_ins"].words and isinstance(entry.value, dict):
                entry["stand_in"].set(True)
        for listed in reversed(root["stand_ins"].items):
            if listed.word in section.keys:
                listed.remove()
    if root["stand_ins"].value == []:
        root["stand_ins"].remove()
