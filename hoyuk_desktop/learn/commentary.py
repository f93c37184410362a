"""A review in words: what each turn did, what was better and why, and what was luck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.contrasts import Contrast
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match, PlayedMove
from hoyuk_desktop.core.engine.turns import own_events

from .advice import compare
from .move_lines import move_line
from .outcomes import contrasts
from .review.grounds import view_at
from .review.results import Review, Turn
from .review.turns import Moves, moves_of, play_out, surprises
from .summaries import summary_of

_MOST_LINES = 3
_ROUNDING = 0.02


def percent(chance: float) -> int:
    """A chance in hundredths. Only what is certain is 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else max(1, min(99, round(100 * chance)))


def viewer_of(match: Match, turn: Turn) -> Seat | None:
    """Whose secrets a turn is told with: its player's once the game is over, else nobody's."""
    return turn.seat if match.to_act is None else None


def played_text(match: Match, turn: Turn) -> tuple[Message, ...]:
    steps = match.played[turn.moves.start : turn.moves.stop]
    return deeds(match.game, match.state_before(turn.moves.start), steps, viewer_of(match, turn))


def plan_text(match: Match, turn: Turn, plan: Moves) -> tuple[Message, ...]:
    """What another turn would have done in the place of this one."""
    before = match.state_before(turn.moves.start)
    steps = list(play_out(match.game.rules, before, plan))
    return deeds(match.game, before, steps, viewer_of(match, turn))


def rival_text(match: Match, turn: Turn) -> tuple[Message, ...]:
    """What a turn let a rival do, such as buy the card that it declined."""
    if turn.rival is None:
        return ()
    steps = match.played[turn.moves.start : turn.moves.stop]
    summary = summary_of(match.game, steps, turn.rival, viewer_of(match, turn))
    return tuple(note.message for note in summary.notes) if summary else ()


def text_beside(match: Match, turn: Turn, plan: Moves, other: Moves) -> tuple[Message, ...]:
    """`plan_text`, with the moves that set a plan apart if another is summed up the same."""
    text = plan_text(match, turn, plan)
    if text != plan_text(match, turn, other):
        return text
    lines = plan_lines(match, turn, plan)
    own = _own_moves(plan[: len(lines)], other)[:_MOST_LINES]
    return *text, *(Message("review-differs", number=i + 1, line=lines[i]) for i in own)


def plan_lines(match: Match, turn: Turn, plan: Moves) -> list[Message]:
    """An instruction for each move of a way to play this turn."""
    game, before = match.game, match.state_before(turn.moves.start)
    steps = list(play_out(game.rules, before, plan))
    states = (before, *(step.state for step in steps))
    return [
        move_line(game, state, step.move, viewer_of(match, turn))
        for state, step in zip(states, steps, strict=False)
    ]


def _own_moves(plan: Moves, other: Moves) -> list[int]:
    """The indices of the moves that another plan lacks, or else of the first that it puts off."""
    shared, own = Counter(other), []
    for index, move in enumerate(plan):
        shared[move] -= 1
        if shared[move] < 0:
            own.append(index)
    return own or [i for i, move in enumerate(plan) if other[i : i + 1] != (move,)][:1]


def deeds(
    game: AnyGame, before: Any, steps: Sequence[PlayedMove], viewer: Seat | None
) -> tuple[Message, ...]:
    """Sums up one seat's moves. Failing the game's own summary, it takes the log's first lines."""
    seat, view = steps[0].seat, game.rules.view(before, viewer)
    events = [event.seen_by(viewer) for step in steps for event in own_events(step)]
    summary = summary_of(game, steps, seat, viewer)
    logged = (note for event in events for note in game.presenter.report(view, event).notes)
    notes = summary.notes if summary and summary.notes else tuple(logged)[:_MOST_LINES]
    if notes:
        return tuple(note.message for note in notes)
    buttons = {each.word: each.label for each in game.presenter.layout(view, ()).buttons}
    if label := buttons.get(steps[0].move):
        return (Message("review-pressed", who=Who(seat), button=label),)
    return (Message("review-idle", who=Who(seat)),)


