"""However high a position sets a counter, play leads to positions that can be read again."""

import pytest

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Fault
from tests.conformance.playouts import PLAYOUTS, each_game


def numbers(data, path=()):
    """Each whole number in plain data, after the keys that lead to it."""
    if type(data) is int:
        yield path, data
    elif isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from numbers(data[key], (*path, key))


def with_number(data, path, number):
    if not path:
        return number
    changed = data.copy()
    changed[path[0]] = with_number(data[path[0]], path[1:], number)
    return changed


def rises(game_id):
    """The first move, in each of a few games, that raises a number under each key."""
    for playout in PLAYOUTS[game_id][-2:]:
        met = set()
        for before, move, after in playout.changes():
            changed = {k: value for k, value in after.items() if value != before.get(k)}
            earlier = dict(numbers({key: before.get(key) for key in changed}))
            for path, number in numbers(changed):
                keys = tuple(key for key in path if isinstance(key, str))
                if number > earlier.get(path, number) and keys not in met:
                    met.add(keys)
                    yield playout, {k: v for k, v in before.items() if k != "options"}, path, move


def at_its_highest(playout, position, path):
    """The state with this number as high as its own check lets it be, if that can be played."""

    def read(number):
        return playout.game.rules.read(
            Field(with_number(position, path, number)), playout.match.setup
        )

    with pytest.raises(Fault) as raised:
        read(10**17)
    highest = raised.value.message.params["problem"].params.get("high")
    try:
        return read(highest) if highest else None
    except Fault:
        return None


def overflows(game_id):
    """Each state that a move has led to from a number at its highest, with that number's key."""
    for playout, position, path, move in rises(game_id):
        game, state = playout.game, at_its_highest(playout, position, path)
        if state and move in game.rules.legal_moves(state):
            yield path[0], game.rules.apply(state, move)[0], playout


@each_game
def test_no_move_raises_a_number_past_what_a_position_may_hold(game_id):
    for key, state, playout in overflows(game_id):
        written = playout.game.rules.write(state)
        assert playout.game.rules.read(Field(written), playout.match.setup) == state, key


def test_the_counters_are_found():
    assert {key for key, _, _ in overflows("hoyuk")} >= {"round", "points", "played"}
