"""What a challenge says, in the side panel."""

from hoyuk_desktop.ui.kit.controls import button, grid
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.session.challenge import ChallengeSession
from hoyuk_desktop.ui.session.state import TableState

from .notes_page import NotesPage


class ChallengePanel(NotesPage):
    def __init__(self, style: UiStyle, session: ChallengeSession) -> None:
        hint = button(style, style.tr("hint"), session.hint)
        offers = (button(style, style.tr(text), run) for text, run in session.offers if run)
        buttons = [hint, *offers]
        for each in buttons:
            each.setProperty("snug", True)
            if style.is_small:
                each.setStyleSheet(f"padding: {style.px(3)}px 0; font-size: {style.px(11.5)}px")
        footer = [grid(style, buttons, 2, 4)] if style.is_small else buttons
        super().__init__(style, style.tr("challenge"), *footer)
        self._session, self._hint = session, hint

    def follow(self, state: TableState) -> None:
        self._hint.setEnabled(state.can_hint)
        self.show_sections(self._session.challenge.title, [(None, self._session.notes)])
