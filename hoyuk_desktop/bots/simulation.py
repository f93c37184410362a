"""Games between computer players, without a window."""

import signal
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import load_game

from .budget import Budget
from .plan_memory import PlanMemory
from .players import USUAL_STEPS


class Outcome(NamedTuple):
    """How one simulated game went."""

    moves: int
    rounds: int
    #: For each seat: the index of its bot in the list, its share of the win, and its score.
    seats: tuple[tuple[int, float, int], ...]


class Simulation(NamedTuple):
    """A seeded series of games, in which the listed bots change seats in rotation."""

    game: str
    players: int
    options: Data
    bots: tuple[str, ...]
    seed: int
    #: Without one, thoughts are counted in positions, so that a seed gives the same games.
    budget: Budget

    def play(self, number: int) -> Outcome:
        """One game, which depends on its number and the seed alone."""
        game, rng = load_game(self.game), Rng.stream(self.seed, f"game-{number}")
        listed = [(seat + number) % self.players % len(self.bots) for seat in range(self.players)]
        players = [Player(bot=self.bots[index]) for index in listed]
        match = begin_match(game, self.options, players, rng.next())
        memory = PlanMemory()
        while (seat := match.to_act) is not None:
            level = players[seat].bot
            budget = self.budget if any(self.budget) else Budget(steps=USUAL_STEPS.get(level))
            match.play(memory.move(match, level, rng, budget))
        seats = tuple(
            zip(listed, game.rules.wins(match.state), game.rules.totals(match.state), strict=True)
        )
        return Outcome(len(match.played), game.rules.round(match.state), seats)

    def run(self, games: int, jobs: int = 1) -> Iterator[Outcome]:
        if jobs == 1:
            yield from map(self.play, range(games))
            return
        pool = ProcessPoolExecutor(min(jobs, games), get_context("spawn"), _ignore_interrupts)
        try:
            yield from pool.map(self.play, range(games))
        finally:
            pool.shutdown(cancel_futures=True)

    def tally(self, outcomes: Iterable[Outcome]) -> Data:
        """Sums outcomes up, by bot and by seat."""
        wins, seat_wins = [0.0] * len(self.bots), [0.0] * self.players
        scores: list[list[int]] = [[] for _ in self.bots]
        games = moves = rounds = 0
        for outcome in outcomes:
            games, moves, rounds = games + 1, moves + outcome.moves, rounds + outcome.rounds
            for seat, (bot, share, score) in enumerate(outcome.seats):
                wins[bot] += share
                seat_wins[seat] += share
                scores[bot].append(score)
        return {
            "game": self.game,
            "players": self.players,
            "seed": self.seed,
            "bots": list(self.bots),
            "games": games,
            "moves": moves,
            "rounds": rounds,
            "wins": wins,
            "wins_by_seat": seat_wins,
            "mean_scores": [round(sum(points) / len(points), 2) for points in scores],
        }


def _ignore_interrupts() -> None:
    """Ctrl+C is for the parent to answer."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
