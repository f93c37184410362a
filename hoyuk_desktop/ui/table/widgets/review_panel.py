"""What a review says of the turn shown, in the side panel."""

from collections.abc import Iterable, Iterator

from PySide6.QtWidgets import QProgressBar

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.reports import Note, Tone, quiet
from hoyuk_desktop.learn import commentary
from hoyuk_desktop.learn.review.results import Turn
from hoyuk_desktop.learn.review.turns import moves_of
from hoyuk_desktop.ui.kit.controls import button, row
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.session.review import ReviewSession
from hoyuk_desktop.ui.session.state import TableState

from .chance_graph import LUCK, MISTAKE, TURNING_POINT
from .notes_page import NotesPage, Section


class ReviewProgress(QProgressBar):
    """Follows the judging, and hides when it is over."""

    def __init__(self, style: UiStyle, session: ReviewSession) -> None:
        super().__init__()
        self._reviewer = session.reviewer
        self.setTextVisible(False)
        self.setAccessibleName(style.tr("judging"))
        self._reviewer.advanced.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setValue(int(100 * self._reviewer.review.progress))
        if self._reviewer.review.is_complete or self._reviewer.has_failed:
            self.hide()


class ReviewPanel(NotesPage):
    def __init__(self, style: UiStyle, session: ReviewSession) -> None:
        self._retry = button(style, style.tr("try-again"), session.try_again)
        overview = button(style, style.tr("review-overview"), session.routes.overview)
        for each in (self._retry, overview):
            each.setProperty("snug", True)
        buttons = row(style, overview, self._retry, gap=4)
        super().__init__(style, style.tr("review"), ReviewProgress(style, session), buttons)
        self._session = session
        self._subject: object = None
        session.reviewer.advanced.connect(self._refresh)

    def follow(self, state: TableState) -> None:
        self._refresh()

    def _refresh(self) -> None:
        session, review = self._session, self._session.review
        turn, index = session.turn, session.turn_index
        if (subject := (turn, session.index, review.is_complete)) == self._subject:
            return
        self._subject = subject
        self._retry.setEnabled(bool(turn and turn.better))
        if turn is None:
            self.show_sections(Message("game-is-over"), [(None, [Note(Message("review-how"))])])
        else:
            title = Message("review-turn-of", round=turn.round, who=Who(turn.seat))
            self.show_sections(title, [*self._choice(turn, index), *self._outcome(turn, index)])

    def _choice(self, turn: Turn, index: int) -> Iterator[Section]:
        """What was played, and how it compares."""
        game, review = self._session.game, self._session.review
        played, is_best = moves_of(game, turn.moves), index == review.best_turn(turn.seat)
        if turn.better:
            yield None, [Note(commentary.cost_text(turn), MISTAKE, tone=Tone.WARNING)]
        elif is_best:
            yield None, [Note(Message("review-best-turn"), "app/rosette", tone=Tone.GOOD)]
        elif turn.verdict:
            yield None, [Note(Message("review-sound"), "app/check", tone=Tone.GOOD)]
        if turn.better:
            deeds = _notes(commentary.text_beside(game, turn, played, turn.better))
        else:
            deeds = _notes(commentary.played_text(game, turn))
        deeds += _notes(commentary.rival_text(game, turn))
        if made := self._session.index - turn.moves.start:
            deeds.append(Note(Message("review-moves-made", count=made), tone=Tone.QUIET))
        yield Note(Message("review-played"), "app/plan-played"), deeds
        if turn.better:
            better = _notes(commentary.text_beside(game, turn, turn.better, played))
            yield Note(Message("review-better"), "app/plan-better"), better
            yield Note(Message("review-why")), commentary.why(game, turn, turn.better, played)
        elif is_best and turn.verdict:
            reasons = commentary.why(game, turn, played, turn.verdict.middling)
            yield Note(Message("review-against-middling")), reasons

    def _outcome(self, turn: Turn, index: int) -> Iterator[Section]:
        """What luck did in the turn, and where it left the chances."""
        game, review = self._session.game, self._session.review
        if not turn.chances:
            return
        before = review.chances_before(index)
        if turn.is_lucky:
            yield Note(Message("review-luck"), LUCK), _notes(commentary.luck_text(game, turn))
        if index in review.turning_points():
            swing = commentary.swing_text(turn, review.chances_before_deed(index))
            yield Note(Message("review-turning-point"), TURNING_POINT), [Note(swing)]
        shifts = [
            Note(commentary.shift_text(seat, before[seat], turn.chances[seat]), side.emblem)
            for seat, side in enumerate(self._style.sides)
        ]
        shifts += map(quiet, commentary.beyond_graph_text(review, index))
        yield Note(Message("chances")), shifts


def _notes(messages: Iterable[Message]) -> list[Note]:
    return [Note(message) for message in messages]
