"""Rebuilds a match from a save's moves, migrating those played under older rules."""

from typing import Any, NamedTuple

from hoyuk_desktop.core.data.fields import Field, quoted
from hoyuk_desktop.core.data.messages import Fault, Message
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match, Refused, Takeover, names_of


class History(NamedTuple):
    """What a save records of the way to its last position, and beyond it."""

    rules_version: int
    start: Field
    moves: list[str]
    #: The next to redo first.
    undone: list[str]
    takeovers: list[Takeover]
    #: The version of the rules that made the final count, if these moves reach one.
    ended_under: int
    seed: int | None


def read_state(game: AnyGame, position: Field, setup: Setup, rules_version: int) -> Any:
    """Read a position that was written under this version of the rules."""
    if rules_version < game.rules.version:
        position = Field(game.rules.upgrade.position(position, setup, rules_version), position.path)
    return game.rules.read(position, setup)


def replay(history: History, last: Match) -> Match:
    """The match of which `last` holds only the last position. Raises `Fault`."""
    game, version = last.game, history.rules_version
    start = read_state(game, history.start, last.setup, version)
    match = Match(game, last.setup, start, last.players)
    match.title, match.earlier = last.title, last.earlier.copy()
    match.seed, match.tally = history.seed, last.tally
    match.id, match.is_branch, match.usage = last.id, last.is_branch, last.usage.copy()

    # The number of steps after each number of recorded moves: a migration may add some.
    lengths = [0]
    _play_run(match, history.moves, history, lengths)
    if game.rules.write(match.state) != game.rules.write(last.state):
        raise Fault(Message("fault-moves-disagree"))

    played = len(match.played)
    try:
        _play_run(match, history.undone, history, lengths)
    except Fault:
        # Under corrected rules, redo stops before a move that has become illegal.
        if version == game.rules.version:
            raise
    while len(match.played) > played:
        match.undo()
    match.takeovers = [
        each._replace(moves=lengths[min(each.moves, len(lengths) - 1)])
        for each in history.takeovers
    ]
    return match


def _play_run(match: Match, moves: list[str], history: History, lengths: list[int]) -> None:
    """Play recorded moves and those that they imply, noting the history's length after each."""
    version, was_over = history.rules_version, match.to_act is None
    for move in moves:
        _play_implied(match, move, version, len(lengths))
        _play(match, move, len(lengths))
        lengths.append(len(match.played))
    _play_implied(match, None, version, len(lengths))
    if match.to_act is None and not was_over and history.ended_under < match.game.rules.version:
        match.end_under(history.ended_under)


def _play_implied(match: Match, upcoming: str | None, version: int, number: int) -> None:
    game = match.game
    while version < game.rules.version and match.to_act is not None:
        move = game.rules.upgrade.implied_move(match.state, upcoming, version)
        if move is None:
            return
        _play(match, move, number)


def _play(match: Match, move: str, number: int) -> None:
    try:
        match.play_recorded(move)
    except Refused as refused:
        why = refused.refusal.naming(names_of(match.players))
        message = Message("fault-illegal-move", number=number, move=quoted(move), why=why)
        raise Fault(message, match.game.box.id) from None
