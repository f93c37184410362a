"""Messages in words, in the user's language."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from functools import cache
from locale import LC_CTYPE, setlocale

from hoyuk_desktop.core.data.messages import Message, Param, Prose, Who
from hoyuk_desktop.core.data.shipped import shipped

from .catalogue import Catalogue

#: Each language, under its own name.
LANGUAGES = {"en": "English", "fr": "Français"}


def language_of(locale: str) -> str:
    """The language to speak under a locale such as `fr_CA.UTF-8`."""
    language = re.split("[-_.@:]", locale.lower())[0].replace("french", "fr")  # as Windows says
    return language if language in LANGUAGES else "en"


def system_language() -> str:
    """The language of a terminal. The window asks Qt, which also knows the desktop's."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return language_of(value)
    return language_of(setlocale(LC_CTYPE))


class Translator:
    """Speaks one language, about one game and its players."""

    def __init__(self, language: str, game: str = "", names: Sequence[Message] = ()) -> None:
        if not isinstance(language, str) or language not in LANGUAGES:
            raise ValueError(f"language: expected one of {', '.join(LANGUAGES)}, not {language!r}")
        self.language = language
        self._catalogue = _catalogue(language, game)
        self._names = names

    def __call__(self, message: Message | str, /, **params: Param) -> str:
        """A message in words. A code and its parameters can stand for the message."""
        if isinstance(message, Prose):
            return str(message.params[self.language])
        if isinstance(message, Message):
            params, message = message.params, message.code
        values = {name: self._value(value) for name, value in params.items()}
        return self._catalogue.say(message, values)

    def about(self, game: str, names: Sequence[Message]) -> Translator:
        return Translator(self.language, game, names)

    def name(self, seat: int) -> str:
        return self(self._names[seat])

    def _value(self, value: Param) -> int | str:
        if isinstance(value, Who):
            return self.name(value.seat)
        if isinstance(value, Message):
            return self(value)
        if isinstance(value, tuple):
            *others, last = [str(self._value(item)) for item in value] or [""]
            return self("list", others=", ".join(others), last=last) if others else last
        return value


@cache
def _catalogue(language: str, game: str) -> Catalogue:
    """The app's messages, what each game's box says, and all the messages of one game."""
    folder = shipped("i18n", language)
    files = {*folder.glob("*.ftl"), *folder.glob("*/box.ftl")}
    if game:
        files.update(folder.glob(f"{game}/*.ftl"))
    return Catalogue(language, sorted(files))
