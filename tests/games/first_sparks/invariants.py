"""What the conformance suite needs to know of The First Sparks."""

from itertools import chain

from tests.games.first_sparks.tundra import position

_TOKENS = {"berries": 18, "fish": 20, "bears": 18, "mammoths": 12}

LATE = {"round": 25}

STARTS = {
    "fire": (
        {
            "game": "first-sparks",
            "players": 3,
            "members": [["i9n", "i9se", "i9sw"], ["j9ne", "j9s", "j9nw"], ["i10ne"]],
            "cards": [[3, 9], [2, 7, 8, 15], [1, 40, 41, 21, 39]],
            "food": [0, 9, 30],
            "deck": [28, 24, "shuffle", 18, 37, 38],
        },
        [],
    ),
    "kept": (position(players=2, may_discard=True, **LATE), ["card-8", "decline", "buy"]),
}


def _begins(word):
    return lambda _, move, __: move.startswith(word)


MILESTONES = {
    **{word: _begins(word) for word in ("tile", "neutral", "take", "discard", "buy", "member-")},
    "a tool too many": lambda _, __, after: after["stage"] == "drop",
    "the small market": lambda _, __, after: after["small_market"],
    "an empty deck": lambda _, __, after: not after["deck"],
    "thirteen members": lambda _, __, after: max(map(len, after["members"])) >= 13,
}


def check_pieces(before, move, after):
    cards = _cards(after)
    assert len(set(cards)) == len(cards)
    assert set(cards) <= set(_cards(before))
    assert after["boxed"] == before["boxed"]
    assert min(after["food"]) >= 0
    assert all(0 <= after["stock"][food] <= most for food, most in _TOKENS.items())
    assert len(after["map"]) + len(after["pile"]) == len(before["map"]) + len(before["pile"])

    piece = move.split()[0]
    grown = _members(after) - _members(before)
    assert grown == (piece in ("member", "neutral")) - piece.startswith("member-")
    assert max(map(len, after["members"])) <= 15


def _cards(at):
    return list(chain(at["market"], at["deck"], at["boxed"], *at["cards"]))


def _members(at):
    return len(at["neutral"]) + sum(map(len, at["members"]))
