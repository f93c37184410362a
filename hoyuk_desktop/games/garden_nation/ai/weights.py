"""What a computer player values, in points unless said otherwise.

The defaults are those of `easy`. The other levels use the fitted ones of `weights.yaml`.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    #: The share of the rivals' prospects that is subtracted from a player's own.
    rivalry: float = 0.25
    #: An inhabitant, while there is still time to spend it.
    inhabitant: float = 0.25
    #: A number of inhabitants, not points: any above this many add no value.
    enough: float = 45
    #: The penalty for each inhabitant that a player has fewer than `purse`.
    shortage: float = 0.35
    #: A number of inhabitants, not points: the reserve to keep, to pay for a turn of building.
    purse: float = 12
    #: A floor in the garden, for the patterns that it may join, and for bringing the end nearer.
    floor: float = 0.6
    #: The share of a building's worth that a player can expect to cash in.
    cashed: float = 0.22
    #: A ploy token not yet spent.
    ploy: float = 2.2
    #: Each inhabitant that the territories now led would bring as the round ends.
    control: float = 0.35
    #: The share of a mission's points that its unfinished buildings are worth.
    on_the_way: float = 0.55
    #: Likewise for a project on show, which a rival may still take.
    begun: float = 0.8


WEIGHTS = Weights()
