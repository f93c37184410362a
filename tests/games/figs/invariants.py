"""What the conformance suite checks of Figs, besides what it checks of every game."""

from collections import Counter
from itertools import chain


def figs(position):
    return Counter(chain(position["bag"], *position["baskets"]))


def check_pieces(before, move, after):
    assert figs(after) == figs(before)
    assert len(after["bag"]) == len(before["bag"]) - 1
    assert after["owned"] == before["owned"]
