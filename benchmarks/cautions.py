"""The share of turns that would draw a warning. For `expert` it must be under one in twenty.

    python -m benchmarks.cautions --games 3

A turn is a seat's unbroken run of moves within a round, with a choice in it. Each seat is warned as
a lone person would be, and as one of several people, from whom its secrets are hidden: a turn
counts if either draws a warning. The games have a first game's options, and two, three and four
players in turn. `expert` weighs far fewer positions here than at the table.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import BOT_LEVELS, Match
from hoyuk_desktop.games import BOXES, load_game

from .strength import play

_TARGET = 1 / 20
#: Positions evaluated for a move. With so few, `expert` blunders in Hyperborea's long turns.
_STEPS, _HYPERBOREA_STEPS = 300, 1500


def question(game: AnyGame, view: Any, move: str) -> Message | None:
    """Returns the question that the table asks before a move: its button's own, or a warning."""
    buttons = game.presenter.layout(view, ()).buttons if move.isalpha() else ()
    own = next((button.warning for button in buttons if button.word == move), None)
    return own or game.presenter.caution(view, move)


def warnings_by_turn(match: Match) -> Iterator[set[str]]:
    """Yields, for each turn with a choice in it, the ids of the warnings that its moves drew."""
    game, rules = match.game, match.game.rules
    steps = [(match.state_before(index), step) for index, step in enumerate(match.played)]
    for (seat, _), turn in groupby(steps, lambda each: (each[1].seat, rules.round(each[0]))):
        if choices := [(at, step.move) for at, step in turn if len(rules.legal_moves(at)) > 1]:
            views = ((rules.view(at, by), move) for at, move in choices for by in (seat, None))
            yield {warning.code for view, move in views if (warning := question(game, view, move))}


def measure(game_id: str, level: str, games: int, steps: int, seed: int) -> float:
    """Prints and returns the share of a level's turns that draw a warning."""
    game, turns = load_game(game_id), list[set[str]]()
    for number in range(games):
        levels = [level] * (2 + number % 3)
        turns += warnings_by_turn(play(game, levels, {"expert": steps}, seed + number))
    share, kinds = sum(map(bool, turns)) / len(turns), Counter(c for turn in turns for c in turn)
    listed = ", ".join(f"{code} {count}" for code, count in kinds.most_common())
    print(f"{game_id}, {level}: {share:.1%} of {len(turns)} turns ({listed})", flush=True)
    return share


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=BOXES, help="all four, unless given")
    parser.add_argument("--games", type=int, default=3, help="of each game")
    parser.add_argument("--level", choices=BOT_LEVELS, default="expert")
    parser.add_argument("--steps", type=int, help="positions evaluated for a move")
    parser.add_argument("--seed", type=int, default=4000)
    asked, missed = parser.parse_args(), []
    for game_id in [asked.game] if asked.game else BOXES:
        steps = asked.steps or (_HYPERBOREA_STEPS if game_id == "hyperborea" else _STEPS)
        share = measure(game_id, asked.level, asked.games, steps, asked.seed)
        if asked.level == "expert" and share >= _TARGET:
            missed.append(game_id)
    if missed:
        raise SystemExit(f"`expert` is warned in one turn of twenty or more: {', '.join(missed)}")


if __name__ == "__main__":
    main()
