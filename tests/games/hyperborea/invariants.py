"""What the conformance suite needs to know of Hyperborea."""

from collections import Counter
from itertools import chain

LATE = {"round": 56}

STARTS = {
    "cards": (
        {
            "game": "hyperborea",
            "players": 3,
            "round": 45,
            "options": {"fog": "off", "mode": "races", "peoples": ["purple", "coral", "golden"]},
            "warriors": [{"h1": 3}, {"h1": 2, "h2": 2}, {"h2": 3}],
            "pool": {
                "attack": 2,
                "flight": 2,
                "move": 2,
                "refresh": 1,
                "convert": 1,
                "ranged": 1,
                "clone": 3,
            },
            "realms": [
                {
                    "tile": "a",
                    "hand": ["blue", "red"],
                    "gems": 1,
                    "cards": ["spies", "ambush", "relics"],
                },
                {"tile": "a", "unused": ["grey"] * 3, "cards": ["blight", "war-drums", "furnace"]},
                {
                    "tile": "b",
                    "gems": 5,
                    "markers": {"red": 2},
                    "cards": ["sabotage", "sacrifice", "fountain"],
                },
            ],
        },
        ["cube-blue spies-a", "card-sabotage"],
    ),
    "pool": (
        {
            "game": "hyperborea",
            "players": 2,
            "round": 59,
            "options": {"mode": "races"},
            "warriors": [{"h11": 3}, {"h11": 1, "h12": 2}],
            "pool": dict.fromkeys(("attack", "ranged", "clone", "refresh", "convert"), 1),
            "realms": [{"tile": "b", "hand": ["red", "blue"], "markers": {"red": 4}}, {}],
        },
        ["attack", "ranged", "clone", "refresh", "convert", "marker-red", "power"],
    ),
    "sabotage": (
        {
            "game": "hyperborea",
            "players": 2,
            "round": 59,
            "warriors": [{"h11": 3}, {"h12": 3}],
            "realms": [{"hand": ["orange"] * 2, "cards": ["sabotage"]}, {"markers": {"red": 2}}],
        },
        ["cube-orange sabotage-a", "cube-orange sabotage-b"],
    ),
    "objective": (
        {
            "game": "hyperborea",
            "players": 2,
            "realms": [{"gems": 14, "hand": ["yellow", "red"], "kept": "gold-3"}, {}],
        },
        ["token", "take", "red"],
    ),
    "declined": (
        {
            "game": "hyperborea",
            "players": 2,
            "round": 58,
            "realms": [{"gems": 14, "hand": ["red", "blue"], "kept": "gold-1"}, {}],
        },
        ["cube-red warfare-1a", "cube-blue warfare-1b", "token", "decline", "option-2"],
    ),
    "choices": (
        {
            "game": "hyperborea",
            "players": 2,
            "round": 59,
            "options": {"mode": "races", "tiles": "drawn"},
            "tasks": [
                {"ask": "tile"},
                {"ask": "option", "effect": {"gem": 1, "or": [{"move": 2, "step": 1}]}},
                {"ask": "generate"},
            ],
        },
        ["tile-draw", "later", "red", "option-2"],
    ),
    "ruins": (
        {
            "game": "hyperborea",
            "players": 2,
            "round": 30,
            "warriors": [{"h8": 3}, {"h11": 3}],
            "realms": [{"kept": "gold-2", "markers": {"red": 6}}, {"kept": "silver-9"}],
        },
        ["warrior-h8 h8a", "keep"],
    ),
}


def _begins(word):
    return lambda _, move, __: move.startswith(word)


def _asks(ask):
    return lambda _, __, after: any(task["ask"] == ask for task in after["tasks"][:1])


MILESTONES = {
    **{
        word: _begins(word)
        for word in ("attack", "ranged", "clone", "refresh", "convert", "marker", "token", "power")
    },
    **{ask: _asks(ask) for ask in ("pay", "lose", "gems", "spy", "generate", "old-token", "reset")},
    "a waiting choice": lambda before, _, after: before["choices"] and after["choices"],
    "a trophy": lambda _, __, after: any(realm["trophies"] for realm in after["realms"]),
    "an objective": lambda _, __, after: any(realm["objectives"] for realm in after["realms"]),
}


def check_pieces(before, move, after):
    assert _cards(after) == _cards(before)
    assert _tokens(after) == _tokens(before) - (move == "discard")

    cubes = Counter(chain(*map(_cubes, after["realms"])))
    assert cubes.pop("grey", 0) + len(after["offer"]) - len(after["bare"]) <= 36
    assert max(cubes.values()) <= 24
    if move.startswith(("draw", "refresh", "done")) or (move.endswith(" bag") and "cube-" in move):
        assert [_cubes(r) for r in after["realms"]] == [_cubes(r) for r in before["realms"]]

    for seat, standing in enumerate(after["warriors"]):
        held = sum(seat in realm["trophies"] for realm in after["realms"])
        assert _warriors(after, seat) + held <= 10
        assert min(standing.values(), default=1) > 0
        assert sum(after["fortresses"][seat].values()) <= 8
        if move.startswith("warrior-") and " " in move:
            assert _warriors(after, seat) == _warriors(before, seat)


def _cards(at):
    return sorted(chain(at["offer"], at["decks"], *(realm["cards"] for realm in at["realms"])))


def _tokens(at):
    piles = sum(len(site["tokens"]) for site in at["sites"].values())
    held = sum(bool(r["kept"]) for r in at["realms"]) + sum("token" in t for t in at["tasks"])
    return piles + held + len(at["stacks"]) + len(at["spent"])


def _cubes(realm):
    on_lines = filter(None, chain(*realm["lines"].values()))
    return sorted(chain(realm["bag"], realm["hand"], realm["unused"], on_lines))


def _warriors(at, seat):
    inside = sum(site["occupant"] == seat for site in at["sites"].values())
    return inside + sum(at["warriors"][seat].values())
