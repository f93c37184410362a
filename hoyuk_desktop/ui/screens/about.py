"""The About sheet."""

from collections.abc import Callable

from hoyuk_desktop.core.version import __version__
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.ui.kit.controls import Picture, column, label, row
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import Skin


def about_sheet(skin: Skin, close: Callable[[], object]) -> Sheet:
    words = skin.words
    games = (
        label(words("about-game", game=box.title, names=box.designers), wrap=True)
        for box in BOXES.values()
    )
    text = column(
        skin,
        label(words("about-version", version=__version__), "strong"),
        *games,
        label(words("about-unofficial"), wrap=True),
        label(words("about-licences"), "muted", wrap=True),
        gap=10,
    )
    body = row(skin, column(skin, Picture(skin, "app/logo", 96), None), text, gap=20)
    return Sheet(skin, words("about"), body, 620, close)
