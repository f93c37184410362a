"""What each of Hyperborea's cards is worth, to a player who starts with it.

    python -m benchmarks.gifts --games 1000

Two players are each given cards at random. Cards that they chose would only show their taste.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from hoyuk_desktop.core.kit.records import replaced, without
from hoyuk_desktop.games.hyperborea.game import GAME
from hoyuk_desktop.games.hyperborea.rules import science
from hoyuk_desktop.games.hyperborea.rules.model.state import Realm, State
from training.self_play import turns

from .strength import first_game

GIFTS = 4


class _Gifted(Realm):
    def cards_learnt(self) -> int:
        """As with a people's first card, gifts do not bring the end nearer."""
        return len(self.cards) - GIFTS


class Trial(NamedTuple):
    card: str
    #: Its owner's lead at the end, and how often its line was filled.
    lead: int
    fillings: int


def with_gifts(start: State, rng: random.Random) -> State:
    """Gives each seat random cards as an Invasion game starts, when no people has its own."""
    state = start.copy()
    cards = rng.sample(list(state.config.components.cards.values()), GIFTS * len(state.seats))
    state.realms = tuple(_Gifted(*realm) for realm in state.realms)
    for index, card in enumerate(cards):
        deck = card.deck - 1
        state.decks = replaced(state.decks, deck, without(state.decks[deck], card))
        science.learn(state, index // GIFTS, card)
    return state


def trials(rng: random.Random) -> Iterator[Trial]:
    """Plays one game, and yields how each gift fared."""
    start = with_gifts(first_game(GAME, 2, rng.getrandbits(64)).state, rng)
    plans = turns(GAME, start, rng, exploration=0)
    states = [start, *(state for plan in plans for state in (*plan.evaluated, plan.state))]
    scores = GAME.rules.totals(states[-1])
    for seat, realm in enumerate(start.realms):
        for card in realm.cards:
            full = (state.realms[seat].is_full(card.line) for state in states)
            fillings = sum(now and not before for before, now in pairwise(full))
            yield Trial(card.id, scores[seat] - scores[1 - seat], fillings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    rng, by_card = random.Random(asked.seed), defaultdict(list)
    for _ in range(asked.games):
        for trial in trials(rng):
            by_card[trial.card].append(trial)
    print(f"{'card':14} games  owner's lead  used in  fillings")
    for card, found in sorted(by_card.items(), key=lambda each: -fmean(t.lead for t in each[1])):
        _, leads, fillings = zip(*found, strict=True)
        error = 2 * stdev(leads) / sqrt(len(leads)) if len(leads) > 1 else float("inf")
        lead, used = f"{fmean(leads):+.1f} ± {error:.1f}", fmean(map(bool, fillings))
        print(f"{card:14} {len(found):5} {lead:>13} {used:8.0%} {fmean(fillings):9.1f}")


if __name__ == "__main__":
    main()
