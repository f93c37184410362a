"""Finds whole turns: the one that `expert` would play, its rivals, and the end of a begun one."""

from statistics import fmean
from typing import Any, NamedTuple

from hoyuk_desktop.bots.beam import Beam, Plan
from hoyuk_desktop.bots.budget import Budget, Clock
from hoyuk_desktop.bots.plan_memory import PlanMemory
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match, PlayedMove
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.records import without

from .outcomes import deals, steps
from .review.turns import Moves, ends_turn

#: How many first moves are tried as other ideas, and how many of a position's moves are weighed.
_IDEAS, _BREADTH = 10, 40
#: The positions that may be evaluated to find other ideas, or to finish a turn.
_STEPS = 700
_WIDTH, _WORLDS = 8, 3


class ExpertTurn(NamedTuple):
    """A whole turn, as far as it can be known."""

    moves: Moves
    #: How many moves are settled. The last of those turns something up, if any others follow.
    settled: int


def ends_plan(game: AnyGame, before: Any, step: PlayedMove) -> bool:
    """Whether a move ends the turn, or a phase of it, beyond which a hint does not look."""
    poll, progress = game.rules.decision(before).poll, game.presenter.progress
    return (
        ends_turn(game.rules, before, step)
        or progress(before).phase != progress(step.state).phase
        or bool(poll and poll.idle_move == step.move)
    )


def turn_start(match: Match, is_complete: bool) -> int:
    """The index of the first move of the turn under way, or of the one just completed."""
    index = len(match.played) - is_complete
    while index and not ends_plan(
        match.game, match.state_before(index - 1), match.played[index - 1]
    ):
        index -= 1
    return index


def expert_turn(match: Match, rng: Rng, budget: Budget) -> ExpertTurn:
    """Lets `expert` play the turn on a copy, exactly as it would from this seat.

    Where something comes to light, the rest is what it then had in mind.
    """
    game, memory = match.game, PlanMemory()
    trial = Match(game, match.setup, match.state, match.players)
    while True:
        before = trial.state
        step = trial.play(memory.move(trial, "expert", rng, budget))
        made = tuple(each.move for each in trial.played)
        if ends_plan(game, before, step):
            return ExpertTurn(made, len(made))
        if any(event.reveals for event in step.events):
            whole = _foreseen(match, made + memory.intended(trial))
            return ExpertTurn(max(made, whole, key=len), len(made))


def other_ideas(match: Match, plan: Moves) -> list[Moves]:
    """Whole turns that begin otherwise than a plan, the best first.

    A turn whose end depends on what comes to light cannot fairly be set against another.
    """
    if not is_whole(match, plan):
        return []
    clock = Clock(Budget(steps=_STEPS), 0, shared=False)
    beam = Beam(match.game, match.state, clock, _BREADTH)
    firsts = dict.fromkeys([*(each.moves[0] for each in beam.first_moves()), *match.legal_moves])
    found: list[Plan] = []
    for move in [move for move in firsts if move != plan[0]][:_IDEAS]:
        idea = beam.beginning_with(move)
        if clock.spent >= 1 and found:
            break
        found.append(idea)
    found.sort(key=lambda idea: -idea.evaluation)
    ideas = (_foreseen(match, idea.moves) for idea in found)
    return [idea for idea in ideas if is_whole(match, idea) and sorted(idea) != sorted(plan)]


def other_start(match: Match, plan: Moves) -> Moves:
    """A turn with the best other first move, as far as it can be known. Empty if there is none."""
    beam = Beam(match.game, match.state, Clock(Budget(), 0, shared=False), _BREADTH)
    firsts = (*(each.moves[0] for each in beam.first_moves()), *match.legal_moves)
    move = next((move for move in firsts if move != plan[0]), None)
    return finished(match, (move,), plan) if move else ()


def finished(match: Match, begun: Moves, model: Moves) -> Moves:
    """The best way found to end a turn that is begun: by a search, or with the rest of a model."""
    game, trial = match.game, Match(match.game, match.setup, match.state, match.players)
    for move in begun:
        before = trial.state
        if trial.why_not(move) or ends_plan(game, before, trial.play(move)):
            return begun
    rest = model
    for move in begun:
        rest = without(rest, move) if move in rest else rest
    clock = Clock(Budget(steps=_STEPS), 0, shared=False)
    searched = Beam(game, trial.state, clock, _BREADTH).plans(_WIDTH)[0].moves
    endings = (max(begun, _foreseen(match, (*begun, *end)), key=len) for end in (rest, searched))
    return max(endings, key=lambda moves: (is_whole(match, moves), evaluation(match, moves)))


def evaluation(match: Match, plan: Moves) -> float:
    """What `expert` makes of a turn, over several deals of what its seat does not know."""
    game, clock = match.game, Clock(Budget(), 0, shared=False)
    worlds = deals(game, game.rules.view(match.state, match.to_act))[:_WORLDS]
    return fmean(Beam(game, world, clock, _BREADTH).following(plan).evaluation for world in worlds)


def _foreseen(match: Match, plan: Moves) -> Moves:
    """The moves of a plan that are within the turn, and legal whatever comes to light."""
    game = match.game
    worlds = deals(game, game.rules.view(match.state, match.to_act))
    plan = plan[: min(len(list(steps(game, world, plan))) for world in worlds)]
    return plan[: _turn_length(match, worlds[0], plan)]


def is_whole(match: Match, plan: Moves) -> bool:
    """Whether a plan goes on to the end of the turn."""
    return _turn_length(match, match.state, plan) is not None


def _turn_length(match: Match, world: Any, plan: Moves) -> int | None:
    """How many moves of a plan it takes to end the turn; None if it does not."""
    trial = Match(match.game, match.setup, world, match.players)
    for count, move in enumerate(plan, 1):
        before = trial.state
        if trial.why_not(move):
            break
        if ends_plan(match.game, before, trial.play(move)):
            return count
    return None
