"""Each seat's score if the game ended now, and what earns it."""

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.overview import Projection, ScorePart

from ..rules import scoring
from ..rules.model.geography import HEX_WORDS
from ..rules.model.state import State


def projections(view: State) -> tuple[Projection, ...]:
    """Counts every source of points. None is secret."""
    sources, found = scoring.sources(view), []
    for seat, held in enumerate(scoring.controlled(view)):
        parts = []
        for name, source in zip(scoring.SOURCES, sources, strict=True):
            counter = f"panel-{seat}-{'bag' if name == 'cubes' else name}"
            places = {
                "territory": tuple(HEX_WORDS[place] for place in held),
                "objectives": tuple(f"end-{met}" for met in sorted(view.realms[seat].objectives)),
            }.get(name, (counter,))
            parts.append(ScorePart(source.label, source.icon, source.points[seat], places))
        hexes, cubes, _ = scoring.tie_rank(view, seat)
        tie_break = Message("tie-by-hexes", hexes=hexes, cubes=cubes)
        found.append(Projection(tuple(parts), tie_break=tie_break))
    return tuple(found)
