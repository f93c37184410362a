"""Opens the players' sheets, and does what they ask of the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.storage.disk.files import free_name
from hoyuk_desktop.storage.records.book import Refused
from hoyuk_desktop.storage.records.export import records_csv
from hoyuk_desktop.storage.records.profiles import Profile
from hoyuk_desktop.storage.records.record import Record
from hoyuk_desktop.ui.screens.players.rename_seat import RenameSeatSheet
from hoyuk_desktop.ui.screens.players.sheet import Bookmark, PlayersSheet
from hoyuk_desktop.ui.services.exporting import export_file
from hoyuk_desktop.ui.services.household import Household

from .window import Window

if TYPE_CHECKING:
    from hoyuk_desktop.ui.session.game import GameSession


def players_sheet(window: Window, close: Callable[[], object]) -> Callable[[], PlayersSheet]:
    """Returns what builds the sheet, each time on the page where it was."""
    return partial(PlayersSheet, window.context, Bookmark(), partial(_export, window), close)


def _export(window: Window, records: list[Record]) -> None:
    tr = window.context.style.tr
    proposed = free_name(Path.home() / "hoyuk-records.csv")
    content = records_csv(records, tr)
    export_file(window, window.context, content, proposed, tr("all-records"), tr("csv-filter"))


def rename_sheet(window: Window, session: "GameSession", seat: Seat) -> RenameSeatSheet:
    household, players = Household(window.context), session.match.players

    def rename(name: str, profile: Profile | None) -> None:
        try:
            if profile:
                household.rename(profile, name)
        except Refused as refused:  # another window has just made that player
            window.warn(refused.message)
            return
        window.close_sheet()
        session.change_seat(seat, session.match.players[seat]._replace(name=name))

    style, close = window.context.style, window.close_sheet
    return RenameSeatSheet(style, players, seat, household.profiles(), rename, close)
