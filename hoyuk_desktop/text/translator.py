"""Turns messages into text, in the user's language."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from locale import LC_CTYPE, setlocale

from hoyuk_desktop.core.data.messages import Either, Message, Param, Prose, Template, Who
from hoyuk_desktop.core.data.shipped import shipped

from .bidi import isolate
from .catalogue import Catalogue

#: Each language, under its own name.
LANGUAGES = {"en": "English", "fr": "Français"}
#: Fluent gives up on a whole message if one placeable exceeds 2,500 characters.
_LONGEST_PARAMETER = 2000


def language_of(*locales: str) -> str:
    """The first language that we speak among some locales, such as `fr_CA.UTF-8`, or English."""
    names = (re.split("[-_.@]", locale.lower())[0] for locale in locales)
    languages = (name.replace("french", "fr") for name in names)  # as Windows says
    return next((language for language in languages if language in LANGUAGES), "en")


def system_language() -> str:
    """The language of a terminal. The window asks Qt, which also knows the desktop's."""
    values = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, values), None) or setlocale(LC_CTYPE)
    return language_of(*os.environ.get("LANGUAGE", "").split(":"), locale)


class Translator:
    """Formats messages in one language, with one game's messages and its players' names."""

    def __init__(self, language: str, game: str = "", names: Sequence[Message] = ()) -> None:
        if not isinstance(language, str) or language not in LANGUAGES:
            raise ValueError(f"language: expected one of {', '.join(LANGUAGES)}, not {language!r}")
        self.language = language
        self._catalogue = _catalogue(language, game)
        self._names = names

    def __call__(self, message: Message | str, /, **params: Param) -> str:
        """Format a message, given as a `Message` or as a code and its parameters."""
        if isinstance(message, Prose):
            return isolate(str(message.params[self.language]))
        if isinstance(message, Template):
            figures = {name: self._value(value) for name, value in message.params.items()}
            return str(figures[""]).format_map(figures)
        if isinstance(message, Message):
            params, message = message.params, message.code
        values = {name: _shorten(self._value(value)) for name, value in params.items()}
        return self._catalogue.format(message, values)

    def about(self, game: str, names: Sequence[Message]) -> Translator:
        """A translator in the same language, for a game between these players."""
        return Translator(self.language, game, names)

    def preload(self) -> Iterator[object]:
        """Parse ahead of need the messages that have not been used yet, a few at each step."""
        return self._catalogue.preload()

    def name(self, seat: int) -> str:
        """The name of the player at a seat."""
        return self(self._names[seat])

    def _value(self, value: Param) -> int | str:
        if isinstance(value, Who):
            return self.name(value.seat)
        if isinstance(value, Message):
            return self(value)
        if isinstance(value, tuple):
            *others, last = [str(self._value(item)) for item in value] or [""]
            if others and isinstance(value, Either):
                return self("list-or", others=", ".join(others), last=last)
            return self("list", others=", ".join(others), last=last) if others else last
        return isolate(value) if isinstance(value, str) else value


def _shorten(value: int | str) -> int | str:
    if isinstance(value, str) and len(value) > _LONGEST_PARAMETER:
        return f"{value[:_LONGEST_PARAMETER]}…"
    return value


@cache
def _catalogue(language: str, game: str) -> Catalogue:
    """The app's messages, what each game's box says, and all the messages of one game."""
    folder = shipped("i18n", language)
    own = sorted(folder.glob(f"{game}/*.ftl")) if game else ()
    return Catalogue(language, [*sorted(folder.glob("*.ftl")), *folder.glob("*/box.ftl"), *own])
