"""The panel beside the board: the log, the rules and perhaps a lesson, under their tabs."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QAbstractButton, QFrame, QStackedWidget, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.overview import TurnSummary
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.learn.reference import load_reference
from hoyuk_desktop.ui.kit.controls import choices, column, icon_button, row
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.session.state import TableState
from hoyuk_desktop.ui.table.reference.pane import RulesPane

from .lead_line import LeadLine
from .log import Log
from .recap_panel import RecapPanel

#: The lead and the recap leave the log this height, or else half of what the three share.
_LEAST_LOG = 150
#: In less height than this, the log is alone.
_LEAST_SHARED = 260


class SidePage(QWidget):
    """What a lesson or a review shows in place of the log."""

    #: Whether every card that can be closed lies over this page, and never over the board.
    takes_cards = False

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        #: When this changes, the page comes to the front.
        self.text = ""

    def follow(self, state: TableState) -> None:
        """Update the page for a new state of the table."""


class SidePanel(QFrame):
    def __init__(
        self,
        style: UiStyle,
        match: Match,
        subjects: Callable[[], tuple[Message, ...]],
        fold: Callable[[], object],
        page: SidePage | None,
        recap: RecapPanel,
    ) -> None:
        """`subjects` gives the messages at whose page the rules open."""
        super().__init__()
        self.setProperty("kind", "card")
        self._style, self._match, self._subjects = style, match, subjects
        tr = style.tr
        self.rules: RulesPane | None = None
        first_round = Message("round", number=match.game.rules.round(match.start))
        self.log = Log(style, first_round, self._title_of)
        self._recap = recap
        self._history = history = QWidget()
        history.installEventFilter(self)
        self.log.setMinimumHeight(1)  # it gives way to the recap, and never lies under it
        self.lead = LeadLine(style)
        history.setLayout(column(style, self.lead, recap, self.log, gap=4))
        history.setMinimumHeight(1)
        self._pages: dict[str, QWidget] = {"own": page or history}
        self._page = page
        self._fitted: tuple[TurnSummary, ...] = ()
        names = {"own": page.title if page else tr("log")}
        self._stack = QStackedWidget()
        for widget in (*self._pages.values(), history):
            self._stack.addWidget(widget)
        self._tabs = choices(
            style, names | {"rules": tr("rules")}, next(iter(names)), self._turn_to
        )
        hide = icon_button(style, "app/chevron-right", tr("hide-log"), fold, 26, "flat")
        top = row(style, self._tabs, *([] if page else [hide]), gap=3)
        top.setStretch(0, 1)
        self.setLayout(column(style, top, self._stack, gap=5, margin=5))

    def show_rule(self, *messages: Message) -> None:
        self._tabs.findChildren(QAbstractButton)[-1].setChecked(True)
        self._rules().open_at(*messages, *self._subjects())

    def copy_page(self, other: "SidePanel") -> None:
        """Turn to the page of the rules that is open in another panel, if one is."""
        if other.rules and other._stack.currentWidget() is other.rules:
            self.show_rule()
            if other.rules.page:
                self._rules().open(other.rules.page)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:  # of the history, which a tip makes lower
            self._fit_recap()
        return False

    def _fit_recap(self) -> None:
        style, height = self._style, self._history.height()
        has_room = height >= style.room(_LEAST_SHARED)
        self.lead.setVisible(has_room and bool(self.lead.text))
        self._recap.setVisible(has_room and bool(self._fitted))
        width = self.width() - 2 * style.px(6)
        self.lead.fit_within(width)
        lead = self.lead.height() if self.lead.text else 0
        log = min(style.room(_LEAST_LOG), height // 2)
        self._recap.fit_within(width, max(0, height - log - lead))

    def follow(self, state: TableState) -> None:
        lead = self.lead.text
        self.lead.follow(state)
        if state.recap != self._fitted or self.lead.text != lead:
            self._fitted = state.recap
            self._fit_recap()
        if page := self._page:
            before = page.text
            page.follow(state)
            if page.text != before:
                self._tabs.findChildren(QAbstractButton)[0].setChecked(True)

    def _turn_to(self, tab: str) -> None:
        if tab == "rules":
            self._rules().open_at(*self._subjects())
        self._stack.setCurrentWidget(self._pages[tab])

    def _rules(self) -> RulesPane:

        if self.rules is None:
            self._pages["rules"] = self.rules = RulesPane(self._style, self._match, on_sheet=False)
            self._stack.addWidget(self.rules)
        return self.rules

    def _title_of(self, message: Message) -> Message | None:

        page = load_reference(self._match.game.box.id).page_of(message, self._match.setup)
        return page.title if page else None
