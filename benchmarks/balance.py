"""Games between computer players: how long they last, and who wins them."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import mean

from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.plan_memory import PlanMemory
from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import BOT_LEVELS, Match, Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES, load_game

from .purchases import purchases
from .technologies import technologies

_BUDGET = Budget(steps=800)
#: The lines that only one game has.
_EXTRAS: dict[str, Callable[[Sequence[Match]], Iterator[str]]] = {
    "first-sparks": purchases,
    "hyperborea": technologies,
}


def _play(game: AnyGame, players: int, options: Data, level: str, number: int) -> Match:
    """One game, with its sides dealt at random. It depends on its number alone."""
    rng, box = Rng.stream(number, "balance"), game.box
    sides = list(rng.shuffled(side.id for side in box.sides)[:players])
    match = begin_match(game, {box.sides_key: sides, **options}, [Player()] * players, rng.next())
    memory = PlanMemory()
    while match.to_act is not None:
        match.play(memory.move(match, level, rng, _BUDGET))
    return match


def _lengths(matches: Sequence[Match]) -> Iterator[str]:
    rounds = [match.game.rules.round(match.state) for match in matches]
    counts = "  ".join(f"{n}: {count}" for n, count in sorted(Counter(rounds).items()))
    yield f"rounds, {mean(rounds):.1f} on average  {counts}"


def _wins(title: str, matches: Sequence[Match], names: Callable[[Match], Sequence[object]]) -> str:
    """Each name's share of the games in which it sat. A tie shares its win."""
    sat: Counter[object] = Counter()
    won: dict[object, float] = {}
    for match in matches:
        wins = match.game.rules.wins(match.state)
        for seat, name in enumerate(names(match)):
            sat[name] += 1
            won[name] = won.get(name, 0) + wins[seat]
    shares = (f"{name}: {won[name] / sat[name]:.0%}" for name in sorted(sat, key=str))
    return f"wins by {title}  {'  '.join(shares)}"


def _starting_order(match: Match) -> list[int]:
    """For each seat: 1 if it made the game's first move, 2 if it was the next to move…"""
    seats = range(len(match.players))
    order = list(dict.fromkeys([*(step.seat for step in match.played), *seats]))
    return [order.index(seat) + 1 for seat in seats]


def _figures(game: AnyGame, matches: Sequence[Match]) -> Iterator[str]:
    yield from _lengths(matches)
    yield _wins("seat", matches, lambda match: range(len(match.players)))
    yield _wins("side", matches, lambda match: match.setup.options[game.box.sides_key])
    yield _wins("order of first move", matches, _starting_order)
    if extras := _EXTRAS.get(game.box.id):
        yield from extras(matches)


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.balance", description=__doc__)
    parser.add_argument("game", choices=BOXES)
    parser.add_argument("--players", type=int, nargs="+", help="by default, every number")
    parser.add_argument("--games", type=int, default=200, help="for each number of players")
    parser.add_argument("--seed", type=int, default=0, help="the number of the first game")
    parser.add_argument("--level", choices=BOT_LEVELS, default="normal")
    parser.add_argument("--option", nargs=2, action="append", metavar=("KEY", "VALUE"), default=[])
    asked = parser.parse_args()
    game = load_game(asked.game)
    options = {key: int(value) if value.isdigit() else value for key, value in asked.option}
    for players in asked.players or game.box.players:
        numbers = range(asked.seed, asked.seed + asked.games)
        matches = [_play(game, players, options, asked.level, number) for number in numbers]
        print(f"{players} players, {asked.games} games", *_figures(game, matches), sep="\n  ")


if __name__ == "__main__":
    main()
