"""One search for every game: determinization, a beam search of the turn, then rollouts.

A *world* is a determinization: the view, with its unknowns drawn at random. The beam finds a few
plans in one world. They then race, by greedy rollouts in further worlds.
"""

from statistics import fmean
from typing import Any, NamedTuple

from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng

from .beam import Beam, Plan, quick_plan, rollout
from .budget import Clock
from .race import Race

#: How many of a position's moves are evaluated: in the seat's own turn, and in a later one.
_OWN_MOVES, _REPLIES = 40, 14
#: A plan that turns something up is first evaluated in so many worlds.
_PRIOR_WORLDS = 6


class Depth(NamedTuple):
    """How far a level looks, if the time allows."""

    #: The widest beam, and how many of its plans are compared.
    width: int
    plans: int
    #: The share of the time that the beam may take.
    share: float = 0.4
    #: How many determinizations each is rolled out in: for `turns`, then until a round begins.
    worlds: int = 0
    turns: int = 0
    #: The most that chance adds to a plan's evaluation, so that a near equal may be chosen.
    leeway: float = 0


class Search:
    """Chooses a plan from a view, looking ahead only in worlds resampled from it."""

    def __init__(self, game: AnyGame, view: Any, rng: Rng, clock: Clock) -> None:
        self._game, self._view = game, view
        self._seats = game.rules.seat_count(view)
        seat = self._game.rules.to_act(view)
        assert seat is not None
        self._seat, self._rng, self._clock = seat, rng, clock
        tie_rng = rng if game.rules.round(view) == 1 else None  # so that openings vary
        self._beam = Beam(self._game, self._world(), clock, _OWN_MOVES, tie_rng)
        self._horizon: int | None = None

    def best_plan(self, depth: Depth) -> Plan:
        found = self._beam.plans(depth.width, depth.share)
        distinct = {round(plan.evaluation, 6): plan for plan in reversed(found)}
        plans: list[Plan] = list(distinct.values())[::-1][: depth.plans]
        priors = self._priors(plans)
        if depth.leeway:
            priors = [prior + depth.leeway * self._rng.below(1000) / 1000 for prior in priors]
        race = Race(priors)
        for tried in range(depth.worlds):
            race.eliminate(max(self._clock.spent, tried / depth.worlds))
            if len(running := race.running) == 1:
                break
            evaluations = self._trial([plans[index] for index in running], depth.turns)
            if len(evaluations) < (len(running) if tried else 2):
                break
            race.record(dict(zip(running, evaluations, strict=False)))
        return plans[race.leader]

    def _world(self) -> Any:
        return self._game.rules.resample(self._view, self._rng)

    def _priors(self, plans: list[Plan]) -> list[float]:
        """Evaluates each plan in several worlds, as the beam favours those lucky in its own."""
        found: list[list[float]] = [[] for _ in plans]
        for _ in range(_PRIOR_WORLDS if len(plans) > 1 and any(p.reveals for p in plans) else 0):
            if self._clock.spent >= 1:
                break
            beam = Beam(self._game, self._world(), self._clock, _REPLIES)
            for plan, evaluations in zip(plans, found, strict=True):
                evaluations.append(
                    beam.following(plan.moves).evaluation if plan.reveals else plan.evaluation
                )
        return [
            fmean(evaluations or [plan.evaluation])
            for plan, evaluations in zip(plans, found, strict=True)
        ]

    def _trial(self, plans: list[Plan], turns: int) -> list[float]:
        """Rolls the plans out in one more world, as time allows, and gives the lead of each."""
        beam, evaluations = Beam(self._game, self._world(), self._clock, _REPLIES), []
        for plan in plans:
            state = self._rolled_out(beam.following(plan.moves).state, turns)
            if state is None:
                break
            seats = self._game.strategy.evaluator.evaluate_all(state, self._seats)
            evaluations.append((seats.pop(self._seat) - max(seats)) / 2)
        return evaluations

    def _rolled_out(self, state: Any, turns: int) -> Any:
        """Plays on greedily to the horizon, or gives None if time runs out.

        The first call sets the round at which all others stop too.
        """
        game = self._game
        for plan in rollout(game, state, lambda at: quick_plan(game, at, self._clock, _REPLIES)):
            if game.rules.to_act(plan.state) is None:
                break
            now, turns = game.rules.round(plan.state), turns - bool(plan.evaluated)
            if self._horizon is None and turns <= 1:
                self._horizon = now + 1
            if self._horizon is not None and now >= self._horizon:
                break
            if self._clock.spent >= 1:
                return None
        return plan.state
