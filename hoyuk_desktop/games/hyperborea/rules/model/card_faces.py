"""A technology's id, name and picture. It has one of ours only if it does what ours does."""

import re
from functools import cache

from hoyuk_desktop.core.data.documents import shipped_components
from hoyuk_desktop.core.data.faces import LONGEST_NAME, Face, as_id, plain_name, read_face
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Message

from ...terms import FAMILIES
from .effects import Line, read_line

#: Our cards as earlier releases had them, which their saves still carry.
_EARLIER = {
    "prisms": {"slots": ["any", "any"], "gain": {"convert": 1}},
    "clockwork": {"slots": ["orange"], "gain": {"refresh": 2, "draw": 2}},
    "rebirth": {"slots": ["grey", "any"], "gain": {"warrior": 1, "refresh": 1, "draw": 1}},
    "aqueducts": {"slots": ["orange"], "dawn": {"step": 1}},
    "printing": {"slots": ["orange"], "bonus": {"step": {"step": 1}}},
    "spies": {"slots": ["blue", "any"], "gain": {"spy": 1}},
}
#: The ids with which a card's line or its slots would take the word of something else.
_TAKEN = re.compile(
    rf"people|power|tile|(cube|card|warrior|marker|track)(-.*)?|({'|'.join(FAMILIES)})-[12].*"
)


def card_id(key: Field) -> str:
    """The id of the card that a file lists under this key."""
    wanted = as_id(key.text(LONGEST_NAME))
    return f"own-{wanted}" if _TAKEN.fullmatch(wanted) else wanted


def card_face(key: Field, entry: Field, line: Line, number: str) -> Face:
    """A card's own face. What it lacks comes from our card, or from its key, number and effect."""
    ours = _our_lines().get(line.id, [])
    if any(_does_the_same(line, other) for other in ours):
        usual = Face(Message("card-name", card=line.id), f"hyperborea/card-{line.id}")
    else:
        words = str(key.value).replace("-", " ").replace("_", " ").strip()
        is_named = not ours and any(map(str.isalpha, words))
        name = plain_name(words[:1].upper() + words[1:]) if is_named else None
        usual = Face(name or Message("card-unnamed", number=number), "hyperborea/crystal")
    return read_face(entry, usual)


def _does_the_same(one: Line, other: Line) -> bool:
    def deeds(line: Line) -> object:
        options = [sorted(gains) for gains in line.effect.options]  # a file's keys may be sorted
        return line.mode, line.trigger, options, line.effect.price, line.effect.rivals

    return deeds(one) == deeds(other)


@cache
def _our_lines() -> dict[str, list[Line]]:
    lines: dict[str, list[Line]] = {}
    decks = [deck for _, deck in shipped_components("hyperborea")["cards"].entries()]
    for deck in (*decks, Field(_EARLIER)):
        for key, entry in deck.entries():
            lines.setdefault(key.text(), []).append(read_line(entry, key.text(), "gems"))
    return lines
