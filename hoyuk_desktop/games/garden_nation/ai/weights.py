"""What a computer player values, in points unless said otherwise.

The defaults are those of `easy`. The other levels use the fitted ones of `weights.yaml`.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    rivalry: float = 0.25
    #: An inhabitant, while there is still time to spend it; and how many are of any use.
    inhabitant: float = 0.25
    enough: float = 45
    #: Each inhabitant short of what a turn of building takes.
    shortage: float = 0.35
    purse: float = 12
    #: A floor in the garden, for the patterns that it may join, and for bringing the end nearer.
    floor: float = 0.6
    #: The share of a building's worth that a player can expect to cash in.
    cashed: float = 0.22
    ploy: float = 2.2
    control: float = 0.35
    #: The share of a mission's points that its unfinished buildings are worth.
    on_the_way: float = 0.55
    #: Likewise for a project on show, which a rival may still take.
    begun: float = 0.8


WEIGHTS = Weights()
