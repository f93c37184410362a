"""Keeps off the table the parts that a lesson has not yet brought in."""

from collections.abc import Collection
from fnmatch import fnmatchcase

from hoyuk_desktop.core.display.reports import Progress
from hoyuk_desktop.core.display.sprites import Layout, Zone

#: The parts that are no sprites.
MARKET, ENDING, LENSES = "market", "ending", "lenses"


def staged(layout: Layout, hidden: Collection[str]) -> Layout:
    """Returns a layout without the sprites whose ids fit these patterns."""
    if not hidden:
        return layout

    def cleared(zone: Zone) -> Zone:
        kept = (s for s in zone.sprites if not any(fnmatchcase(s.id, each) for each in hidden))
        return zone._replace(sprites=tuple(kept))

    aid = layout.aid and cleared(layout.aid)
    return layout._replace(
        board=cleared(layout.board),
        panels=tuple(panel._replace(zone=cleared(panel.zone)) for panel in layout.panels),
        supply=cleared(layout.supply),
        tray=tuple(map(cleared, layout.tray)),
        aid=aid if aid and aid.sprites else None,
        market=None if MARKET in hidden else layout.market,
    )


def staged_progress(progress: Progress, hidden: Collection[str]) -> Progress:
    return progress._replace(ending=None) if ENDING in hidden else progress
