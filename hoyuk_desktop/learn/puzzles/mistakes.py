"""A person's costly turns, kept from reviews as puzzles. Each is a file with its own position."""

import json
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from hoyuk_desktop.core.data.documents import JSON_MEGABYTES, parse_json, read_text
from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Fault, Message
from hoyuk_desktop.core.engine.match import LONGEST_NAME, Match, Player
from hoyuk_desktop.core.engine.positions import check_version, read_position, write_position
from hoyuk_desktop.core.kit.records import replaced
from hoyuk_desktop.games import BOXES, find_game
from hoyuk_desktop.storage.disk.files import BadFile, as_bad_file, write_atomically
from hoyuk_desktop.storage.records.profiles import name_key

from ..challenge import Challenge
from ..review.analysis import elapsed_at
from ..review.judge import Verdict
from ..review.results import Review, Turn
from ..review.turns import Moves, moves_of, play_out
from ..second_try import second_try

_VERSION = 1
#: The least chance of winning that a turn must have cost.
_LEAST_LOSS = 0.02
#: For each game. The oldest make room.
_MOST_KEPT = 60


class Mistake(NamedTuple):
    """One turn, with all that is needed to try it again once its game is gone."""

    game: str
    round: int
    #: The name of each seat, and the seat that played the turn.
    names: tuple[str, ...]
    seat: int
    #: The day of the review, as `2030-12-31`.
    day: str
    played: Moves
    #: As in the review's verdict.
    better: Moves
    fork: int
    loss: float
    error: float
    #: The share of the game that had been played.
    elapsed: float
    position: Data
    is_solved: bool = False

    @property
    def player(self) -> str:
        return self.names[self.seat]

    @property
    def file_name(self) -> str:
        digest = sha256(json.dumps([self.position, self.played]).encode()).hexdigest()
        return f"{self.game}-{digest[:16]}.json"

    @property
    def turn(self) -> Turn:
        verdict = Verdict(self.loss, self.error, self.better, self.fork)
        return Turn(self.round, self.seat, range(len(self.played)), verdict=verdict)

    def challenge(self) -> Challenge:
        """Raises `Fault` if its position or its moves can no longer be played."""
        match = read_position(Field(self.position, "position"), find_game)
        Field(self.names, "names").items(len(match.players), len(match.players))
        match.players = tuple(map(Player, self.names))
        rules = match.game.rules
        is_sound = match.to_act == self.seat and self.error > 0
        for moves in (self.played, self.better):
            is_sound &= len(list(play_out(rules, match.start, moves))) == len(moves) > self.fork
        if not is_sound:
            raise Fault(Message("puzzle-unplayable"))
        for move in self.played:
            match.play(move)
        return second_try(match, self.turn, self.elapsed)


def mistakes_of(match: Match, review: Review, day: str) -> Iterator[Mistake]:
    """The costliest turns of the seats that only people have played."""
    names = tuple(player.name for player in match.players)
    taken_over = {takeover.seat for takeover in match.takeovers}
    for seat, player in enumerate(match.players):
        for index in () if player.bot or seat in taken_over else review.costliest(seat):
            turn = review.turns[index]
            if turn.verdict and turn.loss >= _LEAST_LOSS:
                yield Mistake(
                    game=match.game.box.id,
                    round=turn.round,
                    names=names,
                    seat=seat,
                    day=day,
                    played=moves_of(match, turn.moves),
                    better=turn.better,
                    fork=turn.fork,
                    loss=turn.loss,
                    error=turn.verdict.error,
                    elapsed=elapsed_at(match, turn.moves.start),
                    position=write_position(match, match.state_before(turn.moves.start)),
                )


class MistakeBook:
    """The folder of mistakes. A method that changes it raises `OSError`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def of(self, game: str) -> list[Mistake]:
        """A game's mistakes, the latest first. A file that cannot be read is passed over."""
        found = []
        for path in self.folder.glob(f"{game}-*.json"):
            with suppress(BadFile):
                if (mistake := _read(path)).file_name == path.name:
                    found.append(mistake)
        return sorted(found, key=lambda each: (each.day, each.loss), reverse=True)

    def add(self, mistake: Mistake) -> None:
        """One that is there already stays as it is."""
        if not self.path(mistake).exists():
            for old in self.of(mistake.game)[_MOST_KEPT - 1 :]:
                self.remove(old)
            self.write(mistake)

    def write(self, mistake: Mistake) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        data = {"version": _VERSION, **mistake._asdict()}
        write_atomically(self.path(mistake), json.dumps(data).encode())

    def remove(self, mistake: Mistake) -> None:
        self.path(mistake).unlink(missing_ok=True)

    def rename(self, old: str, new: str) -> None:
        """Gives a player's mistakes to another name. With no name, they are removed."""
        for mistake in (each for game in BOXES for each in self.of(game)):
            if name_key(mistake.player) != name_key(old):
                continue
            if new:
                self.write(mistake._replace(names=replaced(mistake.names, mistake.seat, new)))
            else:
                self.remove(mistake)

    def path(self, mistake: Mistake) -> Path:
        return self.folder / mistake.file_name


def _read(path: Path) -> Mistake:
    with as_bad_file(path):
        data = parse_json(read_text(path, JSON_MEGABYTES))
        check_version(data["version"], _VERSION)
        names = tuple(name.text(LONGEST_NAME) for name in data["names"].items(1))
        played, better = (
            tuple(m.text() for m in data[key].items()) for key in ("played", "better")
        )
        return Mistake(
            game=data["game"].choice(BOXES),
            round=data["round"].integer(),
            names=names,
            seat=data["seat"].integer(0, len(names) - 1),
            day=data["day"].text(10),
            played=played,
            better=better,
            fork=data["fork"].integer(),
            loss=data["loss"].decimal(),
            error=data["error"].decimal(),
            elapsed=data["elapsed"].decimal(),
            position=data["position"].mapping(),
            is_solved=data["is_solved"].flag(),
        )
