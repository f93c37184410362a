"""Hyperborea's player counts, peoples and options."""

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.engine.box import SECRETS, Box, Choice, Option, Side

from .terms import LENGTHS, People

PEOPLE_COLOURS = {
    People.RED: "#d2353a",
    People.EMERALD: "#2f9e57",
    People.CELESTIAL: "#3f8fe0",
    People.GOLDEN: "#e6b422",
    People.PURPLE: "#9553cf",
    People.CORAL: "#f07f4a",
}

_LENGTH = Option(
    "length",
    Message("hyper-length"),
    tuple(
        Choice(
            length,
            Message("hyper-length-name", length=length),
            Message("hyper-length-about", count=count),
        )
        for length, count in LENGTHS.items()
    ),
)
_MODE = Option(
    "mode",
    Message("hyper-mode"),
    (
        Choice("invasion", Message("hyper-invasion"), Message("hyper-invasion-about")),
        Choice("races", Message("hyper-races"), Message("hyper-races-about")),
    ),
)
_TILES = Option(
    "tiles",
    Message("hyper-tiles"),
    (
        Choice("chosen", Message("hyper-tiles-chosen"), Message("hyper-tiles-chosen-about")),
        Choice("drawn", Message("hyper-tiles-drawn"), Message("hyper-tiles-drawn-about")),
    ),
    in_titles=False,
)
_FOG = Option(
    "fog",
    Message("hyper-fog"),
    (
        Choice("on", Message("hyper-fog-on"), Message("hyper-fog-on-about")),
        Choice("off", Message("hyper-fog-off"), Message("hyper-fog-off-about")),
    ),
)

BOX = Box(
    id="hyperborea",
    deal_letter="B",
    title=Message("hyper-title"),
    tagline=Message("hyper-tagline"),
    designers=("Andrea Chiarvesio", "Pierluca Zizzi"),
    players=range(2, 7),
    aims=lambda _: (
        Note(Message("hyper-aim-cubes"), "hyperborea/cube-any"),
        Note(Message("hyper-aim-effects"), "hyperborea/move"),
        Note(Message("hyper-aim-reset"), "hyperborea/reset"),
        Note(Message("hyper-aim-score"), "hyperborea/gem"),
        Note(Message("hyper-aim-end"), "hyperborea/objective"),
    ),
    sides_key="peoples",
    sides=tuple(
        Side(
            people.value,
            Message("hyper-people", people=people),
            colour,
            f"hyperborea/badge-{people}",
            Message("hyper-people-about", people=people),
        )
        for people, colour in PEOPLE_COLOURS.items()
    ),
    options=(_LENGTH, _MODE, _TILES, _FOG, SECRETS),
)
