"""Each seat's chance of winning in a position, and how much of a change in it was luck."""

from collections.abc import Iterator
from typing import Any

from hoyuk_desktop.bots.beam import Beam, quick_plan
from hoyuk_desktop.bots.budget import Budget, Clock
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import PlayedMove
from hoyuk_desktop.core.kit.chance import Rng

from .odds import Chances, Ending, Reading, mean_chances, odds_of
from .turns import play_out

#: How many of a position's moves a playout evaluates.
REPLIES = 14
#: The end is searched for when it is at most so many turns away.
_REACH = 6
#: From this share of a game on, so many turns are played to see if they bring its last round.
_LATE, _LEAD_IN = 0.9, 2
#: The game's last turn tries every move, in a beam of this width and with so many positions.
_LAST_WIDTH, _LAST_STEPS, _EVERY_MOVE = 16, 900, 10_000
#: In how many worlds a playout that draws something is repeated, and a draw is made again.
_ENDING_WORLDS, _LUCK_WORLDS = 2, 5


def worlds(game: AnyGame, state: Any, viewer: Seat | None, name: str, count: int) -> Iterator[Any]:
    """Positions that the viewer cannot tell from this one. The same name gives the same ones."""
    view, rng = game.rules.view(state, viewer), Rng.stream(0, name)
    return (game.rules.resample(view, rng) for _ in range(count))


def likely_worlds(game: AnyGame, state: Any, seat: Seat, count: int, guesses: int) -> list[Any]:
    """Worlds that a seat can expect. Each is the one that suits it least, of so many guesses."""
    drawn = list(worlds(game, state, seat, "judge", count * guesses))
    if guesses == 1:
        return drawn
    return [
        min(drawn[start::count], key=lambda world: estimate(game, world, 1)[seat])
        for start in range(count)
    ]


def limited(steps: int | None) -> Clock:
    return Clock(Budget(steps=steps), 0, shared=False)


def unlimited() -> Clock:
    return limited(None)


def evaluations(game: AnyGame, state: Any) -> list[float]:
    return game.strategy.evaluator.evaluate_all(state, game.rules.seat_count(state))


def estimate(game: AnyGame, state: Any, elapsed: float) -> Chances:
    """The chances by the evaluator alone."""
    if game.rules.to_act(state) is None:
        return game.rules.wins(state)
    return odds_of(game.box.id).chances(evaluations(game, state), elapsed)


def chances(game: AnyGame, state: Any, elapsed: float) -> Chances:
    """The chances between two turns: from playing to the end if it is near, or else estimated."""
    return odds_of(game.box.id).of(reading(game, state, elapsed))


def reading(game: AnyGame, state: Any, elapsed: float) -> Reading:
    """What the chances between two turns rest on."""
    if found := endings(game, state, _LEAD_IN if elapsed >= _LATE else 0):
        return Reading(elapsed, endings=found)
    return Reading(elapsed, evaluations(game, _after_offer(game, state)))


def _after_offer(game: AnyGame, state: Any) -> Any:
    """Lets an offer finish going round, since its latest taker may not be the one to get it."""
    rules = game.rules
    offer = poll = rules.decision(state).poll
    while offer and offer.series is None and poll and poll.key == offer.key:
        state = rules.apply(state, quick_plan(game, state, unlimited(), REPLIES).moves[0])[0]
        poll = rules.decision(state).poll
    return state


def endings(game: AnyGame, state: Any, lead_in: int) -> list[Ending]:
    """Playouts of a position, if its end is near. One that draws something is also redealt."""
    first, has_drawn = play_to_end(game, state, lead_in)
    if first is None:
        return []
    count = _ENDING_WORLDS if has_drawn and first.turns > 1 else 0
    others = worlds(game, state, game.rules.to_act(state), "ending", count)
    return [first, *filter(None, (play_to_end(game, world, lead_in)[0] for world in others))]


def play_to_end(
    game: AnyGame, start: Any, lead_in: int = 0, reach: int = _REACH
) -> tuple[Ending | None, bool]:
    """Plays greedily to the end if it is within reach, and says whether anything was drawn.

    The last round must come within `lead_in` turns. A lone last turn is searched for a win.
    """
    rules, state, turns, has_drawn, last_choice = game.rules, start, 0, False, None
    while rules.to_act(state) is not None:
        has_choice = len(rules.legal_moves(state)) > 1
        if turns >= lead_in and not rules.is_last_round(state):
            return None, has_drawn
        if has_choice and turns == reach:
            return None, has_drawn
        plan = quick_plan(game, state, unlimited(), REPLIES)
        if has_choice or len(plan.moves) > 1:
            turns, last_choice = turns + 1, state
        state = plan.state
        has_drawn |= plan.reveals and rules.to_act(state) is not None
    if turns == 1:
        state, seat = _best_end(game, last_choice, state), rules.to_act(last_choice)
        if seat is not None and not (rules.is_last_round(last_choice) or rules.wins(state)[seat]):
            return None, has_drawn  # it need not bring an end that it loses
    return Ending(rules.totals(state), rules.wins(state), turns), has_drawn


def _best_end(game: AnyGame, state: Any, greedy_end: Any) -> Any:
    """An end in which the seat to act wins, if its last turn has one."""
    rules, seat, best = game.rules, game.rules.to_act(state), greedy_end
    assert seat is not None
    if rules.wins(best)[seat] == 1:
        return best
    beam = Beam(game, state, limited(_LAST_STEPS), _EVERY_MOVE)
    for plan in (*beam.plans(_LAST_WIDTH), *beam.first_moves()):
        end = _after_forced_moves(game, plan.state)
        if rules.to_act(end) is None and rules.wins(end)[seat] > rules.wins(best)[seat]:
            best = end
    return best


def _after_forced_moves(game: AnyGame, state: Any) -> Any:
    rules = game.rules
    while rules.to_act(state) is not None and len(moves := rules.legal_moves(state)) == 1:
        state = rules.apply(state, moves[0])[0]
    return state


def luck(game: AnyGame, before: Any, step: PlayedMove, elapsed: float) -> tuple[float, ...]:
    """What a move's draw added to each seat's chance, over the same move with other draws."""

    def change(old: Any, new: Any) -> tuple[float, ...]:
        return _minus(estimate(game, new, elapsed), estimate(game, old, elapsed))

    usual = [
        change(world, again.state)
        for world in worlds(game, before, step.seat, "luck", _LUCK_WORLDS)
        for again in play_out(game.rules, world, [step.move])
    ]
    real = change(before, step.state)
    return _minus(real, mean_chances(usual or [real]))


def _minus(one: tuple[float, ...], other: tuple[float, ...]) -> tuple[float, ...]:
    return tuple(a - b for a, b in zip(one, other, strict=True))
