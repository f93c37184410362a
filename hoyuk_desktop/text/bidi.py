"""Keeps right-to-left text from reordering the sentence round it (Unicode's UAX #9)."""

import re
from unicodedata import bidirectional

_FIRST_STRONG_ISOLATE, _POP_ISOLATE = "\u2068", "\u2069"
_ISOLATED = re.compile(f"{_FIRST_STRONG_ISOLATE}[^{_POP_ISOLATE}]*{_POP_ISOLATE}")
#: The bidirectional classes of right-to-left letters and digits, and of embeddings and overrides.
_REORDERING = frozenset(("R", "AL", "AN", "RLE", "RLO", "RLI", "LRE", "LRO"))


def isolate(text: str) -> str:
    """Wrap a text in isolate marks if it could reorder its neighbours. Others are unchanged."""
    if text.isascii() or _REORDERING.isdisjoint(map(bidirectional, _ISOLATED.sub("", text))):
        return text
    return f"{_FIRST_STRONG_ISOLATE}{text}{_POP_ISOLATE}"
