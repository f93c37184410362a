"""The seeded random games on which every game of the registry, and the example, is checked.

A game has a module `tests/games/<id>/invariants.py`, in which only the last of these is needed:

    STARTS        more games to play, by name: a position, and how its first moves begin
    LATE          keys that move a new game's position near its end, where random play takes long
    MILESTONES    tests of (position, move, next position), by name, each to be met at least once
    check_pieces  a function of the same three, which asserts that the pieces are conserved
"""

import random
from functools import cached_property
from importlib import import_module
from types import SimpleNamespace

import pytest

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.positions import begin_match, read_position, write_position
from hoyuk_desktop.games import BOXES, find_game, load_game
from tests.example import figs

MOST_MOVES = 5000
#: Costly checks look at each new kind of moment in a game, and at one move in so many besides.
STRIDE = 100


def invariants(game_id):
    module = import_module(f"tests.games.{game_id.replace('-', '_')}.invariants")
    return SimpleNamespace(**{"STARTS": {}, "LATE": {}, "MILESTONES": {}} | vars(module))


def hastened(match):
    if not (late := invariants(match.game.box.id).LATE):
        return match
    return read_position(Field(write_position(match, match.start) | late), find_game)


class Playout:
    """One game, played when it is first needed and then shared: no test may change it."""

    def __init__(self, game_id, name, players=0, options=None, position=None, opening=()):
        self.game_id, self.name = game_id, f"{game_id}-{name}"
        self.players, self.options = players, options
        self.position, self.opening = position, opening

    @property
    def game(self):
        return load_game(self.game_id)

    @property
    def traits(self):
        """Its player count and its options, or its name if it begins from a position."""
        if self.position:
            return {self.name}
        return {self.players, *(p for p in self.options.items() if not isinstance(p[1], list))}

    def rng(self):
        return random.Random(self.name)

    def new_match(self):
        if self.position:
            return read_position(Field(self.position), find_game)
        seats = [Player()] * self.players
        return hastened(begin_match(self.game, self.options, seats, self.rng().getrandbits(64)))

    @cached_property
    def match(self):
        match, rng = self.new_match(), self.rng()
        for words in self.opening:
            match.play(
                rng.choice([m for m in match.legal_moves if f"{m} ".startswith(f"{words} ")])
            )
        while match.to_act is not None and len(match.played) < MOST_MOVES:
            match.play(random_move(match, rng))
        return match

    @cached_property
    def states(self):
        return [self.match.start, *(step.state for step in self.match.played)]

    @cached_property
    def turns(self):
        """Each move played, with the state before it."""
        return list(zip(self.states, self.match.played, strict=False))

    def changes(self):
        """Each move between its two positions, which hold the game's own keys and the options."""
        options = {"options": self.match.setup.options}
        before = self.game.rules.write(self.match.start) | options
        for step in self.match.played:
            after = self.game.rules.write(step.state) | options
            yield before, step.move, after
            before = after

    @cached_property
    def sample(self):
        """Some turns, with at least one of each kind of move under each prompt."""
        kinds, sample = set(), []
        for index, (state, step) in enumerate(self.turns):
            kind = self.game.presenter.prompt(state, ()).message.code, shape(step.move)
            if kind not in kinds or index % STRIDE == 0:
                sample.append((state, step))
            kinds.add(kind)
        return sample


def shape(move):
    """A move without the names of its places: `oven-f3 d4` is `oven-# #`."""
    words = (word.split("-") for word in move.split())
    return " ".join("-".join(part if part.isalpha() else "#" for part in word) for word in words)


def one_of_each_shape(moves, rng):
    return list({shape(move): move for move in rng.sample(moves, len(moves))}.values())


def random_move(match, rng):
    """Word by word, so that a button has its chance against a piece with a hundred places.

    Every other time or so, the choice is among the moves that the game's strategy would try
    first, which bring the players into contact.
    """
    ordered = dict.fromkeys((*match.game.strategy.ordered_moves(match.state), *match.legal_moves))
    moves = [move.split() for move in ordered]
    index = 0
    while len(moves) > 1:
        words = list(dict.fromkeys(move[index] for move in moves))
        word = rng.choice(words[:8] if index and rng.random() < 0.6 else words)
        moves = [move for move in moves if move[index] == word]
        index += 1
    return " ".join(moves[0])


def _playouts(box):
    """Each player count meets each value of each option. The pairings and the sides rotate."""
    rows = max((len(option.choices) for option in box.options), default=1)
    sides = [side.id for side in box.sides]
    for players in box.players:
        for row in range(rows):
            options = {
                option.key: option.choices[(row + index * players) % len(option.choices)].value
                for index, option in enumerate(box.options)
            }
            name = "-".join(map(str, (players, *options.values())))
            turned = (row + players) % len(sides)
            options[box.sides_key] = (sides[turned:] + sides[:turned])[:players]
            yield Playout(box.id, name, players, options)
    for name, (position, opening) in invariants(box.id).STARTS.items():
        yield Playout(box.id, name, position=position, opening=opening)


def _marked(playouts):
    """All are `thorough` but a few that hold each player count and each value of each option."""
    left, met = list(playouts), set()
    while left:
        left.remove(best := max(left, key=lambda one: len(one.traits - met)))
        marks = pytest.mark.thorough if best.traits <= met else ()
        yield pytest.param(best, id=best.name, marks=marks)
        met |= best.traits


PLAYOUTS = {box.id: list(_playouts(box)) for box in (*BOXES.values(), figs.BOX)}
ALL_PLAYOUTS = [param for some in PLAYOUTS.values() for param in _marked(some)]

each_game = pytest.mark.parametrize("game_id", PLAYOUTS)
each_playout = pytest.mark.parametrize("playout", ALL_PLAYOUTS)


def near_misses(playout, state, rng, count):
    """Words that are close to a legal move, or that were one at another moment of the game."""
    legal = [move.split() for move in playout.game.rules.legal_moves(state)]
    history = [step.move.split() for step in playout.match.played]
    for _ in range(count):
        move, past, other = rng.choice(legal), rng.choice(history), rng.choice(legal)
        cut, word = rng.randrange(len(move)), rng.choice(rng.choice((past, other)))
        yield from map(
            tuple,
            (
                past,
                move[: cut + 1],
                [*move, word],
                [*move[:cut], word, *move[cut + 1 :]],
                [*move[:cut], *other[cut:]] or other,
                [move[0], *past[1:]],
                [past[0], *move[1:]],
                move[::-1],
            ),
        )
    for word in ("", "nonsense", "-", legal[0][0].upper()):
        yield from ((word,), (*legal[0][:-1], word), (*legal[0], word))
