"""Messages in no language: a Fluent id and its parameters."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self, TypeAlias

Seat: TypeAlias = int
#: The words of a move chosen so far.
Words: TypeAlias = tuple[str, ...]


class Who(NamedTuple):
    """A parameter that stands for the name of the player at a seat."""

    seat: Seat


class Message:
    """An untranslated sentence: the id of a Fluent message (`code`) and its parameters."""

    __slots__ = ("code", "params")

    def __init__(self, code: str, /, **params: Param) -> None:
        self.code = code
        self.params = params

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.params) == (other.code, other.params)

    def __hash__(self) -> int:
        return hash((self.code, frozenset(self.params.items())))

    def naming(self, names: Sequence[Message]) -> Message:
        """The message with its players' names in it, to be read away from the table."""
        params = self.params.items()
        return Message(
            self.code, **{k: names[v.seat] if isinstance(v, Who) else v for k, v in params}
        )

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.code!r}, **{self.params!r})"


#: A plain tuple is written out as a list: "Maya, Tom and Inès".
Param: TypeAlias = "int | str | Who | Message | tuple[Param, ...]"


class Either(tuple[Param, ...]):
    """A parameter that is written out as alternatives: "1, 3 or 5"."""

    __slots__ = ()


class Refusal(Message):
    """Why a move is illegal. `culprits` are the move words of the pieces to highlight."""

    __slots__ = ("culprits",)

    def __init__(self, code: str, /, **params: Param) -> None:
        super().__init__(code, **params)
        self.culprits: tuple[str, ...] = ()

    def with_culprits(self, words: tuple[str, ...]) -> Self:
        """Set the culprits, and return this refusal."""
        self.culprits = words
        return self


class Prose(Message):
    """A text that comes with its own translations, from a lesson, a rules page or a card."""

    __slots__ = ()

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.code, self.params = "", dict(texts)


class Template(Message):
    """A `Prose` in which each `{name}` stands for a parameter."""

    __slots__ = ()

    def __init__(self, prose: Message, figures: Mapping[str, Param]) -> None:
        self.code, self.params = "", {**figures, "": prose}


def not_a_move() -> Refusal:
    """The refusal for words that spell no move of the game."""
    return Refusal("not-a-move")


def unfinished() -> Refusal:
    """The refusal for words that only begin a legal move."""
    return Refusal("unfinished-move")


class Fault(Exception):
    """An error in data from outside, with a message that can be translated."""

    def __init__(self, message: Message, game: str = "") -> None:
        super().__init__(message)
        self.message = message
        #: The game whose own messages are needed to word it, if any.
        self.game = game
