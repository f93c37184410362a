"""What a computer player values, in points unless said otherwise.

The defaults are those of `easy`. The other levels use the fitted ones of `weights.yaml`.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    rivalry: float = 0.3
    #: The share of a leftover stock that each hunt to come can count on.
    leftover: float = 0.33
    #: The stock that a tool reads, against the supply; and how much a shortage lessens its catch.
    stock: float = 1.44
    competition: float = 0.72
    #: The share of a tool's yield that still counts, for each step to its hunting area.
    unreached: float = 0.54
    #: The share of its yield that a card on sale counts for, and if its area is a step away.
    choice: float = 0.95
    near: float = 0.47
    #: The cards to come: how fast they climb the ranks, and their yield for the root of a price.
    market: float = 0.89
    card: float = 4.03
    #: How much less they yield for each kind of food not reached, or not even within a step.
    variety: float = 0.1
    #: The share of a card's price that a clan keeps back, and that it wants as a surplus.
    reserve: float = 1.68
    surplus: float = 0.85
    #: The share of its food that it counts on to feed new members.
    larder: float = 0.2
    #: How far short of that price a clan may still find a card.
    bargain: float = 1.63
    #: The members by which a clan grows in a round, for judging whether a card still pays.
    pace: float = 2.29
    #: What mountains and crowds add to a member's price; and how free spaces and Speech cut that.
    toll: float = 1.31
    room: float = 0.12
    speech: float = 0.53
    #: In points, for each member that the largest clan has yet to place.
    fire: float = 0.02
    intelligence: float = 0.11
    #: In points, beyond what the forecast makes of them: a member, and a food of usual income.
    member: float = 0.97
    income: float = 0.75
    #: In points: a suggested start.
    suggested: float = 1.0


WEIGHTS = Weights()
