"""One finger on the table, which shows each move before it makes it."""

from enum import Enum, auto

from PySide6.QtCore import QObject, QPointF

from hoyuk_desktop.core.display.sprites import Role
from hoyuk_desktop.ui.table.scene.scene import TableScene

from .card_drag import CardDrag
from .hand import Hand


class _Doing(Enum):
    NOTHING = auto()
    TAPPING = auto()
    HOLDING = auto()
    LOOKING = auto()
    CARRYING = auto()
    PANNING = auto()


class Finger(QObject):
    """Does nothing on coming down, since a second finger may follow to pinch."""

    def __init__(self, scene: TableScene, hand: Hand) -> None:
        super().__init__(scene)
        self._scene, self._hand = scene, hand
        self._doing = _Doing.NOTHING
        self._start = self._last = QPointF()
        self._card: CardDrag | None = None
        self._was_answered = False
        for signal in (hand.changed, hand.played, hand.peeked, hand.refused):
            signal.connect(self._note_answer)

    def _note_answer(self) -> None:
        self._was_answered = True

    def press(self, point: QPointF) -> None:
        self.cancel()
        self._doing, self._start, self._last = _Doing.TAPPING, point, point
        self._hand.feel(point)

    def hold(self) -> None:
        if self._doing is _Doing.TAPPING:
            self._doing = _Doing.HOLDING
            self._hand.hover(self._start)

    def move(self, point: QPointF) -> None:
        if self._doing in (_Doing.TAPPING, _Doing.HOLDING):
            self._doing = self._begin_sliding()
        if self._doing is _Doing.NOTHING:
            return
        self._hand.feel(point)
        if self._card:
            self._card.move_to(point)
            self._card.preview_at(point)
        elif self._doing is _Doing.PANNING:
            self._scene.board.pan_by(point - self._last)
        else:
            self._hand.hover(point)
        self._last = point

    def release(self, point: QPointF) -> None:
        hand, doing, card = self._hand, self._doing, self._card
        self._doing, self._card = _Doing.NOTHING, None
        if card:
            hand.point_at(None)
            card.drop_at(point)
        elif doing is _Doing.TAPPING:
            self._tap(self._start)
        elif doing is _Doing.CARRYING and hand.is_carrying:
            self._drop(point)
        elif doing in (_Doing.HOLDING, _Doing.LOOKING) and hand.is_busy:
            spot = hand.pointed
            hand.aim(spot if spot and hand.makes_move(spot) else None)

    def cancel(self) -> None:
        if self._card:
            self._card.cancel()
        elif self._doing is _Doing.CARRYING:
            self._hand.put_back()
        self._doing, self._card = _Doing.NOTHING, None

    def _tap(self, point: QPointF) -> None:
        """Choose. Where there is nothing to choose, show the tooltip, or put away the last."""
        hand = self._hand
        was_looking, self._was_answered = hand.pointed is not None, False
        hand.point_at(None)
        hand.choose(hand.target_at(point), shows_first=True)
        if not (self._was_answered or was_looking):
            hand.hover(point)

    def _drop(self, point: QPointF) -> None:
        """Put the piece down. Still on its source, it was only a tap that slipped."""
        hand = self._hand
        target = hand.target_at(point)
        if not (target and hand.is_source(target)):
            hand.drop_at(point)

    def _begin_sliding(self) -> _Doing:
        hand = self._hand
        target = hand.target_at(self._start)
        if target and hand.can_take(target):
            self._card = CardDrag(self._scene, hand, target)
            return _Doing.CARRYING
        if target and target.sprite.role is not Role.SECRET and hand.answers_press(target):
            hand.aim(None)
            hand.choose(target, shows_first=True)
            return _Doing.CARRYING if hand.is_source(target) else _Doing.NOTHING
        if target and hand.is_source(target):
            hand.aim(None)
            return _Doing.CARRYING
        board = self._scene.board
        can_pan = board.zoom > 1 and board.frame.contains(self._start)
        return _Doing.PANNING if can_pan and self._doing is _Doing.TAPPING else _Doing.LOOKING
