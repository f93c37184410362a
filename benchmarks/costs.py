"""Checks what the review says that a turn cost, by playing on from it and from the better one.

    python -m benchmarks.costs hyperborea --games 12

The games are between `easy` players, who also play on, in deals of what the turn's player could not
know. A margin is a 95 % interval that counts turns.
"""

import argparse
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.beam import Beam
from hoyuk_desktop.bots.plan_memory import PlanMemory
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.learn.review.analysis import analyse, elapsed_at
from hoyuk_desktop.learn.review.chances import REPLIES, unlimited, worlds
from hoyuk_desktop.learn.review.results import Turn
from hoyuk_desktop.learn.review.turns import Moves, ends_turn, moves_of, play_out

from .strength import play

_STEPS, _Z = 20, 1.96
#: The parts of a game that are reported apart, by the share played at which each ends.
_PARTS = {"first fifth": 0.2, "middle": 0.7, "end": 1}


class Check(NamedTuple):
    elapsed: float
    told: float
    #: The share of games won after the better turn, less that after the one played.
    found: float


def won_after(match: Match, world: Any, plan: Moves, seat: Seat, seed: int) -> float:
    """Makes what is legal of a plan, then lets `easy` end the game."""
    game, state, is_whole = match.game, world, False
    for step in play_out(game.rules, world, plan):
        state, is_whole = step.state, ends_turn(game.rules, state, step)
        plan = plan[1:]
    if not is_whole:
        state = Beam(game, state, unlimited(), REPLIES).adapting(plan).state
    rest, rng, memory = Match(game, match.setup, state, match.players), Rng(seed), PlanMemory()
    while rest.to_act is not None:
        rest.play(memory.move(rest, "easy", rng, Budget(steps=_STEPS)))
    return game.rules.wins(rest.state)[seat]


def check(match: Match, turn: Turn, deals: int) -> Check:
    state, seat = match.state_before(turn.moves.start + turn.fork), turn.seat
    better, played = turn.better[turn.fork :], moves_of(match, turn.moves)[turn.fork :]
    gains = (
        won_after(match, world, better, seat, seed) - won_after(match, world, played, seat, seed)
        for seed, world in enumerate(worlds(match.game, state, seat, "costs", deals))
    )
    return Check(elapsed_at(match, turn.moves.start), turn.loss, fmean(gains))


def checks(game: AnyGame, seed: int, deals: int) -> Iterator[Check]:
    """The costliest turns of one seat. Games of two, three and four players take turns."""
    players = 2 + seed % 3
    match, seat = play(game, ["easy"] * players, {"easy": _STEPS}, seed), seed // 3 % players
    *_, review = analyse(match, seats=[seat])
    return (check(match, review.turns[index], deals) for index in review.costliest(seat))


def summary(some: Sequence[Check]) -> str:
    if len(some) < 2:
        return "too few turns"
    told, found = fmean(each.told for each in some), [each.found for each in some]
    margin = _Z * stdev(found) / sqrt(len(found))
    return f"{len(some)} turns, told {told:.0%}, found {fmean(found):.0%} ± {margin:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BOXES)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--deals", type=int, default=8, help="games played on from each turn")
    parser.add_argument("--seed", type=int, default=9000)
    asked = parser.parse_args()
    game, seeds = load_game(asked.game), range(asked.seed, asked.seed + asked.games)
    found = [each for seed in seeds for each in checks(game, seed, asked.deals)]
    start = 0.0
    for name, end in _PARTS.items():
        print(f"{name}: {summary([each for each in found if start <= each.elapsed < end])}")
        start = end
    print(f"{asked.game}: {summary(found)}")


if __name__ == "__main__":
    main()
