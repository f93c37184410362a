"""The share of hints, and of a review's costliest turns, that come with no concrete reason.

    python -m benchmarks.reasons --games 4

The games take turns at each player count, between `easy` and random play, and between a first
game's options and the fullest. A hint is asked at evenly spaced choices, as the seat's owner and,
where it holds a secret, as an onlooker. `expert` weighs far fewer positions here than at the table.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence

from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.players import choose_move
from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match, Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.learn.commentary import why
from hoyuk_desktop.learn.hints import hint
from hoyuk_desktop.learn.outcomes import world_allowing
from hoyuk_desktop.learn.review.analysis import analyse
from hoyuk_desktop.learn.review.turns import moves_of

from .strength import first_game

_STEPS = 300
#: The options that add rules.
_FULLER = ("mode", "map")
#: The kinds of reason that are no gain counted at once, by the sentence that tells them.
_KINDS = {
    "hint-fair-choice": "no gain when played on",
    "hint-sequel": "gain when played on",
    "hint-sequel-wins": "gain when played on",
    "hint-same": "equal",
    "hint-only-move": "forced",
}


def varied_game(game: AnyGame, seed: int) -> Match:
    """Plays the game of a seed. In every other one, the odd seats play at random."""
    box, rng = game.box, Rng(seed)
    players = box.players[seed % len(box.players)]
    if seed // 2 % 2:
        options = {each.key: each.choices[-1].value for each in box.options if each.key in _FULLER}
        match = begin_match(game, options, [Player()] * players, seed)
    else:
        match = first_game(game, players, seed)
    while (seat := match.to_act) is not None:
        level = "random" if seat % 2 and (seed + seed // 4) % 2 else "easy"
        match.play(choose_move(game, game.rules.view(match.state, seat), level, rng, Budget()))
    return match


def questions(match: Match, count: int) -> Iterator[tuple[Match, bool]]:
    """Positions as the table would ask about them, each with whether an onlooker is asking."""
    game, rules = match.game, match.game.rules
    states = map(match.state_before, range(len(match.played)))
    choices = [state for state in states if len(rules.legal_moves(state)) > 1]
    for number in range(count):
        state = choices[number * len(choices) // count]
        own, public = rules.view(state, rules.to_act(state)), rules.view(state, None)
        is_onlooker = number % 2 == 1 and own != public and not rules.decision(state).private
        world = world_allowing(game, public if is_onlooker else own, ())
        yield Match(game, match.setup, world, match.players), is_onlooker


def kind_of(notes: Sequence[Note]) -> str:
    """What a reason rests on; "none" if on nothing concrete."""
    told = (_KINDS[note.message.code] for note in notes if note.message.code in _KINDS)
    return next(told, "gain" if any(note.tone is Tone.GOOD for note in notes) else "none")


def hint_kinds(match: Match, count: int) -> Iterator[str]:
    for position, is_onlooker in questions(match, count):
        yield kind_of(hint(position, Rng(0), Budget(steps=_STEPS), is_onlooker).reasons)


def costliest_kinds(match: Match) -> Iterator[str]:
    *_, review = analyse(match)
    for seat in range(len(match.players)):
        for turn in (review.turns[index] for index in review.costliest(seat)):
            yield kind_of(why(match, turn, turn.better, moves_of(match, turn.moves)))


def _line(name: str, kinds: Counter[str]) -> str:
    listed = ", ".join(f"{kind} {count}" for kind, count in kinds.most_common())
    return (
        f"{name}: {kinds['none'] / kinds.total():.1%} of {kinds.total()} have no reason ({listed})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=BOXES, help="all four, unless given")
    parser.add_argument("--games", type=int, default=4, help="of each game")
    parser.add_argument("--hints", type=int, default=40, help="in each of them")
    parser.add_argument("--seed", type=int, default=100)
    asked, missing = parser.parse_args(), 0
    for game_id in [asked.game] if asked.game else BOXES:
        hints, turns = Counter[str](), Counter[str]()
        for seed in range(asked.seed, asked.seed + asked.games):
            match = varied_game(load_game(game_id), seed)
            hints.update(hint_kinds(match, asked.hints))
            turns.update(costliest_kinds(match))
        print(_line(f"{game_id}, hints", hints))
        print(_line(f"{game_id}, costliest turns", turns), flush=True)
        missing += hints["none"] + sum(
            n for kind, n in turns.items() if not kind.startswith("gain")
        )
    if missing:
        raise SystemExit(f"{missing} hints or costliest turns lack a reason")


if __name__ == "__main__":
    main()
