"""Whether two `expert`s are right to keep apart at Höyük, by a match against one that would not.

    python -m benchmarks.sharing --games 60

The seeker adds a bonus to its evaluation for each shared block, for as long as an inspection is to
come. A bonus of 0.4 is worth ten points of winning chance in an even game. Only those deals count
in which two plain `expert`s share no block in the first round. Each is played from both seats, and
thinking is counted in positions.
"""

import argparse
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from statistics import fmean
from time import process_time

from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.plan_memory import PlanMemory
from hoyuk_desktop.bots.players import plan_turn
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.match import Match, Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.core.engine.strategy import Evaluator
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games.hoyuk.ai.forecast import time_left
from hoyuk_desktop.games.hoyuk.game import GAME
from hoyuk_desktop.games.hoyuk.rules.majorities import Census
from hoyuk_desktop.games.hoyuk.rules.model.events import InspectionEnded
from hoyuk_desktop.games.hoyuk.rules.model.state import State
from hoyuk_desktop.games.hoyuk.terms import Mode

from .strength import interval


@dataclass(frozen=True)
class Seeker(Evaluator[State]):
    """The usual evaluation, with one seat's bonus for each shared block."""

    seat: Seat
    bonus: float

    def evaluate(self, state: State, seat: Seat) -> float:
        usual, ahead = GAME.strategy.evaluator.evaluate(state, seat), time_left(state)
        if seat != self.seat or not (ahead.has_inspection or ahead.rounds):
            return usual
        return usual + self.bonus * shared_blocks(state)


def shared_blocks(state: State) -> int:
    census = Census(state.config, state.village)
    return sum(census.is_shared(block.cells) for block in state.village.blocks)


def playing(asked: argparse.Namespace, seed: int, seeker: Seeker | None) -> Iterator[Match]:
    """Plays a deal, and yields the match after each move."""
    options = {"mode": asked.mode, "houses": asked.houses}
    match, rng, memory = begin_match(GAME, options, [Player()] * 2, seed), Rng(seed), PlanMemory()
    while (seat := match.to_act) is not None:
        if not (plan := memory.recalled(match, "expert")):
            view, budget = GAME.rules.view(match.state, seat), Budget(steps=asked.steps)
            game = GAME.with_evaluator(seeker) if seeker and seat == seeker.seat else GAME
            plan = plan_turn(game, view, "expert", rng, memory.budget(match, budget))
            memory.remember(match, "expert", plan)
        match.play(plan[0])
        yield match


def keep_apart(asked: argparse.Namespace, seed: int) -> bool:
    """Whether two plain `expert`s share no block in a deal's first round."""
    states = (match.state for match in playing(asked, seed, None))
    return not shared_blocks(next(at for at in states if at.round > 1 or shared_blocks(at)))


def cards_won(match: Match, seat: Seat) -> int:
    events = (event for step in match.played for event in step.events)
    return sum(event.won[seat] for event in events if isinstance(event, InspectionEnded))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bonus", type=float, default=1, help="for each shared block")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--steps", type=int, default=300, help="positions evaluated for a move")
    parser.add_argument("--mode", choices=[mode.value for mode in Mode], default="basic")
    parser.add_argument("--houses", type=int, choices=(15, 20, 25), default=25)
    parser.add_argument("--seed", type=int, default=1000)
    asked, started, rows = parser.parse_args(), process_time(), []
    deals = (seed for seed in count(asked.seed) if keep_apart(asked, seed))
    for seed, seat in islice(((seed, seat) for seed in deals for seat in (0, 1)), asked.games):
        (match,) = deque(playing(asked, seed, Seeker(seat, asked.bonus)), maxlen=1)
        wins, totals = GAME.rules.wins(match.state), GAME.rules.totals(match.state)
        cards = cards_won(match, seat), cards_won(match, 1 - seat)
        rows.append((wins[seat], totals[seat], totals[1 - seat], *cards, not any(cards)))
    won, score, other_score, own, other, bare = map(fmean, zip(*rows, strict=True))
    low, high = interval(won * asked.games, asked.games)
    print(
        f"Two `expert`s keep apart in {(asked.games + 1) // 2} deals of {seed - asked.seed + 1}.",
        f"The seeker wins {won:.0%} of {asked.games} ({low:.0%} to {high:.0%}),",
        f"by {score:.1f} to {other_score:.1f} points and {own:.1f} to {other:.1f} cards;",
        f"no card won in {bare:.0%}; {(process_time() - started) / asked.games:.1f} s a game",
    )


if __name__ == "__main__":
    main()
