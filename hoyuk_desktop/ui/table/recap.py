"""Shows the state's recap in its panel and on the board, and ends a replay at any input."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRect, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.display.overview import TurnSummary
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.ui.session.base import Session
from hoyuk_desktop.ui.session.state import TableState

from .scene.recap_marks import recap_marks
from .scene.scene import TableScene
from .widgets.recap_panel import RecapPanel, spoken_lines

_WITH_PIECE_IN_HAND = 0.3
_Type = QEvent.Type
_INPUT = (_Type.KeyPress, _Type.MouseButtonPress, _Type.Wheel, _Type.NativeGesture)


class RecapDisplay(QObject):
    #: The names of the places that the hovered or focused line is about.
    pointed = Signal(object)

    def __init__(self, session: Session, scene: TableScene, view: QWidget, area: QWidget) -> None:
        super().__init__(area)
        self._session, self._scene, self._view = session, scene, view
        self._state = session.state
        self._listed: Sequence[TurnSummary] = ()
        self._marked: tuple[object, ...] = (None,)
        self._is_docked = self._is_listening = False
        self.panel, self.strip = self._panels = [
            RecapPanel(scene.ui_style, is_strip, session.replay, session.dismiss_recap)
            for is_strip in (False, not scene.ui_style.is_small)
        ]
        self.strip.setParent(area)
        for panel in self._panels:
            panel.lines.pointed.connect(self.pointed)

    @property
    def text(self) -> str:
        """What a screen reader hears, once a person has the turn."""
        style, state = self._scene.ui_style, self._state
        if not state.recap or state.status not in (Status.PERSON, Status.END_TURN):
            return ""
        return "\n".join((style.tr("recap-title"), *spoken_lines(style, state.recap)))

    def replay(self) -> None:
        self._session.replay()

    def dock(self, place: QRect) -> None:
        """Put the strip in its place, which is empty while the side panel is open."""
        self._is_docked = not place.isEmpty()
        self.strip.setGeometry(place)

    def follow(self, state: TableState, is_busy: bool) -> None:
        """Show a state's recap. Its marks are quieter while a move is being made."""
        self._state = state
        if state.recap != self._listed:
            self._listed = state.recap
            for panel in self._panels:
                if not state.recap and panel.isAncestorOf(
                    panel.window().focusWidget() or panel.window()
                ):
                    self._view.setFocus()
                panel.lines.show_summaries(state.recap)
        is_covered = self._scene.arrangement.market.intersects(self._scene.arrangement.recap)
        self.strip.setVisible(self._is_docked and bool(state.recap) and not is_covered)
        self._mark(state)
        self._scene.board.layer.fade("recent", _WITH_PIECE_IN_HAND if is_busy else 1)
        if state.is_replay != self._is_listening and (app := QCoreApplication.instance()):
            self._is_listening = state.is_replay
            (app.installEventFilter if state.is_replay else app.removeEventFilter)(self)

    def _mark(self, state: TableState) -> None:
        style, board = self._scene.ui_style, self._scene.board
        unit = round(style.scale * board.zoom / board.layer.root.scale(), 3)
        summaries = () if state.is_replay else state.recap
        if state.view is not self._marked[0] or (summaries, unit) != self._marked[1:]:
            self._marked = state.view, summaries, unit
            marks = recap_marks(summaries, style.sides, state.layout.board, unit)
            board.layer.mark("recent", marks if summaries else ())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """End the replay at a key, a click or the wheel, which then does nothing else."""
        if not watched.isWidgetType():  # so that the input guard sees the press, on the window
            return False
        is_held = isinstance(event, QKeyEvent) and event.isAutoRepeat()
        if event.type() == _Type.ShortcutOverride:
            event.accept()  # so that the key comes as a press
        elif event.type() not in _INPUT:
            return False
        elif not is_held:
            self._session.end_replay()
        return True
