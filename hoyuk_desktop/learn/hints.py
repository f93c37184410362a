"""A hint, and the answer to "What about this?": plans, with their reasons in sentences."""

from collections import Counter
from enum import Enum, auto
from typing import Any, NamedTuple

from hoyuk_desktop.bots.budget import Budget
from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.contrasts import Contrast
from hoyuk_desktop.core.display.reports import Note, Tone, quiet
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.positions import read_position
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import find_game

from .advice import compare, tells_gain, worded
from .move_lines import button_label, move_lines, numbered
from .outcomes import Outcomes, contrasts, deals, has_gain, steps
from .review.chances import play_to_end
from .review.turns import Moves, play_out
from .turn_plans import (
    ExpertTurn,
    evaluation,
    expert_turn,
    finished,
    is_whole,
    other_ideas,
    other_start,
)

#: In points: a smaller lead over the next best idea says less than the gain over doing nothing.
_CLEAR_LEAD = 0.75
#: Another idea that differs by more moves would crowd the board.
_MOST_OTHER_MOVES = 3
#: In units of evaluation: the gaps up to which a turn is as good as the expert's, and near it.
_AS_GOOD, _NEAR = 0.06, 0.3


class Hint(NamedTuple):
    """The expert's turn, and all that is said of it."""

    turn: ExpertTurn
    #: What to think about, which gives no move away.
    matter: Note
    reasons: tuple[Note, ...]
    #: Where the reasons compare it with another idea: the moves in which that one differs.
    other: Moves = ()
    #: Whether a gain could be counted. If not, the move's own preview says what it does.
    has_gain: bool = True


class Grade(Enum):
    """How a player's idea compares with the expert's turn."""

    SAME = auto()
    AS_GOOD = auto()
    NEAR = auto()
    WORSE = auto()


class Opinion(NamedTuple):
    """What the expert makes of a player's idea."""

    grade: Grade
    #: The idea, with the best way found to end the turn.
    plan: Moves
    notes: tuple[Note, ...]
    hint: Hint


class _Reason(NamedTuple):
    #: The moves of the other idea that are to be drawn.
    other: Moves
    found: list[Contrast]
    heading: Message


def think_of_hint(position: Data, seed: int, budget: Budget, onlooker: bool) -> Hint:
    """`hint` for a position as plain data, which can go to another process."""
    return hint(read_position(Field(position), find_game), Rng(seed), budget, onlooker)


def think_of_opinion(
    position: Data, seed: int, budget: Budget, onlooker: bool, idea: Moves, known: Hint | None
) -> Opinion:
    """`opinion` for a position as plain data. Its hint is thought out unless it is `known`."""
    match = read_position(Field(position), find_game)
    return opinion(match, idea, known or hint(match, Rng(seed), budget, onlooker), onlooker)


def hint(match: Match, rng: Rng, budget: Budget, onlooker: bool) -> Hint:
    """The hint for the seat to act. For an `onlooker`, no reason rests on that seat's secrets."""
    turn = expert_turn(match, rng, budget)
    plan, game, view = turn.moves, match.game, _view(match)
    others = other_ideas(match, plan)
    outcomes = {moves: Outcomes(game, view, plan, moves, onlooker) for moves in ((), *others)}
    for with_groundwork in (False, True):
        found = {moves: each.contrasts(with_groundwork) for moves, each in outcomes.items()}
        idle = found.pop(())
        if with_groundwork and not (_may_rest(match) or any(found.values())):
            break  # a move that must be made is not praised for what any other would prepare
        if reason := _comparison(match, plan, idle, found):
            gain = next(each for each in reason.found if each.weight > 0)
            notes = quiet(reason.heading), *worded(reason.found)
            return Hint(turn, Note(gain.matter, gain.icon), notes, reason.other)
    return _quiet_hint(match, turn, next(iter(others), ()) or other_start(match, plan), onlooker)


def _comparison(
    match: Match, plan: Moves, idle: list[Contrast], ideas: dict[Moves, list[Contrast]]
) -> _Reason | None:
    """Chooses what tells most: the next best idea, doing nothing, or else some other idea.

    Ideas that come to the same as far as can be counted are passed over.
    """
    may_rest = _may_rest(match)
    for tried, (moves, found) in enumerate(each for each in ideas.items() if each[1]):
        lead = sum(each.weight for each in found)
        is_simple = len(set(moves) - set(plan)) <= _MOST_OTHER_MOVES
        is_telling = is_simple and (lead >= _CLEAR_LEAD if may_rest else lead > 0)
        if has_gain(found) and (is_telling or not has_gain(idle)):
            other, heading = _against(match, plan, moves, list(ideas).index(moves))
            return _Reason(other, found, heading)
        if has_gain(idle) and (may_rest or tried):
            break
    return _Reason((), idle, _over_idleness(match)) if has_gain(idle) else None


