"""Try again: a costly turn as a challenge, which any turn about as good as the better one meets."""

from functools import partial

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.reports import Note, Tone, quiet
from hoyuk_desktop.core.engine.match import Match

from .advice import tells_gain
from .challenge import Answer, Challenge
from .commentary import cost_text, differences, plan_lines, plan_text, played_text, why
from .move_lines import numbered
from .review.analysis import elapsed_at
from .review.judge import CLOSE_LOOK, judge_turn
from .review.record import read_record, write_record
from .review.results import Turn
from .review.turns import Moves, moves_of

#: An attempt is about as good if it gives away at most this share of what the mistake did.
_TOLERANCE = 0.25


def second_try(match: Match, turn: Turn, elapsed: float | None = None) -> Challenge:
    """Sets up a turn that has a better one, at the choice where the two part.

    `elapsed` is the share of the game played by then, for a match that is only a part of it.
    """
    elapsed = elapsed_at(match, turn.moves.start) if elapsed is None else elapsed
    played, fork = moves_of(match, turn.moves), turn.fork
    begun = (Message("review-moves-made", count=fork),) if fork else ()
    steps = tuple(numbered(plan_lines(match, turn, turn.better)[fork:]))
    return Challenge(
        match.up_to(turn.moves.start + fork),
        Message("review-turn-of", round=turn.round, who=Who(turn.seat)),
        task=(
            Note(Message("retry-task")),
            quiet(Message("retry-in-the-game")),
            *map(quiet, (*played_text(match, turn), cost_text(turn), *begun)),
        ),
        check=partial(check_attempt, write_record(match), turn, elapsed),
        solution=turn.better[fork:],
        explanation=(
            quiet(Message("retry-answer")),
            *map(Note, plan_text(match, turn, turn.better)),
            *why(match, turn, turn.better, played),
            quiet(Message("retry-way")),
            *map(Note, steps),
        ),
        hints=_what_matters(match, turn, played),
        steps=steps,
    )


def _what_matters(match: Match, turn: Turn, other: Moves) -> tuple[Message, ...]:
    """Where the better turn gains most over another, in words that give no move away."""
    found = differences(match, turn, turn.better, other)
    return tuple(each.matter for each in found if each.weight > 0)[:1]


def check_attempt(record: str, turn: Turn, elapsed: float, attempt: Moves) -> Answer:
    """Judges an attempt as the review judged the turn, with the better turn as a rival."""
    match, known = read_record(record), turn.verdict
    assert known
    played = moves_of(match, turn.moves)
    whole = played[: turn.fork] + attempt
    if whole == played:
        return Answer(False, (Note(Message("retry-same"), "app/warning", tone=Tone.WARNING),))
    share = 0 if whole == turn.better else _share_given_away(match, turn, elapsed, attempt)
    if share <= _TOLERANCE:
        found = Note(Message("retry-solved"), "app/check", tone=Tone.GOOD)
        reasons = why(match, turn, whole, played)
        return Answer(True, (found, *reasons) if tells_gain(reasons) else (found,))
    verdict = Message("retry-closer") if share < 1 - _TOLERANCE else Message("retry-no-better")
    nudges = (Note(matter, "app/hint") for matter in _what_matters(match, turn, whole))
    return Answer(False, (Note(verdict, "app/warning", tone=Tone.WARNING), *nudges))


def _share_given_away(match: Match, turn: Turn, elapsed: float, attempt: Moves) -> float:
    """What an attempt gives away, as a share of what the mistake did."""
    known, start = turn.verdict, turn.moves.start + turn.fork
    assert known
    tried = match.up_to(start)
    for move in attempt:
        tried.play(move)
    anywhere = tuple(range(len(attempt)))
    rival = known._replace(better=known.better[known.fork :], fork=0, flaws=anywhere)
    moves = range(start, len(tried.played))
    return judge_turn(tried, moves, elapsed, CLOSE_LOOK, rival).error / known.error
