"""The top of a player's page: the name, colour and help, and renaming, merging and removing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from hoyuk_desktop.core.engine.match import Help
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.records.book import Refused
from hoyuk_desktop.storage.records.profiles import COLOURS, Profile
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.controls import (
    ElidedLabel,
    button,
    column,
    discard,
    drop_down,
    icon_button,
    label,
    row,
    row_or_column,
)
from hoyuk_desktop.ui.kit.input_guard import notify_new_content
from hoyuk_desktop.ui.kit.name_field import name_field
from hoyuk_desktop.ui.kit.problem import ProblemLabel
from hoyuk_desktop.ui.screens.setup.draft import Draft
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.services.household import Household


class ProfileHeading(QWidget):
    #: With the changed `Profile`.
    preferences_changed = Signal(object)

    def __init__(
        self,
        context: AppContext,
        profile: Profile,
        profiles: list[Profile],
        reload: Callable[[int | None], object],
    ) -> None:
        """`reload` is called with the id of the player to show, once the players have changed."""
        super().__init__()
        self._context, self._style, self._household = context, context.style, Household(context)
        self._profile, self._reload = profile, reload
        self._others = {each: each.name for each in profiles if each.id != profile.id}
        self._content: QWidget | None = None
        self._is_asking = False
        self._problem = ProblemLabel()
        self.setLayout(layout := column(self._style, self._problem, gap=4))
        self._layout = layout
        self._show_profile()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._is_asking:
            self._show_profile()
        else:
            event.ignore()

    def _show(self, layout: QLayout, focus: QWidget | None = None, asks: bool = True) -> None:
        self._is_asking = asks
        had_content = self._content is not None
        discard(self._content)
        self._problem.tell("")
        self._content = QWidget()
        self._content.setLayout(layout)
        self._content.setMinimumHeight(self._style.room(40))
        self._layout.insertWidget(0, self._content)
        if focus and had_content:
            self._content.show()
            focus.setFocus()
            notify_new_content(self)

    def _show_profile(self) -> None:
        style, tr, profile = self._style, self._style.tr, self._profile
        colours = {name: tr("colour-name", colour=name or "none") for name in ("", *COLOURS)}
        colour = drop_down(style, colours, profile.colour, self._set_colour, tr("favourite-colour"))
        for index, value in enumerate(COLOURS.values(), 1):
            colour.setItemIcon(index, art.disc(value, style.px(20)))
        levels = {level: tr("help-chosen", level=tr("help-level", level=level)) for level in Help}
        level = drop_down(style, levels, profile.help, self._set_help, tr("help-given"))
        rename = icon_button(style, "app/pencil", tr("rename"), self._ask_name)
        merge = icon_button(style, "app/players", tr("merge-player"), self._ask_merge)
        merge.setEnabled(bool(self._others))
        remove = icon_button(style, "app/trash", tr("remove-player"), self._ask_remove)
        tools = row(style, colour, level, rename, merge, remove)
        line = row_or_column(style, ElidedLabel(profile.name, "title"), tools)
        line.setStretch(0, 1)
        self._show(line, rename, asks=False)

    def _set_help(self, level: Help) -> None:
        self._prefer(self._profile._replace(help=level))

    def _set_colour(self, colour: str) -> None:
        """Change the colour, also at the tables that the new-game sheet will propose."""
        self._prefer(self._profile._replace(colour=colour))
        tables = {}
        for game, lineup in self._context.settings.tables.items():
            draft = Draft.begin(BOXES[game], lineup)
            draft.give_colour(self._profile)
            tables[game] = draft.lineup
        self._context.change(tables=tables)

    def _prefer(self, profile: Profile) -> None:
        if self._household.set_preferences(profile):
            self._profile = profile
            self.preferences_changed.emit(profile)

    def _ask_name(self) -> None:
        style, tr = self._style, self._style.tr
        field = name_field(self._profile.name, "")
        field.setAccessibleName(tr("player-name"))
        field.selectAll()

        def rename() -> None:
            change = partial(self._household.rename, self._profile, field.text().strip())
            self._try(change, self._profile.id)

        field.returnPressed.connect(rename)
        cancel = button(style, tr("cancel"), self._show_profile)
        self._show(row(style, field, cancel, button(style, tr("rename"), rename, "primary")), field)

    def _ask_merge(self) -> None:
        style, tr, others = self._style, self._style.tr, list(self._others)
        question = tr("merge-question", name=self._profile.name)
        target = drop_down(style, self._others, others[0], lambda _: None, question, letters=14)

        def merge() -> None:
            into = others[target.currentIndex()]
            self._try(partial(self._household.merge, self._profile, into), into.id)

        self._ask(question, target, button(style, tr("merge"), merge))
        target.setFocus()

    def _ask_remove(self) -> None:
        style, tr = self._style, self._style.tr
        remove = partial(self._try, partial(self._household.remove, self._profile), None)
        question = tr("remove-question", name=self._profile.name)
        self._ask(question, button(style, tr("delete"), remove, icon="app/trash"))

    def _ask(self, question: str, *answers: QWidget) -> None:
        """Ask in place of the heading, with Cancel where the bin was."""
        cancel = button(self._style, self._style.tr("cancel"), self._show_profile)
        for each in (answers[-1], cancel):
            each.setAccessibleDescription(question)
        line = row(self._style, label(question, wrap=True), *answers, cancel, gap=12)
        line.setStretch(0, 1)
        self._show(line, cancel)

    def _try(self, change: Callable[[], bool], then_show: int | None) -> None:
        try:
            if change():
                self._reload(then_show)
        except Refused as refused:
            self._problem.tell(self._style.tr(refused.message))
