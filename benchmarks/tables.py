"""The games that are measured."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from random import Random
from typing import Any

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.games import BOXES

_LATE = 0.9
_TRIES = 10


def fullest(game: str) -> dict[str, Any]:
    """The most players, and the options that put the most on the table."""
    box = BOXES[game]
    modes = {option.key: option.choices[-1].value for option in box.options if option.key == "mode"}
    return {"players": box.players[-1], **modes}


def widest_choice(match: Match, moves: Iterable[str]) -> tuple[str, list[str]]:
    """The piece with the most places where one drop makes a whole move, and those places.

    The market is left out: a card taken there reveals the next, so undo would ask first.
    """
    market = match.game.presenter.layout(match.state, ()).market
    on_sale = {sprite.word for sprite in market.zone.sprites} if market else set()
    places: dict[str, list[str]] = defaultdict(list)
    for piece, *rest in map(str.split, moves):
        places[piece] += rest if len(rest) == 1 and rest[0] not in on_sale else ()
    return max(places.items(), key=lambda choice: len(choice[1]))


def _random_game(game: str, seed: int) -> hd.Match:
    match, rng = hd.new_match(game, seed=seed, **fullest(game)), Random(seed)
    while not match.is_over:
        match.play(rng.choice(match.legal_moves()))
    return match


def long_game(game: str) -> hd.Match:
    """The longest of some random games."""
    played = (_random_game(game, seed) for seed in range(_TRIES))
    return max(played, key=lambda match: len(match._match.played))


@cache
def late_game(game: str) -> hd.Match:
    """A game between computer players, late, at a moment when a piece has many places to go.

    All parts share it, so none may play on it.
    """
    match = hd.new_match(game, seed=1, **fullest(game))
    inner = match._match
    while not match.is_over:
        match.play(hd.suggest(match, "easy", seed=len(inner.played) + 1))
    counts: dict[int, int] = {}
    for moves in reversed(range(int(len(inner.played) * (2 * _LATE - 1)), len(inner.played))):
        inner.undo()
        counts[moves] = len(widest_choice(inner, inner.legal_moves)[1])
    while counts[len(inner.played)] < max(counts.values()):
        inner.redo()
    return match
