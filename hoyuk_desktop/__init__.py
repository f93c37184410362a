"""Höyük Desktop. The names exported here are the public API; all else is internal."""

from hoyuk_desktop.api import (
    BadFile,
    IllegalMove,
    Match,
    Refusal,
    load_match,
    match_from_code,
    match_from_position,
    new_match,
    suggest,
)
from hoyuk_desktop.core.version import __version__

__all__ = [
    "BadFile",
    "IllegalMove",
    "Match",
    "Refusal",
    "__version__",
    "load_match",
    "match_from_code",
    "match_from_position",
    "new_match",
    "suggest",
]
