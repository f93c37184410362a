"""One finger on the table, which shows each move before it makes it."""

from enum import Enum, auto

from PySide6.QtCore import QMarginsF, QObject, QPointF

from hoyuk_desktop.core.display.sprites import Role
from hoyuk_desktop.ui.kit.touch.reach import FINGERTIP
from hoyuk_desktop.ui.table.scene.layer import Spot
from hoyuk_desktop.ui.table.scene.scene import TableScene
from hoyuk_desktop.ui.table.widgets.close_up import CloseUp

from .card_drag import CardDrag
from .crowding import crowd_at, room_of
from .hand import Hand

#: How far a tap that makes a move may miss it, in pixels. Any other may miss by more.
_CONFIRMING_REACH = 6


class _Doing(Enum):
    NOTHING = auto()
    TAPPING = auto()
    HOLDING = auto()
    LOOKING = auto()
    CARRYING = auto()
    PANNING = auto()


class Finger(QObject):
    """Does nothing on coming down, since a second finger may follow to pinch."""

    def __init__(self, scene: TableScene, hand: Hand, close_up: CloseUp) -> None:
        super().__init__(scene)
        self._scene, self._hand, self._close_up = scene, hand, close_up
        self._doing = _Doing.NOTHING
        self._start = self._last = QPointF()
        self._card: CardDrag | None = None
        #: What the last tap showed in the close-up, and another would choose.
        self._shown: Spot | None = None
        self._was_answered = self._leaves_close_up = False
        for signal in (hand.changed, hand.played, hand.peeked, hand.refused):
            signal.connect(self._note_answer)
        close_up.tapped.connect(self._tap_close_up)
        close_up.held.connect(hand.hover)

    def _note_answer(self) -> None:
        self._was_answered = True

    def press(self, point: QPointF) -> None:
        self.cancel()
        self._leaves_close_up = self._close_up.takes_taps
        self._close_up.hide()
        self._doing, self._start, self._last = _Doing.TAPPING, point, point
        self._hand.feel(point)

    def hold(self) -> None:
        if self._doing is _Doing.TAPPING:
            self._doing = _Doing.HOLDING
            self._hand.aim(None)  # or Confirm would play a move other than the one on show
            self._look(self._start)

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
            self._look(point)
        self._last = point

    def release(self, point: QPointF) -> None:
        hand, doing, card = self._hand, self._doing, self._card
        self._doing, self._card = _Doing.NOTHING, None
        self._close_up.hide()
        if card:
            hand.point_at(None)
            card.drop_at(point)
        elif doing is _Doing.TAPPING:
            self._tap(self._start)
        elif doing is _Doing.CARRYING and hand.is_carrying:
            self._drop(point)
        elif doing in (_Doing.HOLDING, _Doing.LOOKING) and hand.is_busy:
            self._aim_at(hand.pointed)
            hand.rest()

    def cancel(self) -> None:
        if self._close_up.is_beside_finger:
            self._close_up.hide()
        if self._card:
            self._card.cancel()
        elif self._doing is _Doing.CARRYING:
            self._hand.put_back()
        self._doing, self._card = _Doing.NOTHING, None

    def _tap(self, point: QPointF) -> None:
        """Choose. Where there is nothing to choose, show the tooltip, or put away the last."""
        hand = self._hand
        target = hand.target_at(point)
        if crowd := crowd_at(self._scene, hand, point, target):
            hand.clear_feedback()
            self._close_up.open_at(point, *crowd)
            self._show(target, point)
            return
        if self._leaves_close_up and not (target and hand.is_choice(target)):
            hand.point_at(None)
            hand.aim(None)
            return
        if target and hand.aimed and target.key == hand.aimed.key and not _is_on(target, point):
            return
        was_looking, self._was_answered = hand.pointed is not None, False
        hand.point_at(None)
        hand.choose(target, shows_first=True)
        if not (self._was_answered or was_looking):
            hand.hover(point)

    def _tap_close_up(self, point: QPointF) -> None:
        hand = self._hand
        spot = hand.target_at(point)
        if not (spot and spot.layer is self._close_up.layer):
            return
        is_shown = self._shown is not None and spot.key == self._shown.key
        is_again = is_shown and _is_on(spot, point, self._close_up.factor)
        is_step = hand.is_choice(spot) or hand.is_source(spot)
        if is_again or (is_step and not hand.makes_move(spot)):
            hand.choose(spot)
        else:
            self._show(spot, point)

    def _show(self, spot: Spot | None, point: QPointF) -> None:
        """Aim at a move, or say what else is there. Nothing is picked up or put back."""
        hand, self._shown = self._hand, spot
        self._aim_at(spot)
        if not hand.aimed:
            hand.hover(point)
            hand.rest()

    def _aim_at(self, spot: Spot | None) -> None:
        """At nothing, unless the spot would make a move."""
        self._hand.aim(spot if spot and self._hand.makes_move(spot) else None)

    def _look(self, point: QPointF) -> None:
        """Hover, with a close-up of any crowd that the finger hides."""
        hand, pointed = self._hand, self._hand.pointed
        spot = hand.target_at(point, dropping=hand.is_carrying)
        if not (spot and pointed and spot.key == pointed.key):
            self._close_up.hide()
            if spot and (room := room_of(hand, spot)) < FINGERTIP:
                hand.point_at(None)
                self._close_up.open_beside(point, spot, room)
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
        if can_pan and self._doing is _Doing.TAPPING:
            return _Doing.PANNING
        hand.aim(None)
        return _Doing.LOOKING


def _is_on(spot: Spot, point: QPointF, factor: float = 1) -> bool:
    return (spot.rect + QMarginsF(1, 1, 1, 1) * _CONFIRMING_REACH / factor).contains(point)
