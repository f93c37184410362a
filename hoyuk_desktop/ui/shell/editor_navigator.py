"""Moves between the editor of components, its own sheets, and the games that it leads to."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.editing.forms import Illustration
from hoyuk_desktop.core.editing.nodes import copied
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.positions import deal_match
from hoyuk_desktop.storage.settings import Lineup
from hoyuk_desktop.ui.screens.editor.pictures import PictureSheet
from hoyuk_desktop.ui.screens.editor.sheet import EditorActions, EditorSheet
from hoyuk_desktop.ui.screens.editor.trial import Trial, TrialSheet
from hoyuk_desktop.ui.screens.editor.workshop import Workshop
from hoyuk_desktop.ui.screens.setup.draft import Draft, name_clash

from .window import Window

#: Enough for any one card of a deck of a hundred to come up, but for one chance in a thousand.
_MOST_DEALS = 400


class EditorRoutes(NamedTuple):
    show_sheet: Callable[[Callable[[], QWidget]], object]
    #: The new-game sheet's seats and options: as they were left, if the editor was opened from it.
    draft: Callable[[Box], Draft]
    show_draft: Callable[[Draft], object]
    begin: Callable[[Match, Lineup], bool]
    #: Returns to where the editor was opened from.
    leave: Callable[[], object]


class EditorNavigator:
    """One visit to the editor. Its sheets keep it alive."""

    def __init__(self, window: Window, box: Box, routes: EditorRoutes) -> None:
        self._window, self._routes = window, routes
        self.shop = Workshop(window.context, box)

    def show(self, focus: str = "") -> None:
        """Show the editor, with the focus on the widget of this name if it has one."""
        routes = self._routes
        actions = EditorActions(
            rebuild=self.show,
            choose_picture=self._choose_picture,
            try_it=self._try,
            meet=self._meet,
            play=lambda: routes.show_draft(routes.draft(self.shop.box)),
            close=routes.leave,
        )
        routes.show_sheet(partial(EditorSheet, self.shop, actions))
        if focus and (sheet := self._window.sheet) and (widget := sheet.findChild(QWidget, focus)):
            widget.setFocus()

    def _choose_picture(self, control: Illustration) -> None:
        shop = self.shop

        def choose(picture: object) -> None:
            with shop.refusals_shown():
                if shop.bench:
                    shop.bench.edit(partial(control.node.set, picture))
            self.show("picture")

        self._routes.show_sheet(lambda: PictureSheet(shop, choose, partial(self.show, "picture")))

    def _try(self) -> None:
        shop, window = self.shop, self._window
        if not shop.bench:
            return
        trial = Trial(window, shop.bench)

        def end_with_sheet() -> None:
            if not isinstance(window.sheet, TrialSheet):
                window.sheet_changed.disconnect(end_with_sheet)
                trial.stop()
                trial.deleteLater()

        self._routes.show_sheet(lambda: TrialSheet(shop.style, trial, shop.name, self.show))
        window.sheet_changed.connect(end_with_sheet)
        trial.run(trial.players, trial.wanted)

    def _meet(self) -> None:
        """Deal the new-game sheet's table until the component in hand is on show."""
        bench, box = self.shop.bench, self.shop.box
        if not (bench and (entry := bench.entry) and (opens_with := bench.section.opens_with)):
            return
        draft = self._routes.draft(box)
        lineup = draft.lineup
        if name_clash(lineup.players, self.shop.style.tr, range(len(lineup.players))):
            self._routes.show_draft(draft)
            return
        components = Field(copied(bench.root.data)) if self.shop.set else None
        tag = bench.section.tag(entry)
        for _ in range(_MOST_DEALS):
            match = deal_match(bench.game, lineup.options, lineup.players, draft.first, components)
            if is_dealt := opens_with(match.start, tag):
                break
        name = self.shop.style.tr(bench.section.preview(entry).text.title or "form-name")
        if self._routes.begin(match, lineup) and is_dealt:
            self._window.context.info_raised.emit(Message("editor-is-dealt", name=name))
