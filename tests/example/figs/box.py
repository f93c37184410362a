"""The player counts, sides and options: all that is shown before a game begins."""

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.engine.box import SECRETS, Box, Side

_COLOURS = {"sun": "#ee7d22", "moon": "#3557c9", "leaf": "#2f9457"}

BOX = Box(
    id="figs",
    title=Message("figs-title"),
    tagline=Message("figs-tagline"),
    designers=("Höyük Desktop",),
    players=range(2, 4),
    aims=lambda _: (Note(Message("figs-aim"), "figs/basket"),),
    sides_key="pickers",
    sides=tuple(
        Side(side, Message("figs-side", side=side), colour, f"figs/{side}", Message("figs-alike"))
        for side, colour in _COLOURS.items()
    ),
    options=(SECRETS,),
)
