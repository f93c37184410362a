"""Garden Nation's player counts, peoples and options."""

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.engine.box import SECRETS, Box, Side

from .terms import People

PEOPLE_COLOURS = {
    People.AZAGAYAHS: "#ee7d22",
    People.MECASS: "#3557c9",
    People.PTERYGOTES: "#7c2c70",
    People.SYLPHENS: "#22b3a6",
}

BOX = Box(
    id="garden-nation",
    deal_letter="G",
    title=Message("garden-title"),
    tagline=Message("garden-tagline"),
    designers=("Nathalie Saunier", "Rémi Saunier"),
    players=range(2, 5),
    aims=lambda _: (
        Note(Message("garden-aim-build"), "garden-nation/floor-any"),
        Note(Message("garden-aim-crane"), "garden-nation/crane"),
        Note(Message("garden-aim-score"), "garden-nation/project"),
        Note(Message("garden-aim-abandon"), "garden-nation/abandon"),
        Note(Message("garden-aim-end"), "app/hourglass"),
    ),
    sides_key="peoples",
    sides=tuple(
        Side(
            people.value,
            Message("garden-people", people=people),
            colour,
            f"garden-nation/badge-{people}",
            Message("garden-people-about"),
            Message("garden-people-colour", people=people),
        )
        for people, colour in PEOPLE_COLOURS.items()
    ),
    options=(SECRETS,),
)
