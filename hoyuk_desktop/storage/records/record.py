"""What is kept of a finished game."""

import json
from hashlib import sha256
from typing import NamedTuple

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.core.engine.match import Match, Player, names_of
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.saves import game_id


class SeatResult(NamedTuple):
    """How one seat fared."""

    #: The id of its `Profile`; None for a computer, an unnamed person or a removed player.
    player: int | None
    name: str
    bot: str
    score: int
    #: From 1. Tied seats share one, and those who resigned come last.
    place: int
    won: bool
    resigned: bool
    #: Whether it passed between a person and the computer, or from one level to another.
    changed_hands: bool
    seconds: int
    hints: int
    undone_reveals: int

    @property
    def was_aided(self) -> bool:
        return bool(self.hints or self.undone_reveals or self.changed_hands)


class Record(NamedTuple):
    """One finished game."""

    #: The game's id and a digest of its last position, so that no ending is recorded twice.
    game_id: str
    ending: str
    game: str
    #: In seconds since 1970.
    ended: float
    options_json: str
    #: Whether it went on from another game's position, or from its own undone end.
    is_branch: bool
    is_stopped: bool
    is_struck: bool
    seats: tuple[SeatResult, ...]

    @property
    def box(self) -> Box:
        return BOXES[self.game]

    @property
    def options(self) -> Data:
        return self.box.read_options(Field(json.loads(self.options_json)), len(self.seats))

    @property
    def counts(self) -> bool:
        return not (self.is_branch or self.is_struck)

    @property
    def names(self) -> tuple[Message, ...]:
        return names_of([Player(seat.name, seat.bot) for seat in self.seats])

    @property
    def winners(self) -> list[Seat]:
        return [index for index, seat in enumerate(self.seats) if seat.won]


def record_of(match: Match, ended: float, is_stopped: bool) -> Record:
    """The record of a finished match, of whose history only the takeovers are read."""
    rules, end, resigned = match.game.rules, match.state, match.resigned
    totals, winners = rules.totals(end), match.winners
    ranks = [
        (0,) if seat in resigned else (1, seat in winners, total, rules.tie_rank(end, seat))
        for seat, total in enumerate(totals)
    ]

    def result(seat: Seat) -> SeatResult:
        player, usage = match.players[seat], match.usage[seat]
        takeovers = [t for t in match.takeovers if t.seat == seat and (t.moves or t.resigned)]
        return SeatResult(
            player=None,
            name=player.name.strip(),
            # A seat that a person has played at all is that person's.
            bot="" if takeovers else player.bot,
            score=totals[seat],
            place=1 + sum(other > ranks[seat] for other in ranks),
            won=seat in winners,
            resigned=seat in resigned,
            changed_hands=len(takeovers) > (seat in resigned) or usage.level_changes > 0,
            seconds=round(usage.seconds),
            hints=usage.hints,
            undone_reveals=usage.undone_reveals,
        )

    return Record(
        game_id(match),
        sha256(json.dumps(rules.write(end), sort_keys=True).encode()).hexdigest()[:16],
        match.game.box.id,
        ended,
        json.dumps(match.setup.options),
        match.is_branch,
        is_stopped,
        is_struck=False,
        seats=tuple(map(result, range(len(totals)))),
    )
