"""The First Sparks' player counts, clans and options."""

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.engine.box import SECRETS, Box, Choice, Option, Side

from .terms import Clan

COLOURS = {
    Clan.RED: "#d6412f",
    Clan.BLUE: "#3b7dd8",
    Clan.YELLOW: "#f0c02f",
    Clan.GREEN: "#4bb391",
    Clan.WHITE: "#e9e4d8",
    Clan.BLACK: "#6d6678",
}

_MAP = Option(
    "map",
    Message("sparks-map"),
    (
        Choice("ready", Message("sparks-map-ready"), Message("sparks-map-ready-about")),
        Choice("laid", Message("sparks-map-laid"), Message("sparks-map-laid-about")),
    ),
)

BOX = Box(
    id="first-sparks",
    deal_letter="F",
    title=Message("sparks-title"),
    tagline=Message("sparks-tagline"),
    designers=("Friedemann Friese",),
    players=range(2, 7),
    aims=lambda _: (
        Note(Message("sparks-aim-win"), "first-sparks/clan"),
        Note(Message("sparks-aim-buy"), "first-sparks/offer"),
        Note(Message("sparks-aim-hunt"), "first-sparks/hunt"),
        Note(Message("sparks-aim-spread"), "first-sparks/food"),
        Note(Message("sparks-aim-order"), "first-sparks/order"),
    ),
    sides_key="clans",
    sides=tuple(
        Side(
            clan.value,
            Message("sparks-clan", clan=clan),
            colour,
            f"first-sparks/badge-{clan}",
            Message("sparks-clan-about"),
        )
        for clan, colour in COLOURS.items()
    ),
    options=(_MAP, SECRETS),
    standing=lambda who, count: Message("sparks-standing", who=who, count=count),
)
