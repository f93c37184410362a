"""Plants one plainly bad turn in games of `expert`, and sees whether the review finds it.

    python -m benchmarks.planted hoyuk --games 20

The bad turn makes, move after move, the choice that `easy` likes least. It is planted at the first
turn of its seat, from a round that changes with the seed, at which it comes out some points below
the turn that `easy` would play. A poll is no such turn, since what it offers comes round again.
"""

import argparse
from collections.abc import Callable
from time import process_time
from typing import Any

from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.plan_memory import PlanMemory
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.learn.review.analysis import analyse
from hoyuk_desktop.learn.review.turns import ends_turn

from .strength import first_game

#: In points of the quick value.
_PLAINLY_WORSE = 3
_ROUNDS = (2, 3, 4)
_MOST_MOVES_WEIGHED = 60


def one_eyed_turn(match: Match, pick: Callable[..., Any]) -> tuple[list[str], float]:
    """The turn that picks each move by its quick value, and the value that it ends on."""
    game, seat, trial = match.game, match.to_act, match.up_to(len(match.played))
    assert seat is not None

    def value(move: str) -> float:
        return game.strategy.quick_value(game.rules.apply(trial.state, move)[0], seat)

    moves = []
    while True:
        before, legal = trial.state, trial.legal_moves
        moves.append(pick(legal[:: 1 + len(legal) // _MOST_MOVES_WEIGHED], key=value))
        if ends_turn(game.rules, before, trial.play(moves[-1])):
            return moves, game.strategy.quick_value(trial.state, seat)


def planted_game(game: AnyGame, players: int, seed: int, steps: int) -> tuple[Match, int | None]:
    """A game, and the index of the bad turn's first move if there was a chance to plant it."""
    match, rng, memory = first_game(game, players, seed), Rng(seed), PlanMemory()
    seat, first_round = seed % players, _ROUNDS[seed % len(_ROUNDS)]
    planted, begins_turn = None, True
    while match.to_act is not None:
        is_due = match.to_act == seat and game.rules.round(match.state) >= first_round
        if planted is None and begins_turn and is_due and not game.rules.decision(match.state).poll:
            (bad, low), (_, high) = one_eyed_turn(match, min), one_eyed_turn(match, max)
            if high - low >= _PLAINLY_WORSE:
                planted = len(match.played)
                for move in bad:
                    match.play(move)
                continue
        before = match.state
        step = match.play(memory.move(match, "expert", rng, Budget(steps=steps)))
        begins_turn = ends_turn(game.rules, before, step)
    return match, planted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BOXES)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=5000)
    parser.add_argument("--expert", type=int, default=300, help="positions evaluated for a move")
    asked = parser.parse_args()
    game, ranks = load_game(asked.game), []
    for seed in range(asked.seed, asked.seed + asked.games):
        match, planted = planted_game(game, asked.players, seed, asked.expert)
        if planted is None:
            print(f"seed {seed}: no turn was plainly bad")
            continue
        seat, started = match.played[planted].seat, process_time()
        *_, review = analyse(match, seats=[seat])
        costliest = [review.turns[index] for index in review.costliest(seat)]
        ranks.append(next((n for n, turn in enumerate(costliest, 1) if planted in turn.moves), 0))
        bad = next(turn for turn in review.turns if planted in turn.moves)
        print(
            f"seed {seed}: rank {ranks[-1] or 'none'}, loss {bad.loss:.3f} in round {bad.round},",
            f"costliest {[turn.loss for turn in costliest]}, {process_time() - started:.0f} s",
            flush=True,
        )
    print(
        f"{asked.game}: among the three costliest in {sum(map(bool, ranks))} of {len(ranks)},",
        f"and the costliest in {ranks.count(1)}",
    )


if __name__ == "__main__":
    main()
