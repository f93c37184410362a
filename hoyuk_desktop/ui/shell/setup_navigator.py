"""Leads the window to a new game: from its sheet, the component editor or a rematch."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.core.engine.match import Match, Player, Tally
from hoyuk_desktop.core.engine.positions import begin_match, deal_match
from hoyuk_desktop.core.engine.rematch import dealt_again, next_table, original_players
from hoyuk_desktop.games import load_game
from hoyuk_desktop.storage.components import read_components_file
from hoyuk_desktop.storage.disk.files import BadFile
from hoyuk_desktop.storage.settings import Lineup
from hoyuk_desktop.ui.kit.idle import when_idle
from hoyuk_desktop.ui.screens.rematch import RematchChoice
from hoyuk_desktop.ui.screens.setup.components_error import components_error_sheet
from hoyuk_desktop.ui.screens.setup.draft import Draft
from hoyuk_desktop.ui.screens.setup.new_game import NewGameSheet

from .window import Window

if TYPE_CHECKING:
    from hoyuk_desktop.storage.records.profiles import Profile


class SetupRoutes(NamedTuple):
    """What setting up a game needs from the rest of the window."""

    show_sheet: Callable[[Callable[[], QWidget]], object]
    #: Puts a new match on the table. False if the players keep the one that is there.
    begin: Callable[[Match], bool]
    current_box: Callable[[], Box]
    profiles: Callable[[], list[Profile]]
    preload: Callable[[QWidget, Box], Iterator[object]]


class SetupNavigator:
    def __init__(self, window: Window, routes: SetupRoutes) -> None:
        self._window, self._context, self._routes = window, window.context, routes

    def new_game(self, box: Box | None = None) -> None:
        self._show_draft(self._new_draft(box or self._routes.current_box()))

    def _new_draft(self, box: Box) -> Draft:
        draft = Draft.begin(box, last := self._context.settings.tables.get(box.id))
        draft.offer(self._routes.profiles(), seats_latest=last is None)
        return draft

    def _show_draft(self, draft: Draft) -> None:
        from hoyuk_desktop.ui.screens.setup.set_picker import set_choice

        start, window = partial(self._start_draft, draft), self._window
        edit = partial(self.edit_components, draft=draft)
        sets = partial(set_choice, self._context, draft, edit)

        def build() -> NewGameSheet:
            sheet = NewGameSheet(
                self._context.style, draft, start, window.close_sheet, window.rebuild_overlays, sets
            )
            when_idle(sheet, self._routes.preload(sheet, draft.box))
            return sheet

        self._routes.show_sheet(build)

    def _start_draft(self, draft: Draft) -> None:
        """Start the sheet's game. A deal code stands for the shipped components."""
        if deal := draft.deal:
            game = load_game(deal.box.id)
            self._routes.begin(begin_match(game, deal.options, draft.lineup.players, deal.seed))
        else:
            self.start_game(draft.box, draft.lineup, first=draft.first)

    def rematch(self, match: Match, choice: RematchChoice) -> None:
        players, tally = next_table(match, choice.swaps_seats)
        if choice.same_deal:
            self._routes.begin(dealt_again(match, players, tally))
        else:
            self._deal_anew(match, players, tally)

    def play_level(self, match: Match, level: str) -> None:
        players = tuple(p._replace(bot=level) if p.bot else p for p in original_players(match))
        self._deal_anew(match, players)

    def _deal_anew(
        self, last: Match, players: tuple[Player, ...], tally: Tally | None = None
    ) -> None:
        """Start a game with the options and components of the last, whichever set is chosen."""
        options = last.setup.options
        match = deal_match(last.game, options, players, components=last.setup.components)
        match.tally = tally
        if self._routes.begin(match):
            self._remember(last.game.box, Lineup(players, options))

    def _remember(self, box: Box, lineup: Lineup) -> None:
        self._context.change(tables=self._context.settings.tables | {box.id: lineup})

    def sample_match(self, box: Box) -> Match:
        """A game as the new-game sheet would start it. A faulty set gives way to ours."""
        from hoyuk_desktop.ui.screens.setup.set_picker import set_in_use

        game, own = load_game(box.id), None
        if chosen := set_in_use(self._context, box.id):
            with suppress(BadFile):
                own = read_components_file(chosen.path, game)
        lineup = Draft.begin(box, self._context.settings.tables.get(box.id)).lineup
        return begin_match(game, lineup.options, lineup.players, 0, own)

    def start_game(
        self, box: Box, lineup: Lineup, shipped: bool = False, first: Seat | None = None
    ) -> None:
        """Start a game, with the chosen set of components, unless `shipped` is true."""
        from hoyuk_desktop.ui.screens.setup.set_picker import set_in_use, set_name

        context, game = self._context, load_game(box.id)
        chosen = None if shipped else set_in_use(context, box.id)
        try:
            own = read_components_file(chosen.path, game) if chosen else None
        except BadFile as mistake:
            again = partial(self.start_game, box, lineup, first=first)
            edit, close = partial(self.edit_components, box), self._window.close_sheet
            self._routes.show_sheet(
                partial(components_error_sheet, context, mistake, again, edit, close)
            )
            return
        match = deal_match(game, lineup.options, lineup.players, first, own)
        if self._routes.begin(match):
            if own:
                name = set_name(context.style.tr, chosen)
                context.info_raised.emit(Message("components-own", name=name))
            self._remember(box, lineup)

    def edit_components(self, box: Box | None = None, draft: Draft | None = None) -> None:
        """Open the editor. From a new game's `draft`, it leads back to that."""
        from .editor_navigator import EditorNavigator, EditorRoutes

        def draft_of(box: Box) -> Draft:
            return draft if draft and draft.box is box else self._new_draft(box)

        def begin(match: Match, lineup: Lineup) -> bool:
            if has_begun := self._routes.begin(match):
                self._remember(match.game.box, lineup)
            return has_begun

        leave = partial(self._show_draft, draft) if draft else self._window.close_sheet
        routes = EditorRoutes(self._routes.show_sheet, draft_of, self._show_draft, begin, leave)
        EditorNavigator(
            self._window, draft.box if draft else box or self._routes.current_box(), routes
        ).show()
