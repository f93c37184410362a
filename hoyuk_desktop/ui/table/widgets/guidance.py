"""The help that a seat has asked for: arrows, a suggested move and first-time tips."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Report
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.session.state import TableState
from hoyuk_desktop.ui.table.scene.marks import Marks
from hoyuk_desktop.ui.table.scene.scene import TableScene

from .tips import TipLine


class Guidance:
    def __init__(
        self,
        context: AppContext,
        game: AnyGame,
        state: TableState,
        scene: TableScene,
        marks: Marks,
        area: QWidget,
    ) -> None:
        self._context, self._game, self._scene, self._marks = context, game, scene, marks
        self._state = state
        self.tip = TipLine(context, scene.ui_style, game.box.id, area)

    def subjects(self) -> tuple[Message, ...]:
        """What the table is about just now, the most particular first."""
        state = self._state
        progress = self._game.presenter.progress(state.view)
        phase = progress.phases[progress.phase :][:1] if progress.phase is not None else ()
        card_title = [state.card.content.title] if state.card and state.card.content.title else []
        prompt = [] if state.acting is None else [state.prompt.message]
        return *prompt, *card_title, *phase

    def point(self, state: TableState) -> None:
        """Mark what a lesson means, or a suggested move, which is also shown as a ghost."""
        self._state, words = state, state.suggested
        self._marks.ghost(
            self._game.presenter.ghost(state.view, words) if words else (), kind="suggested"
        )
        self._marks.point(words[:2] or state.pointed)

    def give_tips(self, reports: Sequence[Report]) -> None:
        if self._state.gives_tips and self._context.is_persistent:
            messages = [note.message for report in reports for note in report.notes]
            messages += (r.info_card.title for r in reports if r.info_card and r.info_card.title)
            messages += self.subjects()[:1] if self._state.status is Status.PERSON else ()
            self.tip.show_first_unseen(messages, self._scene.arrangement.log.toRect())
