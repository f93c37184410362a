"""What a computer player values, in points unless said otherwise.

The defaults are those of `easy`. The other levels use the fitted ones of `weights.yaml`.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    """A beginner overlooks those that are 0 here."""

    #: A card kept for a later set, and one beyond what the clan's families will let it play soon.
    card: float = 1.8
    spare_card: float = 1.2
    #: The share of what its alike cards would add as a set.
    alike: float = 0
    #: A card that a lead would win in this round, and the share of it in each later round.
    award: float = 1.0
    lead_holds: float = 1.0
    #: How fast a rival's boards wear down a narrow lead in an aspect, and in a family's size.
    overtaken: float = 0
    outgrown: float = 0
    #: How much the next catastrophes are feared, for a family and for a lead.
    peril: float = 0
    fragile: float = 0
    #: Houses in a shared block, for the roofs and pens that they will bring to later inspections.
    footing: float = 0.6
    #: What a house counts for in a block with one clan, until the last catastrophe.
    hamlet_stands: float = 0.5
    #: How much a rival's prospects weigh against one's own. Below 1, as sharing helps both.
    rivalry: float = 0.6
    family: float = 0.5
    piece: float = 0.15
    shaman_guard: float = 0.1
    power: float = 1.0


WEIGHTS = Weights()
