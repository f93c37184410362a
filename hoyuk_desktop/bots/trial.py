"""A few computer games with an owner's set, to see how it plays."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.engine.match import Match, Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import load_editor, load_game

from .budget import Budget
from .players import choose_move

LEVEL = "easy"
#: A game is given up once a seat has made so many moves in one turn.
LONGEST_TURN = 300


class TrialGame(NamedTuple):
    """How one game went."""

    moves: int
    rounds: int
    #: Each seat's share of the win, in the order in which they first played; none if given up.
    wins: tuple[float, ...]
    #: The tags of the components used, and of those that looped.
    used: frozenset[str]
    looping: frozenset[str]
    #: Whether only the rules' limit on rounds ended it.
    is_endless: bool = False


class TrialReport(NamedTuple):
    """What some games add up to. Lengths and wins are those of the games that were finished."""

    games: int
    given_up: int
    endless: int
    rounds: tuple[int, ...]
    moves: tuple[int, ...]
    wins: tuple[float, ...]
    used: frozenset[str]
    looping: frozenset[str]


def _begin(game_id: str, components: Data, players: int, number: int) -> Match:
    """Deals a game. The sides move round from one game to the next, so that all are played."""
    game = load_game(game_id)
    sides = [game.box.sides[(number + seat) % len(game.box.sides)].id for seat in range(players)]
    options = load_editor(game_id).trial_options | {game.box.sides_key: sides}
    return begin_match(game, options, [Player(bot=LEVEL)] * players, number, Field(components))


def play_trial_game(game_id: str, components: Data, players: int, number: int) -> TrialGame:
    """Plays one game, which depends on its arguments alone."""
    match, editor = _begin(game_id, components, players, number), load_editor(game_id)
    rules, rng = match.game.rules, Rng.stream(number, "trial")
    used, looping, in_turn = set[str](), set[str](), Counter[str]()
    turn, length = None, 0
    while (seat := match.to_act) is not None and length < LONGEST_TURN:
        if turn != (turn := (seat, rules.round(match.state))):
            in_turn, length = Counter(), 0
        match.play(choose_move(match.game, rules.view(match.state, seat), LEVEL, rng, Budget()))
        length += 1
        in_turn.update(tag for event in match.played[-1].events for tag in editor.uses(event))
        used.update(in_turn)
        looping.update(editor.looping(match.state))
    if seat is not None:
        looping.update(tag for tag, _ in in_turn.most_common(1))
    order = dict.fromkeys((*(step.seat for step in match.played), *range(players)))
    wins = tuple(rules.wins(match.state)[each] for each in order) if seat is None else ()
    rounds = rules.round(match.state)
    is_endless = editor.last_round is not None and rounds >= editor.last_round
    return TrialGame(
        len(match.played), rounds, wins, frozenset(used), frozenset(looping), is_endless
    )


def sum_up(games: Sequence[TrialGame]) -> TrialReport:
    finished = [game for game in games if game.wins]
    return TrialReport(
        games=len(games),
        given_up=len(games) - len(finished),
        endless=sum(game.is_endless for game in finished),
        rounds=tuple(game.rounds for game in finished),
        moves=tuple(game.moves for game in finished),
        wins=tuple(map(sum, zip(*(game.wins for game in finished), strict=True))),
        used=frozenset().union(*(game.used for game in games)),
        looping=frozenset().union(*(game.looping for game in games)),
    )
