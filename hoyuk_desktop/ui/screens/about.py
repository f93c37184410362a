"""The About sheet."""

from collections.abc import Callable

from hoyuk_desktop.core.version import __version__
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.ui.kit.controls import Picture, column, label, row
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import UiStyle


def about_sheet(style: UiStyle, close: Callable[[], object]) -> Sheet:
    tr = style.tr
    games = (
        label(tr("about-game", game=box.title, names=box.designers), wrap=True)
        for box in BOXES.values()
    )
    text = column(
        style,
        label(tr("about-version", version=__version__), "strong"),
        *games,
        label(tr("about-unofficial"), wrap=True),
        label(tr("about-licences"), "muted", wrap=True),
        gap=10,
    )
    body = row(style, column(style, Picture(style, "app/logo", 96), None), text, gap=20)
    return Sheet(style, tr("about"), body, 620, close)
