"""The help that a seat has asked for: arrows, a suggested move and first-time tips."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import InfoCard, Report
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.learn.reference import load_reference
from hoyuk_desktop.ui.services.context import AppContext
from hoyuk_desktop.ui.session.state import TableState
from hoyuk_desktop.ui.table.scene.card_places import card_place, subject_areas
from hoyuk_desktop.ui.table.scene.marks import Marks
from hoyuk_desktop.ui.table.scene.plan_marks import PlanMarks
from hoyuk_desktop.ui.table.scene.scene import TableScene

from .tips import TipLine


class Guidance:
    def __init__(
        self,
        context: AppContext,
        match: Match,
        state: TableState,
        scene: TableScene,
        marks: Marks,
        area: QWidget,
    ) -> None:
        self._match, self._area, game = match, area, match.game
        self._context, self._game, self._scene, self._marks = context, game, scene, marks
        self._state, self._plans = state, PlanMarks(scene, game)
        #: What a person's move gave cause to explain, kept until the computer has played.
        self._waiting: list[Message] = []
        self._is_tip_held = False
        self._tip_places: set[str] = set()
        self.tip = TipLine(context, scene.ui_style, match, area)

    def take_over(self, other: "Guidance") -> None:
        """Keep the tip of a table which this one replaces, since none is given twice."""
        self._waiting, self._tip_places = other._waiting, other._tip_places
        self._is_tip_held = other._is_tip_held
        self.tip.copy(other.tip)
        self._float_tip()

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
        self._plans.show(state.view, state.plans)
        if self._scene.arrangement.market.intersects(self.tip.geometry()):
            self._float_tip()

    def rule_title(self, card: InfoCard) -> Message | None:
        """The title of the rules page that explains a card, if one does."""
        reference, setup = load_reference(self._game.box.id), self._match.setup
        pages = (reference.page_of(message, setup) for message in card.messages)
        return next((page.title for page in pages if page), None)

    def give_tips(self, reports: Sequence[Report], follows_move: bool = False) -> None:
        """Explain what is new, but never on a computer's turn or in the final count.

        `follows_move` says that the reports come from a person's move.
        """
        state = self._state
        if not (state.gives_tips and self._context.is_persistent):
            return
        if self._game.rules.to_act(state.view) is None:
            self.tip.hide()
            return
        messages = [note.message for report in reports for note in report.notes]
        messages += (r.info_card.title for r in reports if r.info_card and r.info_card.title)
        if state.acting is not None and self._match.players[state.acting].bot:
            self._waiting += messages if follows_move else ()
            self._is_tip_held |= not self.tip.isHidden()
            self.tip.hide()
            return
        if self._is_tip_held:
            self._is_tip_held = False
            self.tip.show()
        messages += self.subjects()[:1] if state.status is Status.PERSON else ()
        if self.tip.show_first_unseen([*messages, *self._waiting]):
            self._tip_places = {place for report in reports for place in report.places}
        self._waiting.clear()
        self._float_tip()

    def dock_tip(self, side: QWidget | None) -> None:
        """Give the tip room of its own at the foot of the side panel, or else float it."""
        is_shown = not self.tip.isHidden()
        if side and (layout := side.layout()):
            layout.addWidget(self.tip)
        else:
            self.tip.setParent(self._area)
        self.tip.setVisible(is_shown)
        self._float_tip()

    def _float_tip(self) -> None:
        if self.tip.parent() is self._area and not self.tip.isHidden():
            scene, where = self._scene, self._scene.arrangement
            recap = where.recap.toRect()
            if scene.ui_style.is_small and recap.isValid() and not where.market.intersects(recap):
                # The recap can wait, where the board has no room to spare.
                height = self.tip.heightForWidth(recap.width())
                if not height < recap.height() < 2 * height:  # or else it covers all of it
                    recap.setTop(max(0, recap.bottom() + 1 - height))
                self.tip.setGeometry(recap)
                self.tip.raise_()
                return
            width = round(where.log.width())
            size = QSize(width, self.tip.heightForWidth(width))
            subject = subject_areas(scene, self._tip_places)
            subject += scene.board.layer.marked_areas("legal")
            self.tip.setGeometry(card_place(scene, size, subject, scene.obstacles(())))
