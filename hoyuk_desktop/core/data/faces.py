"""What a card or a tile is called and how it is pictured, which no rule depends on."""

import re
import unicodedata
from collections.abc import Collection, Container
from dataclasses import dataclass, field
from itertools import count

from .fields import Field
from .messages import Message, Prose
from .pictures import EMBEDDED, read_picture

#: The keys that give an entry its face.
FACE_KEYS = ("name", "picture")
LONGEST_NAME = 40
#: For all the pictures written out in one set, so that a save can carry them.
MOST_KILOBYTES_IN_ALL = 2500

_LANGUAGES = ("en", "fr")


@dataclass(frozen=True, slots=True)
class Face:
    """A name, and the name of a picture; that is empty for a card which draws itself."""

    name: Message = field(hash=False)  # cards are hashed all through a search
    picture: str = ""


def read_face(entry: Field, usual: Face, keywords: Collection[str] = ()) -> Face:
    """An entry's own `name` and `picture`, or else the usual ones.

    A name among the `keywords` stands for the usual name, which is translated.
    """
    is_own = "name" in entry and keyword(entry, keywords) is None
    return Face(
        _read_name(entry["name"]) if is_own else usual.name,
        read_picture(entry["picture"]) if "picture" in entry else usual.picture,
    )


def keyword(entry: Field, keywords: Collection[str]) -> str | None:
    """The entry's `name`, if it is one of these in any letter case."""
    name = entry.get("name", None).value
    word = name.strip().lower() if isinstance(name, str) else None
    return word if word in keywords else None


def _read_name(given: Field) -> Prose:
    """One name for all languages, or a mapping in which any language stands in for the others."""
    if not isinstance(given.value, dict):
        return plain_name(_read_text(given))
    given.only(*_LANGUAGES)
    texts = {key: _read_text(given[key]) for key in _LANGUAGES if key in given}
    if not texts and given.is_sound:
        given.report(Message("fault-blank-name"))
    return Prose(dict.fromkeys(_LANGUAGES, next(iter(texts.values()), "")) | texts)


def _read_text(given: Field) -> str:
    text = " ".join(given.text(LONGEST_NAME).split())
    if not text:
        given.report(Message("fault-blank-name"))
    return text


def plain_name(text: str) -> Prose:
    """The same name in every language."""
    return Prose(dict.fromkeys(_LANGUAGES, text))


def as_id(text: str) -> str:
    """A text as a word of a move: `Île d'Or` gives `ile-d-or`."""
    letters = unicodedata.normalize("NFKD", text).lower()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "-".join(re.findall(r"[^\W_]+", plain))[:LONGEST_NAME] or "card"


def read_id(entry: Field) -> str:
    """An entry's `id`, or else one made from its `name`, which it must have."""
    name = entry["name"].value
    if "id" in entry:
        return as_id(entry["id"].text(LONGEST_NAME))
    if isinstance(name, dict):  # many programs sort the keys of a file
        name = next((name[key] for key in _LANGUAGES if name.get(key)), "")
    return as_id(str(name)[:LONGEST_NAME])


def free_id(wanted: str, taken: Container[str]) -> str:
    """This id, or the first of `id-2`, `id-3`… that is not taken."""
    ids = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
    return next(each for each in ids if each not in taken)


def check_pictures_in_all(data: Field) -> None:
    """Refuse a set whose pictures are together too large, counting each use of one."""
    if _written_out(data.value) * 3 // 4 > 1000 * MOST_KILOBYTES_IN_ALL:
        data.report(Message("fault-pictures-in-all", most=MOST_KILOBYTES_IN_ALL))


def _written_out(value: object) -> int:
    if isinstance(value, dict | list):
        return sum(map(_written_out, value.values() if isinstance(value, dict) else value))
    return len(value) if isinstance(value, str) and value.startswith(EMBEDDED) else 0
