"""The rules reference on a sheet."""

from collections.abc import Callable

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.ui.kit.controls import choices, column
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.table.reference.pane import RulesPane


class RulesSheet(Sheet):
    """Shows a `RulesPane`. Away from the table, `games` names the games among which to choose."""

    def __init__(
        self,
        style: UiStyle,
        match: Match,
        about: tuple[Message, ...],
        close: Callable[[], object],
        games: dict[str, str],
        choose: Callable[[str], object],
    ) -> None:
        style = style.for_match(match)
        self.pane = RulesPane(style, match, on_sheet=True)
        self.pane.open_at(*about)
        picker = [choices(style, games, match.game.box.id, choose)] if games else []
        title = style.tr("rules-of", game=match.game.box.title)
        body = column(style, *picker, self.pane, gap=12)
        body.setStretch(len(picker), 1)
        super().__init__(style, title, body, 1020, close, height=960 if style.is_tall else 540)
        self.setFocusProxy(self.pane)