def _quiet_hint(match: Match, turn: ExpertTurn, idea: Moves, onlooker: bool) -> Hint:
    """The hint for a plan that has shown no gain: it is forced, or is set against one idea."""
    matter = Note(Message("hint-quiet-turn"), "app/hint")
    if not idea:
        only = Message("hint-only-move", secrets="closed" if onlooker else "open")
        return Hint(turn, Note(only, "app/hint"), (Note(only),), has_gain=False)
    other, heading = _against(match, turn.moves, idea, 0)
    notes = compare(match.game, _view(match), turn.moves, idea, onlooker)
    return Hint(turn, matter, (quiet(heading), *notes), other, tells_gain(notes))


def _may_rest(match: Match) -> bool:
    buttons = match.game.presenter.layout(_view(match), ()).buttons
    return any(button.word in match.legal_moves for button in buttons)


def _over_idleness(match: Match) -> Message:
    """The heading of a comparison with the position as it stands."""
    return Message("hint-over-nothing") if _may_rest(match) else Message("hint-over-now")


def _against(match: Match, plan: Moves, other: Moves, rank: int) -> tuple[Moves, Message]:
    """Names another idea: by its marks on the table, by its button, or by what it leaves out."""
    game, shared = match.game, Counter(plan)
    pieces: Moves = ()
    buttons = []
    for move, before, _ in steps(game, match.state, other):
        shared[move] -= 1
        if shared[move] >= 0:
            continue
        if label := button_label(game, game.rules.view(before, match.to_act), move):
            buttons.append(label)
        else:
            pieces += (move,)
    if pieces:
        return pieces, Message("hint-over-idea", rank="other" if rank else "next")
    left_out = tuple(number for number, move in enumerate(plan, 1) if shared[move] > 0)
    if buttons and (len(other) == 1 or not left_out):
        return (), Message("hint-over-button", button=buttons[0])
    if len(other) == 1:
        return (), Message("hint-over-nothing")
    if not left_out:
        return (), Message("hint-over-order")
    return (), Message("hint-over-shorter", count=len(left_out), numbers=left_out)


def opinion(match: Match, idea: Moves, best: Hint, onlooker: bool) -> Opinion:
    """Compares the beginning or the whole of a turn with the hint for the same position."""
    game, view, model = match.game, _view(match), best.turn.moves
    plan = model if model[: len(idea)] == idea else finished(match, idea, model)
    grade, rest = _grade(match, plan, model), _rest_of(match, plan, len(idea), onlooker)
    is_worse = grade in (Grade.NEAR, Grade.WORSE)
    reasons = compare(game, view, model, plan, onlooker) if is_worse else []
    if not tells_gain(reasons):  # nothing is called better without a gain to show for it
        grade = Grade.AS_GOOD if is_worse else grade
        same = Message("opinion-same-start") if rest else Message("opinion-same")
        verdict = same if grade is Grade.SAME else Message("opinion-as-good")
        notes = [Note(verdict, "app/hint", tone=Tone.GOOD)]
        if has_gain(found := contrasts(game, view, plan, (), onlooker)):
            notes += quiet(_over_idleness(match)), *worded(found)
    else:
        verdict = Message("opinion-near") if grade is Grade.NEAR else Message("opinion-worse")
        notes = [Note(verdict, "app/hint"), quiet(Message("opinion-over-yours")), *reasons]
        if not is_whole(match, model):
            notes.append(quiet(Message("opinion-plan-unsettled")))
    if rest:
        notes += quiet(Message("opinion-finished")), *map(Note, rest)
    if not is_whole(match, plan):
        notes.append(quiet(Message("opinion-unsettled")))
    return Opinion(grade, plan, tuple(notes), best)


def _rest_of(match: Match, plan: Moves, made: int, onlooker: bool) -> list[Message]:
    """The numbered moves that an opinion adds to an idea, unless they only press a last button."""
    lines = list(move_lines(match.game, _view(match), plan, onlooker))[made:]
    return [] if [line.code for line in lines] == ["hint-press"] else numbered(lines, made + 1)


def _grade(match: Match, plan: Moves, model: Moves) -> Grade:
    if plan == model:
        return Grade.SAME
    gap = evaluation(match, model) - evaluation(match, plan)
    if gap <= _AS_GOOD or _wins_surely(match, plan):
        return Grade.AS_GOOD
    return Grade.NEAR if gap <= _NEAR else Grade.WORSE


def _wins_surely(match: Match, plan: Moves) -> bool:
    """Whether a plan leaves at most one turn, and wins in every deal of what is unknown."""
    game, seat = match.game, match.to_act
    for world in deals(game, _view(match)):
        played = list(play_out(game.rules, world, plan))
        ending = play_to_end(game, played[-1].state, reach=1)[0] if played else None
        if seat is None or not (ending and ending.wins[seat]):
            return False
    return True


def _view(match: Match) -> Any:
    return match.game.rules.view(match.state, match.to_act)