def luck_text(match: Match, turn: Turn) -> Iterator[Message]:
    """Whom a turn's draws helped and hurt most, and what they were."""
    game, viewer = match.game, viewer_of(match, turn)
    view = game.rules.view(match.start, viewer)
    drawn = [event for index in turn.moves for event in surprises(match.played[index].events)]
    reports = (game.presenter.report(view, event.seen_by(viewer)) for event in drawn)
    gain, loss = max(turn.luck), min(turn.luck)
    yield Message(
        "review-luck-swing",
        lucky=Who(turn.luck.index(gain)),
        gain=percent(gain),
        unlucky=Who(turn.luck.index(loss)),
        loss=percent(-loss),
    )
    yield from [report.notes[0].message for report in reports if report.notes][-_MOST_LINES:]


def swing_text(turn: Turn, before: Sequence[float]) -> Message:
    """Who became the favourite, or pulled away, at a turning point."""
    seat = turn.chances.index(max(turn.chances))
    old, new = percent(before[seat]), percent(turn.chances[seat])
    if before[seat] == max(before):
        return Message("review-pulls-away", who=Who(seat), before=old, after=new)
    return Message("review-new-favourite", who=Who(seat), before=old, after=new)


def shift_text(seat: Seat, before: float, after: float) -> Message:
    return Message("review-shift", who=Who(seat), before=percent(before), after=percent(after))


def round_text(number: int, chances: Sequence[float]) -> Message:
    """The chances at the end of a round."""
    shares = tuple(
        Message("review-share", who=Who(seat), percent=percent(chance))
        for seat, chance in enumerate(chances)
    )
    return Message("review-round-chances", round=number, shares=shares)


def cost_text(turn: Turn) -> Message:
    return Message("review-cost", percent=round(100 * turn.loss))


def beyond_graph_text(review: Review, index: int) -> tuple[Message, ...]:
    """How a turn can have cost more than its player had on the graph, if it did."""
    turn, before = review.turns[index], review.chances_before(index)
    is_beyond = before and turn.loss > before[turn.seat] + _ROUNDING
    return (Message("review-beyond-graph", who=Who(turn.seat)),) if is_beyond else ()


def cost_title(turn: Turn) -> Message:
    return Message("review-cost-in", round=turn.round, percent=round(100 * turn.loss))


def figures_text(review: Review, seat: Seat) -> Message:
    """A seat's accuracy, and its luck if that is known."""
    accuracy, luck = review.accuracy(seat), round(100 * review.luck(seat))
    if accuracy is None:
        return Message("review-not-judged")
    way = "good" if luck > 0 else "bad" if luck < 0 else "none"
    return Message("review-figures", accuracy=accuracy, way=way, luck=abs(luck))


def why(match: Match, turn: Turn, plan: Moves, other: Moves) -> list[Note]:
    """What one way of playing a turn gains over another, on what its player knew at the fork."""
    is_verdict = (plan, other) == (turn.better, moves_of(match, turn.moves))
    known = turn.verdict.sequel if turn.verdict and is_verdict else None
    return compare(*_at_fork(match, turn, plan, other), known)


def differences(match: Match, turn: Turn, plan: Moves, other: Moves) -> list[Contrast]:
    """All that `why` chooses from, the weightiest first."""
    return contrasts(*_at_fork(match, turn, plan, other))


def _at_fork(
    match: Match, turn: Turn, plan: Moves, other: Moves
) -> tuple[AnyGame, Any, Moves, Moves, bool]:
    """The game, the view where two plans part, the rest of each, and whether secrets are closed."""
    view, fork = view_at(match, turn.moves.start + turn.fork), turn.fork
    return match.game, view, plan[fork:], other[fork:], match.to_act is not None
