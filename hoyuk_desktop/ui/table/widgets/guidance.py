"""The help that a seat has asked for: arrows, a suggested move and first-time tips."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Report
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.ui.services.context import Desk
from hoyuk_desktop.ui.session.state import TableState
from hoyuk_desktop.ui.table.scene.marks import Marks
from hoyuk_desktop.ui.table.scene.scene import TableScene

from .tips import TipLine


class Guidance:
    def __init__(
        self,
        desk: Desk,
        game: AnyGame,
        state: TableState,
        scene: TableScene,
        marks: Marks,
        area: QWidget,
    ) -> None:
        self._desk, self._game, self._scene, self._marks = desk, game, scene, marks
        self._state = state
        self.tip = TipLine(desk, scene.skin, game.box.id, area)

    def subjects(self) -> tuple[Message, ...]:
        """What the table is about just now, the most particular first."""
        state = self._state
        progress = self._game.progress(state.view)
        phase = progress.phases[progress.phase :][:1] if progress.phase is not None else ()
        story = [state.card.story.title] if state.card and state.card.story.title else []
        prompt = [] if state.acting is None else [state.prompt.message]
        return *prompt, *story, *phase

    def point(self, state: TableState) -> None:
        """At what a lesson means, or at a suggested move, which also stands there as a ghost."""
        self._state, words = state, state.suggested
        self._marks.ghost(self._game.ghost(state.view, words) if words else (), kind="suggested")
        self._marks.point(words[:2] or state.pointed)

    def give_tips(self, reports: Sequence[Report]) -> None:
        if self._state.gives_tips and self._desk.is_kept:
            said = [note.message for report in reports for note in report.notes]
            said += (r.story.title for r in reports if r.story and r.story.title)
            said += self.subjects()[:1] if self._state.status is Status.PERSON else ()
            self.tip.notice(said, self._scene.where.log.toRect())
