"""Plays every turn that a position allows: a breadth-first search with a transposition table."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import PlayedMove
from hoyuk_desktop.learn.puzzles.goal import final_position
from hoyuk_desktop.learn.review.turns import Moves

from .profile import Profile


@dataclass(eq=False)
class Node:
    """A position within the turn, or at its end."""

    state: Any
    #: A shortest way to it.
    moves: Moves
    is_final: bool = False
    children: list[tuple[Moves, "Node"]] = field(default_factory=list)


def search(game: AnyGame, profile: Profile[Any], start: Any, most: int) -> list[Node] | None:
    """Every position of the turn, the start first.

    None if that takes more than so many options, or if a rival may have a say in the turn.
    """
    rules, seat = game.rules, game.rules.to_act(start)
    assert seat is not None
    nodes, known = [Node(start, ())], dict[Hashable, Node]()
    for node in nodes:
        for option in () if node.is_final else profile.options(node.state):
            state, end = node.state, None
            for move in option:
                before, (state, events) = state, rules.apply(state, move)
                end = final_position(game, before, PlayedMove(seat, move, events, state))
            state, is_final = (state, False) if end is None else (end, True)
            if (most := most - 1) < 0 or profile.is_interrupted(state):
                return None
            if (key := (profile.key(state), is_final)) not in known:
                known[key] = Node(state, node.moves + option, is_final)
                nodes.append(known[key])
            node.children.append((option, known[key]))
    return nodes
