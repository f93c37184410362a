"""What a computer player values, in points unless said otherwise.

`easy` evaluates with these weights, and they steer the search of the other levels.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    rivalry: float = 0.3
    #: Besides the points that they score.
    cube: float = 0.35
    waste: float = 0.3
    card: float = 0.3
    warrior: float = 0.9
    level: float = 0.3
    fortress: float = 0.08
    #: Each cube of the next turn's hand.
    tempo: float = 0.45
    #: Going all the way towards an objective that nobody has met.
    objective: float = 3.0
    #: Being ahead once the last turns have begun.
    ending: float = 8.0
    #: What a card or a permanent line brings, in uses.
    card_uses: float = 1.6
    permanent_uses: float = 2.5
    #: The share of a hex's points that holding it is worth before the last turns.
    control: float = 0.35
    #: The share of its worth that an effect has while in the pool, or kept for later.
    pooled: float = 0.8
    kept: float = 0.4
    #: The share of a line's worth that its cubes have, if the hand can complete it, or else.
    ready: float = 0.9
    begun: float = 0.5
    #: The pull of a site on a warrior in its hex, and of each step towards the centre.
    pull: float = 0.4
    advance: float = 0.1
    # What each effect is worth, as a rule.
    move: float = 0.45
    attack: float = 1.0
    technology: float = 2.4
    draw: float = 0.45
    refresh: float = 0.2
    convert: float = 0.15


WEIGHTS = Weights()
