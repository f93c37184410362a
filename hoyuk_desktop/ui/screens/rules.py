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
        self.pane = RulesPane(style, match, wide=True)
        self.pane.setFixedHeight(style.px((490 if games else 540) - 40 * (style.text - 1)))
        self.pane.open_at(*about)
        picker = [choices(style, games, match.game.box.id, choose)] if games else []
        title = style.tr("rules-of", game=match.game.box.title)
        super().__init__(style, title, column(style, *picker, self.pane, gap=12), 1020, close)
        self.setFocusProxy(self.pane)
