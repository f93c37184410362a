"""Splits a game's moves into turns, and a turn into decisions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, TypeAlias

from hoyuk_desktop.core.engine.events import Event, GameEnded, Pause
from hoyuk_desktop.core.engine.match import Match, PlayedMove
from hoyuk_desktop.core.engine.rules import Rules

Moves: TypeAlias = tuple[str, ...]


def ends_turn(rules: Rules[Any], before: Any, step: PlayedMove) -> bool:
    """Whether another seat or round comes next, or the table stops after this move."""
    return (
        rules.to_act(step.state) != step.seat
        or rules.round(step.state) != rules.round(before)
        or any(isinstance(event, Pause) for event in step.events)
    )


def surprises(events: Iterable[Event]) -> list[Event]:
    """The events that bring something unknown to light, before the final count."""
    in_play = takewhile(lambda event: not isinstance(event, GameEnded), events)
    return [event for event in in_play if event.reveals]


def split_turns(match: Match) -> list[range]:
    """The indices of each turn's moves. Together they are all the moves of the game.

    An agreement to stop is no seat's move, and belongs to no turn.
    """
    rules, steps = match.game.rules, match.played[: len(match.played) - match.is_stopped]
    ends = [ends_turn(rules, match.state_before(i), step) for i, step in enumerate(steps)]
    return list(_runs(0, ends))


def split_decisions(match: Match, turn: range) -> list[range]:
    """The parts of a turn. Each ends with a move that reveals something, or with the turn."""
    return list(_runs(turn.start, [bool(surprises(match.played[i].events)) for i in turn]))


def moves_of(match: Match, indices: range) -> Moves:
    return tuple(match.played[index].move for index in indices)


def play_out(rules: Rules[Any], state: Any, moves: Iterable[str]) -> Iterator[PlayedMove]:
    """Plays moves for as long as they are legal and the turn lasts."""
    for move in moves:
        seat = rules.to_act(state)
        if seat is None or rules.refusal(state, tuple(move.split(" "))):
            return
        after, events = rules.apply(state, move)
        yield (step := PlayedMove(seat, move, events, after))
        if ends_turn(rules, state, step):
            return
        state = after


def until_surprise(steps: Iterable[PlayedMove]) -> Iterator[PlayedMove]:
    """The steps up to the first that reveals something, which is included."""
    for step in steps:
        yield step
        if surprises(step.events):
            return


def _runs(first: int, ends: Sequence[bool]) -> Iterator[range]:
    start = first
    for stop, is_end in enumerate(ends, first + 1):
        if is_end or stop == first + len(ends):
            yield range(start, stop)
            start = stop
