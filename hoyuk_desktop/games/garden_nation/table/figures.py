"""What the rules pages, the tips and the player aid take from the components in play."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from hoyuk_desktop.core.data.messages import Message, Param

from ..rules.model.components import Components
from ..rules.model.state import State
from ..terms import COLOURS, Terrain

_USUAL_TERRAINS = Counter((*COLOURS, *COLOURS, Terrain.BRAMBLE))


def figures(view: State) -> dict[str, Param]:
    components = view.config.components
    floors, track = components.presets[len(view.seats)]
    steps = list(_steps(components))
    terrains = (Counter(plot.terrain for plot in tile) for tile in components.plots)
    return {
        "first_inhabitants": components.first_inhabitants,
        "other_inhabitants": components.other_inhabitants,
        "floors": Message("figure-floors", count=floors),
        "ploys": Message("figure-ploys", count=components.ploys),
        "roofs": Message("figure-roofs", count=components.roofs),
        "first_actions": Message("figure-actions", count=track[0]),
        "later_actions": track[1:],
        "actions_in_a_row": track[-1] + track[0],
        "gains": _listed([(span, n) for span, n in steps if n >= 0]),
        "losses": _listed([(span, -n) for span, n in reversed(steps) if n < 0]),
        "safe": fewest_safe(components),
        "usual_terrains": all(each == _USUAL_TERRAINS for each in terrains),
        "three_belfries": [mission.id for mission in components.missions].count("belfry") == 3,
    }


def fewest_safe(components: Components) -> int:
    """The fewest inhabitants that lose no points; 0 if the scale has no red zone that ends."""
    scale = components.inhabitant_points
    safe = next((fewest for fewest, points in scale if points >= 0), 0)
    return safe if scale[0][1] < 0 else 0


def _steps(components: Components) -> Iterator[tuple[str, int]]:
    """Each span of the inhabitants' scale, with its points. The first one reaches down to 1."""
    scale, low = components.inhabitant_points, 1
    for (_, points), (after, _) in pairwise(scale):
        yield f"{low}–{after - 1}" if after > low + 1 else str(low), points
        low = after
    yield f"{low}+", scale[-1][1]


def _listed(steps: list[tuple[str, int]]) -> tuple[Message, ...]:
    """The steps as the items of a sentence. Only the first says what its numbers count."""
    return tuple(
        Message("figure-step", points=points, span=span)
        if index
        else Message("figure-first-step", points=points, span=span, count=1 if span == "1" else 2)
        for index, (span, points) in enumerate(steps)
    )
