"""What one player's records add up to, in one game."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hoyuk_desktop.core.engine.match import BOT_LEVELS

from .record import Record, SeatResult

_BEST_SCORES = 5


class Meetings(NamedTuple):
    """How often a player has finished ahead of a rival, level, and behind."""

    ahead: int = 0
    level: int = 0
    behind: int = 0


class Career(NamedTuple):
    games: int
    wins: int
    #: The games in which the player had hints, undid a reveal or shared the seat.
    aided: int
    #: The highest scores of games played to their end, the best first.
    best: list[tuple[Record, SeatResult]]
    #: By the other player's id, the most met first.
    rivals: dict[int, Meetings]
    #: By level, against the best placed computer of that level in each game.
    computers: dict[str, Meetings]
    #: The level above the strongest beaten; empty if none is beaten, or all are.
    next_level: str


def career_of(player: int, records: Iterable[Record]) -> Career:
    """Add up those of the records that count."""
    played = [
        (record, seat)
        for record in records
        if record.counts
        for seat in record.seats
        if seat.player == player
    ]
    signs: dict[int | str, Counter[int]] = defaultdict(Counter)
    for record, own in played:
        places: dict[int | str, int] = {}
        for seat in record.seats:
            if seat is not own and (rival := seat.bot or seat.player):
                places[rival] = min(seat.place, places.get(rival, seat.place))
        for rival, place in places.items():
            signs[rival][(place > own.place) - (place < own.place)] += 1
    most_met = sorted(signs, key=lambda rival: -signs[rival].total())
    met = {rival: Meetings(*(signs[rival][sign] for sign in (1, 0, -1))) for rival in most_met}
    whole = [(record, seat) for record, seat in played if _is_whole(record, seat)]
    beaten = {level_beaten(record, seat) for record, seat in whole}
    return Career(
        len(played),
        sum(seat.won for _, seat in played),
        sum(seat.was_aided for _, seat in played),
        sorted(whole, key=lambda each: -each[1].score)[:_BEST_SCORES],
        {rival: each for rival, each in met.items() if isinstance(rival, int)},
        {level: met.get(level, Meetings()) for level in BOT_LEVELS},
        level_above(_strongest(beaten)),
    )


def level_beaten(record: Record, own: SeatResult) -> str:
    """The strongest level that a person has beaten by winning this game, or an empty string."""
    if own.bot or not (own.won and record.counts and _is_whole(record, own)):
        return ""
    return _strongest({seat.bot for seat in record.seats if not (seat.won or seat.changed_hands)})


def level_above(level: str) -> str:
    """The next level; an empty string for none, and for the strongest."""
    return (*BOT_LEVELS, "")[BOT_LEVELS.index(level) + 1] if level else ""


def _strongest(levels: set[str]) -> str:
    return next((level for level in reversed(BOT_LEVELS) if level in levels), "")


def _is_whole(record: Record, seat: SeatResult) -> bool:
    """Whether one person played this seat from the first move to the rules' own end."""
    return not (record.is_stopped or seat.resigned or seat.changed_hands)
