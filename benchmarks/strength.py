"""How often one level beats another, with its 95 % interval.

    python -m benchmarks.strength hoyuk expert normal --games 60

Each deal is played once from each seat, with the options of a first game. Thinking is counted in
positions evaluated, so that a busy machine changes nothing. `tree` is a tree search, to compare
with the beam search.
"""

import argparse
from collections.abc import Sequence
from math import sqrt
from time import process_time

from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.plan_memory import PlanMemory
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import BOT_LEVELS, Match, Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES, load_game

from .tree_search import tree_move

_Z = 1.96


def first_game(game: AnyGame, players: int, seed: int, whole: bool = False) -> Match:
    """Starts a match with a first game's options or, if `whole`, the rulebook's own."""
    short = {o.key: o.first_game for o in game.box.options if o.first_game is not None}
    return begin_match(game, {} if whole else short, [Player()] * players, seed)


def play(
    game: AnyGame, levels: Sequence[str], steps: dict[str, int], seed: int, whole: bool = False
) -> Match:
    match, rng, memory = first_game(game, len(levels), seed, whole), Rng(seed), PlanMemory()
    while (seat := match.to_act) is not None:
        budget = Budget(steps=steps.get(level := levels[seat]))
        if level == "tree":
            match.play(
                tree_move(game, game.rules.view(match.state, seat), rng, budget.within(match))
            )
        else:
            match.play(memory.move(match, level, rng, budget))
    return match


def interval(wins: float, games: int) -> tuple[float, float]:
    """The 95 % Wilson score interval of a win rate."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return middle - half, middle + half


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=BOXES)
    parser.add_argument("level", choices=(*BOT_LEVELS, "tree"))
    parser.add_argument("others", choices=BOT_LEVELS)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--whole", action="store_true", help="not shortened for a first game")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--normal", type=int, default=800, help="positions evaluated for a move")
    parser.add_argument("--expert", type=int, default=2000, help="likewise")
    asked = parser.parse_args()
    game, wins, started = load_game(asked.game), 0.0, process_time()
    steps = {"normal": asked.normal, "tree": asked.expert, "expert": asked.expert}
    for number in range(asked.games):
        deal, seat = divmod(number, asked.players)
        levels = [asked.level if each == seat else asked.others for each in range(asked.players)]
        wins += game.rules.wins(play(game, levels, steps, asked.seed + deal, asked.whole).state)[
            seat
        ]
    low, high = interval(wins, asked.games)
    print(
        f"{asked.game}: {asked.level} against {asked.players - 1} {asked.others}:",
        f"{wins:g} of {asked.games}, {wins / asked.games:.0%} ({low:.0%} to {high:.0%}),",
        f"{(process_time() - started) / asked.games:.1f} s a game",
    )


if __name__ == "__main__":
    main()
