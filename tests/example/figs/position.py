"""A position as plain data. Every key has a default, so that one is short to write by hand."""

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.kit.stock import Stock

from . import rules
from .state import BASKET_SIZE, BASKETS, State


def write(state: State) -> Data:
    return {
        "bag": list(state.bag),
        "baskets": list(map(list, state.baskets)),
        "owned": [None if own is None else rules.BASKET_WORDS[own] for own in state.owned],
    }


def read(data: Field, setup: Setup) -> State:
    state = rules.start(setup, seed=0)
    data.only("bag", "baskets", "owned")
    figs = Stock(state.all_figs, Field.integer)
    baskets = data.get("baskets", state.baskets).items(len(BASKETS), len(BASKETS))
    state.baskets = tuple(figs.take(basket, 0, BASKET_SIZE) for basket in baskets)
    # The figs listed come first, and the others follow as in a new game.
    state.bag = figs.take(data.get("bag", ())) + figs.take_any(state.bag)
    owned = data.get("owned", rules.BASKET_WORDS[: setup.players])
    words = [item.choice(rules.BASKET_WORDS) for item in owned.items(setup.players, setup.players)]
    owned.check_distinct(words)
    state.owned = tuple(map(rules.BASKET_WORDS.index, words))
    return state
