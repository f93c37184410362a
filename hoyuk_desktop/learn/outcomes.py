"""Plays plans out with the rules, to find how their outcomes differ.

What is unknown is dealt several times over, and only what holds in every deal is kept.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hoyuk_desktop.core.display.contrasts import Contrast
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng

from .review.turns import Moves

_DEALS, _MOST_GUESSES = 6, 40


class Step(NamedTuple):
    """A move of a plan, with the position in which it is made and the one that it leaves."""

    move: str
    before: Any
    after: Any


def deals(game: AnyGame, view: Any) -> list[Any]:
    """Some states that fit a view, always the same ones."""
    return [game.rules.resample(view, Rng(deal)) for deal in range(_DEALS)]


def steps(game: AnyGame, world: Any, plan: Moves) -> Iterator[Step]:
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


def world_allowing(game: AnyGame, view: Any, plan: Moves) -> Any:
    """A state that fits a view and, if one can be found, in which the whole of a plan is legal."""
    guesses = (game.rules.resample(view, Rng(guess)) for guess in range(_MOST_GUESSES))
    allowing = (each for each in guesses if len(list(steps(game, each, plan))) == len(plan))
    return next(allowing, None) or game.rules.resample(view, Rng(0))


def contrasts(
    game: AnyGame, view: Any, plan: Moves, other: Moves, onlooker: bool
) -> list[Contrast]:
    """The sure differences between the outcomes of two plans, the weightiest first."""
    rules, seat = game.rules, game.rules.to_act(view)
    assert seat is not None
    # A choice among secrets is made with the others looking away.
    viewer = None if onlooker and not rules.decision(view).private else seat
    worlds = deals(game, rules.view(view, viewer))
    trials = [(w, list(steps(game, w, plan)), list(steps(game, w, other))) for w in worlds]
    # A deal in which a plan breaks off is not the one that its player had in mind.
    furthest = max(len(one) + len(two) for _, one, two in trials)
    found = []
    for world, *played in trials:
        if sum(map(len, played)) == furthest:
            one, two = (rules.view(each[-1].after if each else world, viewer) for each in played)
            found.append([c for c in game.strategy.contrasts(one, two, seat) if c.weight])
    sure = (each for each in found[0] if all(each in others for others in found[1:]))
    return sorted(sure, key=lambda each: -abs(each.weight))
