"""What lessons and rules pages have in common: texts in both languages, and positions."""

import re
import unicodedata

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Prose
from hoyuk_desktop.core.display.sprites import Layout, seat_word
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.positions import read_position
from hoyuk_desktop.games import find_game
from hoyuk_desktop.text import LANGUAGES

_LONGEST = 600


def read_prose(entry: Field, *others: str) -> Prose:
    """Reads a text in each language. It may be typed with plain apostrophes and spaces."""
    entry.only(*LANGUAGES, *others)
    texts = {name: entry[name].text(_LONGEST).replace("'", "’") for name in LANGUAGES}
    french = re.sub(" ([?!;])", "\u202f\\1", texts["fr"]).replace("« ", "«\u00a0")
    return Prose(texts | {"fr": re.sub(" ([:»])", "\u00a0\\1", french)})


def read_words(entry: Field) -> tuple[str, ...]:
    """One text, or a list of them."""
    listed = entry.items() if isinstance(entry.value, list | tuple) else [entry]
    return tuple(item.text() for item in listed)


def match_at(position: Field, game: str) -> Match:
    return read_position(Field({"game": game} | position.mapping(), position.path), find_game)


def names_on(layout: Layout) -> set[str]:
    """All that can be pointed at."""
    names = {name for zone in layout.zones for s in zone.sprites for name in (s.id, s.word)}
    return names - {""} | set(map(seat_word, range(len(layout.panels))))


def folded(text: str) -> str:
    """The text without accents, case or typography, for searching."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("’", "'"))
    return "".join(letter for letter in plain if not unicodedata.combining(letter))
