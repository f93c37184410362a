"""The sheet that renames a seat in the middle of a game."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.match import Player, names_of
from hoyuk_desktop.core.kit.records import replaced
from hoyuk_desktop.storage.records.profiles import Profile, find_profile
from hoyuk_desktop.ui.kit.controls import button, column, row
from hoyuk_desktop.ui.kit.name_field import name_field, offer_names
from hoyuk_desktop.ui.kit.problem import ProblemLabel
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.screens.setup.draft import name_clash


class RenameSeatSheet(Sheet):
    def __init__(
        self,
        style: UiStyle,
        players: tuple[Player, ...],
        seat: Seat,
        profiles: Sequence[Profile],
        rename: Callable[[str, Profile | None], object],
        close: Callable[[], object],
    ) -> None:
        """`rename` gets the name, and the player to rename everywhere, if that is asked for."""
        tr, player = style.tr, players[seat]
        self._tr, self._players, self._seat, self._profiles = tr, players, seat, profiles
        self._profile = None if player.bot else find_profile(profiles, player.name)
        self._rename = rename
        unnamed = names_of(replaced(players, seat, player._replace(name="")))[seat]
        self._field = field = name_field(player.name, tr(unnamed))
        field.setAccessibleName(tr("player-name"))
        offer_names(style, field, [] if player.bot else [each.name for each in profiles])
        field.selectAll()
        field.textChanged.connect(self._follow)
        field.returnPressed.connect(self._confirm)
        self._everywhere = QCheckBox(tr("rename-everywhere"))
        self._everywhere.setChecked(True)
        self._problem = ProblemLabel()
        confirm = button(style, tr("rename"), self._confirm, "primary")
        foot = row(style, None, button(style, tr("cancel"), close), confirm)
        options = [self._everywhere] if self._profile else []
        body = column(style, field, *options, self._problem, foot, gap=12)
        super().__init__(style, tr("rename-seat"), body, 560, close)
        self.setFocusProxy(field)

    def _follow(self, name: str) -> None:
        """Another player's name, or none, hands the seat over and renames nobody."""
        self._problem.tell("")
        is_free = find_profile(self._profiles, name) in (None, self._profile)
        self._everywhere.setEnabled(is_free and bool(name.strip()))

    def _confirm(self) -> None:
        name, players, seat = self._field.text().strip(), self._players, self._seat
        changed = replaced(players, seat, players[seat]._replace(name=name))
        if clash := name_clash(changed, self._tr, [seat]):
            self._problem.tell(clash)
        else:
            is_everywhere = self._everywhere.isEnabled() and self._everywhere.isChecked()
            self._rename(name, self._profile if is_everywhere else None)
