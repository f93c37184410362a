"""Plays plans out with the rules, to find how their outcomes differ.

What is unknown is dealt several times over, and only what holds in every deal is kept.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.display.contrasts import Contrast
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng

_DEALS, _MOST_GUESSES = 6, 40


class Step(NamedTuple):
    """A move of a plan, with the position in which it is made and the one that it leaves."""

    move: str
    before: Any
    after: Any


def deals(game: AnyGame, view: Any) -> list[Any]:
    """Some states that fit a view, always the same ones."""
    return [game.rules.resample(view, Rng(deal)) for deal in range(_DEALS)]


def steps(game: AnyGame, world: Any, plan: Sequence[str]) -> Iterator[Step]:
    """Plays a plan in a state with nothing hidden, for as long as it is legal and the seat's."""
    rules, seat = game.rules, game.rules.to_act(world)
    for move in plan:
        if rules.to_act(world) != seat or rules.refusal(world, tuple(move.split())):
            return
        after, events = rules.apply(world, move)
        if game.strategy.outcome:
            yield Step(move, world, game.strategy.outcome(world, move))
        else:
            yield Step(move, world, next((e.state for e in events if isinstance(e, Pause)), after))
        world = after


def _playable(game: AnyGame, world: Any, plan: Sequence[str]) -> list[Step]:
    """The steps of a plan, less the moves that this deal does not allow."""
    moves = list(plan)
    while len(played := list(steps(game, world, moves))) < len(moves):
        del moves[len(played)]
    return played


def world_allowing(game: AnyGame, view: Any, plan: Sequence[str]) -> Any:
    """A state that fits a view and, if one can be found, in which the whole of a plan is legal."""
    guesses = (game.rules.resample(view, Rng(guess)) for guess in range(_MOST_GUESSES))
    allowing = (each for each in guesses if len(list(steps(game, each, plan))) == len(plan))
    return next(allowing, None) or game.rules.resample(view, Rng(0))


def viewer_for(game: AnyGame, view: Any, onlooker: bool) -> Seat | None:
    """Whose secrets a reason may use. The others look away from a choice among secrets."""
    return None if onlooker and not game.rules.decision(view).private else game.rules.to_act(view)


class Outcomes:
    """Where two plans lead from the acting seat's view, in each deal of what is unknown."""

    def __init__(
        self, game: AnyGame, view: Any, plan: Sequence[str], other: Sequence[str], onlooker: bool
    ) -> None:
        rules, seat, viewer = game.rules, game.rules.to_act(view), viewer_for(game, view, onlooker)
        assert seat is not None
        self._strategy, self._seat = game.strategy, seat
        worlds = deals(game, rules.view(view, viewer))
        trials = [(w, list(steps(game, w, plan)), list(steps(game, w, other))) for w in worlds]
        # A deal in which a plan breaks off is not the one that its player had in mind.
        furthest = max(len(one) + len(two) for _, one, two in trials)
        #: Whether some moves rest on a draw that no deal brings, and are left out.
        self.breaks_off = furthest < len(plan) + len(other)
        if self.breaks_off:
            trials = [(w, _playable(game, w, plan), _playable(game, w, other)) for w in worlds]
            furthest = max(len(one) + len(two) for _, one, two in trials)
        self._ends = [
            [rules.view(each[-1].after if each else world, viewer) for each in played]
            for world, *played in trials
            if sum(map(len, played)) == furthest
        ]

    def contrasts(self, with_groundwork: bool = True) -> list[Contrast]:
        """The sure differences, the weightiest first.

        Gains in groundwork join them only if the others do not speak for the first plan.
        """
        found = self._sure(self._strategy.contrasts)
        if with_groundwork and sum(each.weight for each in found) <= 0:
            found += (each for each in self.groundwork() if each.weight > 0)
        return sorted(found, key=lambda each: -abs(each.weight))

    def groundwork(self) -> list[Contrast]:
        """The sure differences in what the plans prepare."""
        return self._sure(self._strategy.groundwork)

    def common_tally(self) -> Message | None:
        """What the seat has either way, if no count tells the plans apart in any deal."""
        strategy, seat = self._strategy, self._seat
        counts = (
            count(*pair, seat)
            for one, two in self._ends
            for pair in ((one, two), (two, one))
            for count in (strategy.contrasts, strategy.groundwork)
        )
        if not strategy.tally or any(each.weight for found in counts for each in found):
            return None
        tally, *others = {strategy.tally(end, seat) for ends in self._ends for end in ends}
        return None if others else tally

    def _sure(self, count: Callable[[Any, Any, Seat], Iterable[Contrast]]) -> list[Contrast]:
        first, *rest = ([c for c in count(a, b, self._seat) if c.weight] for a, b in self._ends)
        return [each for each in first if all(each in others for others in rest)]


def contrasts(
    game: AnyGame, view: Any, plan: Sequence[str], other: Sequence[str], onlooker: bool
) -> list[Contrast]:
    """The sure differences between the outcomes of two plans, the weightiest first."""
    return Outcomes(game, view, plan, other, onlooker).contrasts()


def has_gain(found: Iterable[Contrast]) -> bool:
    return any(each.weight > 0 for each in found)
