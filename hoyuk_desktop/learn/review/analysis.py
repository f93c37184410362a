"""Makes a review in three passes: the chances, a glance at each turn, a close look at the worst.

Each pass is a list of independent tasks, so any number of processes gives the same review.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import starmap
from typing import Any, TypeAlias

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.match import Match

from .chances import chances, luck, worlds
from .grounds import grounded
from .judge import CLOSE_LOOK, Effort, Verdict, has_choice, judge_turn
from .odds import Chances, mean_chances, odds_of
from .record import read_record, write_record
from .results import COSTLIEST, Review, Turn
from .turns import split_decisions, split_turns, surprises

#: Calls a function with each tuple of arguments, and yields the results in order.
Mapper: TypeAlias = Callable[[Callable[..., Any], Iterable[tuple[Any, ...]]], Iterable[Any]]

#: The beam's positions for all the glances together, and the least and the most for one.
_GLANCE_STEPS, _LEAST_STEPS, _MOST_STEPS = 14_000, 40, 300
#: The positions for finishing plans: in all the glances, and in one pass of close looks.
_GLANCE_FINISHING, _CLOSE_FINISHING = 20_000, 15_000
#: A close look may clear a turn, and another is then among the costliest. It ends after so many.
_CLOSE_PASSES = 2
#: The share of the work that is done after the chances, and after the glances.
_GRAPHED, _GLANCED = 0.15, 0.6
#: The chances of an unfinished game are the mean of so many guesses at its secrets.
_GUESSES = 3


def analyse(
    match: Match, mapper: Mapper = starmap, seats: Collection[Seat] | None = None
) -> Iterator[Review]:
    """Yields the review as it grows; the last one is complete. `seats` limits who is judged.

    In an unfinished game the chances are an onlooker's, and there is no figure for luck. A turn is
    then judged only if its player knew no more than an onlooker.
    """
    record, turns = write_record(match), list(blank_review(match).turns)
    seats = range(len(match.players)) if seats is None else seats
    spans = [range(0), *(turn.moves for turn in turns)]
    graph = iter(mapper(_graph_task, [(record, span) for span in spans]))
    opening, _ = next(graph)
    for index, (after, fortune) in enumerate(graph):
        turns[index] = turns[index]._replace(chances=after, luck=fortune)
        yield Review(tuple(turns), opening, _GRAPHED * (index + 1) / len(turns))

    def judge(indices: Sequence[int], effort: Effort, start: float, end: float) -> Iterator[Review]:
        tasks = [(record, turns[i].moves, effort, turns[i].verdict) for i in indices]
        for done, verdict in enumerate(mapper(_judge_task, tasks)):
            turns[indices[done]] = turns[indices[done]]._replace(verdict=verdict)
            yield Review(tuple(turns), opening, start + (end - start) * done / len(tasks))

    chosen = _turns_to_judge(match, turns)
    steps = max(_LEAST_STEPS, min(_MOST_STEPS, _GLANCE_STEPS // max(1, len(chosen))))
    finishing = _GLANCE_FINISHING // max(1, len(chosen))
    glance = Effort(steps, breadth=20, plans=2, worlds=3, finishing=finishing)
    yield from judge([i for i in chosen if turns[i].seat in seats], glance, _GRAPHED, _GLANCED)

    seen, start = set[int](), _GLANCED
    close = CLOSE_LOOK._replace(finishing=_CLOSE_FINISHING // (COSTLIEST * len(match.players)))
    for _ in range(_CLOSE_PASSES):
        review = Review(tuple(turns))
        suspects = [i for seat in seats for i in review.costliest(seat) if i not in seen]
        end = start + (1 - start) * COSTLIEST / (COSTLIEST + 1)
        yield from judge(suspects, close, start, end)
        seen, start = seen.union(suspects), end
    yield Review(tuple(turns), opening, 1)


def blank_review(match: Match) -> Review:
    """The turns of a game, with nothing known about them yet."""
    rounds = match.game.rules.round
    return Review(
        tuple(
            Turn(rounds(match.state_before(span.start)), match.played[span.start].seat, span)
            for span in split_turns(match)
        )
    )


def elapsed_at(match: Match, index: int) -> float:
    """The share of the game that is played after so many moves. If cut short, it is guessed."""
    share = index / max(1, len(match.played))
    if match.to_act is None and not match.is_stopped:
        return share
    now = match.game.rules.round(match.state)
    return share * (now - 0.5) / max(now, odds_of(match.game.box.id).rounds)


def _turns_to_judge(match: Match, turns: Sequence[Turn]) -> list[int]:
    is_over = match.to_act is None
    last = {(turn.round, turn.seat): index for index, turn in enumerate(turns)}
    return [
        index
        for index, turn in enumerate(turns)
        if (is_over or _is_public(match, turn))
        and has_choice(match, turn.moves, last[turn.round, turn.seat] == index)
    ]


def _is_public(match: Match, turn: Turn) -> bool:
    """Whether a turn was played with no secret in hand."""
    view = match.game.rules.view
    states = [match.state_before(part.start) for part in split_decisions(match, turn.moves)]
    return all(view(state, turn.seat) == view(state, None) for state in states)


def _graph_task(record: str, turn: range) -> tuple[Chances, tuple[float, ...]]:
    """The chances after a turn, and its luck."""
    match = read_record(record)
    game, state, elapsed = match.game, match.state_before(turn.stop), elapsed_at(match, turn.stop)
    if match.to_act is not None:
        guesses = worlds(game, state, None, "onlooker", _GUESSES)
        return _rounded(mean_chances([chances(game, world, elapsed) for world in guesses])), ()
    draws = [
        luck(game, match.state_before(index), match.played[index], elapsed)
        for index in turn
        if surprises(match.played[index].events)
    ]
    fortune = tuple(round(sum(each), 4) for each in zip(*draws, strict=True))
    return _rounded(chances(game, state, elapsed)), fortune


def _rounded(exact: Chances) -> Chances:
    """To four decimals. The favourite takes the remainder, so that they still add up to 1."""
    parts = [round(10_000 * chance) for chance in exact]
    parts[parts.index(max(parts))] += 10_000 - sum(parts)
    return tuple(part / 10_000 for part in parts)


def _judge_task(record: str, turn: range, effort: Effort, known: Verdict | None) -> Verdict:
    match = read_record(record)
    verdict = judge_turn(match, turn, elapsed_at(match, turn.start), effort, known)
    return grounded(match, turn, verdict)
