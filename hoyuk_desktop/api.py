"""The Python API. A program that follows `docs/api.md` keeps working from release to release.

It is broken only where users gain, and the changelog then gives the upgrade step.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Fault, Message
from hoyuk_desktop.core.engine import deal_codes, positions
from hoyuk_desktop.core.engine import match as engine
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES, find_game, load_game
from hoyuk_desktop.storage import saves
from hoyuk_desktop.storage.disk.files import BadFile, as_bad_file
from hoyuk_desktop.text import Translator

__all__ = [
    "BadFile",
    "IllegalMove",
    "Match",
    "Refusal",
    "load_match",
    "match_from_code",
    "match_from_position",
    "new_match",
    "suggest",
]


class Refusal:
    """Why a move is illegal. `code` is stable; the sentence may be reworded."""

    def __init__(self, message: Message, game: str) -> None:
        self.code = message.code
        self._message = message
        self._game = game

    def text(self, language: str = "en") -> str:
        """The reason as a sentence, in `"en"` or `"fr"`."""
        return Translator(language, self._game)(self._message)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Refusal) and self._message == other._message

    def __hash__(self) -> int:
        return hash(self._message)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Refusal {self.code}>"


class IllegalMove(ValueError):
    """A refused move. Nothing has changed."""

    def __init__(self, move: str, refusal: Refusal) -> None:
        super().__init__(move, refusal)
        self.move = move
        self.refusal = refusal

    def __str__(self) -> str:
        return f"{self.move!r}: {self.refusal}"


class Match:
    """A game being played, made by `new_match`, `load_match` or a `match_from_…` function."""

    def __init__(self, match: engine.Match) -> None:
        self._match = match

    @property
    def to_act(self) -> int | None:
        """The seat that must move, or None once the game is over."""
        return self._match.to_act

    @property
    def is_over(self) -> bool:
        return self._match.to_act is None

    @property
    def deal_code(self) -> str | None:
        """What `match_from_code` needs to deal this game again. It gives away every secret.

        None for a match that did not begin with a deal of the shipped components.
        """
        return deal_codes.deal_code(self._match)

    def legal_moves(self) -> list[str]:
        """The moves that the seat to act may play, in a stable order."""
        return self._match.legal_moves.copy()

    def why_not(self, move: str) -> Refusal | None:
        """Why a move is illegal, or None for a legal one."""
        refusal = self._match.why_not(move)
        return self._public(refusal) if refusal else None

    def play(self, move: str) -> None:
        """Play exactly this one move, or raise `IllegalMove`."""
        try:
            self._match.play(move)
        except engine.Refused as refused:
            raise IllegalMove(move, self._public(refused.refusal)) from None

    def stop(self) -> None:
        """End the game with a count as things stand, or raise `IllegalMove`. Undo takes it back."""
        try:
            self._match.stop()
        except engine.Refused as refused:
            raise IllegalMove(engine.STOP, self._public(refused.refusal)) from None

    def undo(self) -> None:
        """Take back one move, if there is one."""
        self._match.undo()

    def redo(self) -> None:
        """Play again the move last taken back, if there is one."""
        self._match.redo()

    def scores(self) -> list[int]:
        """The points of each seat so far."""
        return self._match.game.rules.totals(self._match.state)

    def winners(self) -> list[int]:
        """The seats that won: none until the end, and several in a draw."""
        return self._match.game.rules.winners(self._match.state)

    def position(self) -> dict[str, Any]:
        """The whole position as JSON-ready data, secrets included."""
        return positions.write_position(self._match, self._match.state)

    def view(self, seat: int) -> dict[str, Any]:
        """The position with None in place of all that this seat does not know."""
        match = self._match
        with _as_value_error():
            seat = Field(seat, "seat").integer(0, len(match.players) - 1)
        return positions.write_position(match, match.game.rules.view(match.state, seat))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a `.hoyuk` file, or raise `OSError` and leave any older file as it was."""
        saves.save(_path(path), self._match)

    def _public(self, refusal: Message) -> Refusal:
        match = self._match
        return Refusal(refusal.naming(engine.names_of(match.players)), match.game.box.id)


@contextmanager
def _as_value_error(prefix: str = "") -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise ValueError(prefix + Translator("en")(fault.message)) from None


def _seed(seed: int | None) -> int:
    if seed is None:
        return positions.new_seed()
    if type(seed) is not int:
        raise ValueError(f"seed: expected a whole number, not {seed!r}")
    return seed


def _seats(names: Sequence[str] | None, count: int) -> list[engine.Player]:
    listed = Field([""] * count if names is None else names, "names").items(count, count)
    return [engine.Player(name.text(engine.LONGEST_NAME)) for name in listed]


def _path(path: str | os.PathLike[str]) -> Path:
    with suppress(TypeError, UnicodeError):
        if b"\0" not in os.fsencode(path):
            return Path(path)
    raise ValueError(f"path: expected the name of a file, not {path!r}")


def new_match(
    game: str,
    players: int = 2,
    seed: int | None = None,
    *,
    names: Sequence[str] | None = None,
    **options: object,
) -> Match:
    """Begin a game. A bad argument raises a `ValueError` that names it."""
    with _as_value_error():
        rules = find_game(Field(game, "game"))
        count = rules.box.read_players(Field(players, "players"))
        return Match(positions.begin_match(rules, options, _seats(names, count), _seed(seed)))


def match_from_code(code: str, *, names: Sequence[str] | None = None) -> Match:
    """Begin the game that a deal code stands for. A mistyped code raises `ValueError`."""
    if not isinstance(code, str):
        raise ValueError(f"code: expected a deal code, not {code!r}")
    with _as_value_error("code: "):
        box, count, options, seed = deal_codes.read_code(code, BOXES.values())
    with _as_value_error():
        return Match(positions.begin_match(load_game(box.id), options, _seats(names, count), seed))


def load_match(path: str | os.PathLike[str]) -> Match:
    """Open a `.hoyuk` file, or raise `BadFile`."""
    return Match(saves.load(_path(path)).match)


def match_from_position(position: dict[str, Any]) -> Match:
    """Go on from data like that of `Match.position`, or raise `BadFile`."""
    with as_bad_file(None):
        return Match(positions.read_position(Field(position), find_game))


def suggest(
    match: Match,
    level: str = "easy",
    seconds: float | None = None,
    seed: int | None = None,
    steps: int | None = None,
) -> str:
    """A computer player's move. With a seed and `steps`, it is always the same."""
    from hoyuk_desktop.bots import Budget, choose_move

    if not isinstance(match, Match):
        raise ValueError(f"match: expected a Match, not {match!r}")
    with _as_value_error():
        level = Field(level, "level").choice(engine.BOT_LEVELS)
        steps = None if steps is None else Field(steps, "steps").integer(1, 10**12)
    if seconds is not None and not (isinstance(seconds, int | float) and seconds > 0):
        raise ValueError(f"seconds: expected a number above 0, not {seconds!r}")
    game, state, seat = match._match.game, match._match.state, match.to_act
    if seat is None:
        raise ValueError("match: the game is over")
    rng = Rng.stream(_seed(seed), "suggest")
    return choose_move(
        game, game.rules.view(state, seat), level, rng, Budget(seconds, steps).within(match._match)
    )
