"""Who leads and why, in one sentence that needs no hovering."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.colours import LEAD
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.core.engine.scoreboard import Standing
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.lettering import bind_numbers, wrapped, write
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.kit.theme import font
from hoyuk_desktop.ui.session.state import TableState

_ROSETTE, _INDENT, _TYPE = 16, 26, 11


def lead_sentence(standings: Sequence[Standing]) -> Message | None:
    """The leader's score by its parts, the largest first. None if the panels say it all."""
    leaders = [seat for seat, standing in enumerate(standings) if standing.leads]
    if not leaders:
        return None
    if len(leaders) > 1:
        return Message("lead-tied", who=tuple(map(Who, leaders)))
    projection = standings[leaders[0]].projection
    tie = projection.tie_break
    earned = sorted((each for each in projection.parts if each.points), key=lambda p: -p.points)
    if len(projection.parts) == 1 and not tie:
        return None
    parts = tuple(Message("lead-part", name=each.label, points=each.points) for each in earned)
    why = Message("lead-why", who=Who(leaders[0]), parts=parts or projection.total)
    return Message("lead-by-tie", why=why, tie=tie) if tie else why


class LeadLine(QFrame):
    def __init__(self, style: UiStyle, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._style = style
        self.text = ""
        self.setProperty("kind", "well")
        self.hide()

    def follow(self, state: TableState, has_room: bool = True) -> None:
        is_shown = has_room and state.status is not Status.OVER
        sentence = lead_sentence(state.standings) if is_shown else None
        if (text := self._style.tr(sentence) if sentence else "") != self.text:
            self.text = text
            self.setAccessibleName(text)
            self.setVisible(bool(text))
            self.update()

    def fit_within(self, width: int) -> None:
        """Take the height that the sentence needs."""
        style = self._style
        room = width - style.px(_INDENT + 6)
        taken = wrapped(bind_numbers(self.text), font(style.type_size(_TYPE)), room)
        self.setFixedHeight(round(taken.height()) + style.px(8))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        px, size = self._style.px, self._style.px(_ROSETTE)
        with QPainter(self) as painter:
            art.draw(painter, "app/rosette", QRectF(px(5), (self.height() - size) // 2, size, size))
            room = QRectF(self.rect()).adjusted(px(_INDENT), 0, -px(4), 0)
            write(painter, room, bind_numbers(self.text), self._style.type_size(_TYPE), LEAD)
