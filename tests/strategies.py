"""Hypothesis strategies for what files and users may give."""

from copy import deepcopy

from hypothesis import strategies as st

from hoyuk_desktop.core.engine.match import BOT_LEVELS, LONGEST_NAME, Help, Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.games import load_game
from tests.storage.damage import places

names = st.text(st.characters(exclude_categories=("Cc", "Cs")), max_size=LONGEST_NAME)
players = st.builds(Player, names, st.sampled_from(("", *BOT_LEVELS)), st.sampled_from(Help))


def nested(leaves):
    return st.recursive(
        leaves,
        lambda inner: st.lists(inner, max_size=4) | st.dictionaries(names, inner, max_size=4),
        max_leaves=10,
    )


#: Anything that JSON can hold.
values = nested(st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text())


@st.composite
def matches(draw, game_id):
    """A game between any players, some random moves in."""
    game = load_game(game_id)
    seats = draw(st.lists(players, min_size=game.box.players[0], max_size=game.box.players[-1]))
    match = begin_match(game, {}, seats, draw(st.integers(0, 2**32)))
    rng = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 40))):
        if match.to_act is not None:
            match.play(rng.choice(match.legal_moves))
    return match


@st.composite
def altered(draw, data):
    """A copy of some data, with any one value replaced by any other."""
    data = deepcopy(data)
    node, key, _ = draw(st.sampled_from(list(places(data))))
    node[key] = draw(values)
    return data
