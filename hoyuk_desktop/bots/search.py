"""One search for every game: a beam over the moves of a turn, then the others' likely replies."""

from statistics import fmean
from typing import Any, NamedTuple

from hoyuk_desktop.core.ai.evaluators import Evaluator
from hoyuk_desktop.core.kit.chance import Rng

from .beam import Beam, Plan, quick_plan
from .budget import Clock
from .race import Race

#: How many of a position's moves are weighed: in the seat's own turn, and in a later one.
_OWN_MOVES, _REPLIES = 40, 14
#: A plan that turns something up is first weighed in so many worlds.
_GLANCES = 6


class Depth(NamedTuple):
    """How far a level looks, if the time allows."""

    #: The widest beam, and how many of its plans are compared.
    width: int
    plans: int
    #: The share of the time that the beam may take.
    share: float = 0.4
    #: In how many worlds these are played on: for so many turns, and then until a round begins.
    worlds: int = 0
    turns: int = 0


class Search:
    """It is handed a view, and looks ahead only in worlds resampled from it."""

    def __init__(self, judge: Evaluator, view: Any, rng: Rng, clock: Clock) -> None:
        self._judge, self._game, self._view = judge, judge.game, view
        self._seats = len(judge.game.rules.totals(view))
        seat = self._game.rules.to_act(view)
        assert seat is not None
        self._seat, self._rng, self._clock = seat, rng, clock
        dice = rng if self._game.rules.round(view) == 1 else None  # so that openings vary
        self._beam = Beam(self._judge, self._world(), clock, _OWN_MOVES, dice)
        self._horizon: int | None = None

    def best_plan(self, depth: Depth) -> Plan:
        found = self._beam.plans(depth.width, depth.share)
        distinct = {round(plan.merit, 6): plan for plan in reversed(found)}
        plans: list[Plan] = list(distinct.values())[::-1][: depth.plans]
        race = Race(self._impressions(plans))
        for tried in range(depth.worlds):
            race.thin(max(self._clock.spent, tried / depth.worlds))
            if len(running := race.running) == 1:
                break
            merits = self._trial([plans[index] for index in running], depth.turns)
            if len(merits) < (len(running) if tried else 2):
                break
            race.record(dict(zip(running, merits, strict=False)))
        return plans[race.leader]

    def regret(self, move: str, depth: Depth) -> tuple[tuple[str, ...], float]:
        """The best plan, and by how much merit it beats the best that begins with this move."""
        made = self._beam.beginning_with(move)
        best = self._beam.plans(depth.width, depth.share)[0]
        if move in best.moves:  # the best plan, perhaps in another order
            return (), 0
        pairs = [self._impressions([best, made])]
        while (
            len(pairs) <= depth.worlds and len(pair := self._trial([best, made], depth.turns)) > 1
        ):
            pairs.append(pair)
        # A move is blamed for no more than both the first impression and the trials find.
        first, *tried = (one - other for one, other in pairs)
        return best.moves, min(first, fmean([first, *tried]))

    def _world(self) -> Any:
        return self._game.rules.resample(self._view, self._rng)

    def _impressions(self, plans: list[Plan]) -> list[float]:
        """The beam saw one world, and favours the plans that were lucky in it."""
        found: list[list[float]] = [[] for _ in plans]
        for _ in range(_GLANCES if len(plans) > 1 and any(p.reveals for p in plans) else 0):
            if self._clock.spent >= 1:
                break
            beam = Beam(self._judge, self._world(), self._clock, _REPLIES)
            for plan, merits in zip(plans, found, strict=True):
                merits.append(beam.following(plan.moves).merit if plan.reveals else plan.merit)
        return [fmean(merits or [plan.merit]) for plan, merits in zip(plans, found, strict=True)]

    def _trial(self, plans: list[Plan], turns: int) -> list[float]:
        """What the plans come to in one more world: as many of them as the time allows."""
        beam, merits = Beam(self._judge, self._world(), self._clock, _REPLIES), []
        for plan in plans:
            state = self._played_on(beam.following(plan.moves).state, turns)
            if state is None:
                break
            seats = self._judge.merits(state, self._seats)
            merits.append((seats.pop(self._seat) - max(seats)) / 2)
        return merits

    def _played_on(self, state: Any, turns: int) -> Any:
        """None if time runs out. The first call sets the round at which all others stop too."""
        game = self._game
        while game.rules.to_act(state) is not None:
            now = game.rules.round(state)
            if self._horizon is None and turns <= 1:
                self._horizon = now + 1
            if self._horizon is not None and now >= self._horizon:
                break
            if self._clock.spent >= 1:
                return None
            plan = quick_plan(self._judge, state, self._clock, _REPLIES)
            state, turns = plan.state, turns - bool(plan.weighed)
        return state
