"""Fingers on a touch screen, through the path that the system's touches take."""

from functools import cache
from itertools import count
from math import cos, sin

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from hoyuk_desktop.ui.table.widgets.bubble import Bubble
from tests.ui.support.player import Player

_NEVER = 10**8


@cache
def screen():
    return QTest.createTouchDevice()


class Fingers:
    """Points are in the window, or in its open popup. No gesture depends on the clock."""

    def __init__(self, window):
        self._window, self._down, self._surface = window, {}, window
        self._hold = window.input.touch_screen._hold
        self._hold.setInterval(_NEVER)

    @property
    def is_down(self):
        return bool(self._down)

    def pause(self):
        """As if the user had taken time to read the screen."""
        QApplication.processEvents()
        self._window.warn(None)  # the word of welcome would have gone by itself
        self._window.guard._moment.stop()
        self._window.guard._last = None

    def _send(self, action, points):
        handle = self._surface.windowHandle()
        sequence = QTest.touchEvent(handle, screen(), False)
        for finger in self._down.keys() - points.keys():
            sequence.move(finger, self._down[finger], handle)
        for finger, point in points.items():
            getattr(sequence, action)(finger, point, handle)
        self._down |= points
        if action == "release":
            self._down = {finger: at for finger, at in self._down.items() if finger not in points}
        sequence.commit()

    def press(self, point, finger=0):
        if not self._down:
            self._surface = QApplication.activePopupWidget() or self._window
        self._send("press", {finger: point})

    def move(self, *points):
        self._send("move", dict(zip(self._down, points, strict=False)))

    def lift(self):
        for finger, point in list(self._down.items()):
            self._send("release", {finger: point})
        QApplication.processEvents()

    def rest(self):
        """Stay still for as long as a hold takes."""
        if self._hold.isActive():
            self._hold.stop()
            self._hold.timeout.emit()

    def tap(self, point):
        self.pause()
        self.press(point)
        self.lift()

    def hold(self, point):
        self.pause()
        self.press(point)
        self.rest()

    def slide(self, start, end):
        """The finger stays down."""
        self.pause()
        self.press(start)
        for point in (start + QPoint(0, -20), (start + end) / 2, end):
            self.move(point)

    def pinch(self, centre, before, after, shift=QPoint()):  # noqa: B008
        self.pause()
        self.press(centre - QPoint(before, 0))
        self.press(centre + QPoint(before, 0), finger=1)
        self.move(centre + shift - QPoint(after, 0), centre + shift + QPoint(after, 0))
        self.lift()


class Toucher(Player):
    """Someone at the window who has only fingers. Each tap on the table is `off` so many pixels."""

    def __init__(self, player, off=0):
        super().__init__(player.navigator)
        self.fingers = Fingers(self.window)
        angles = (step * 2.4 for step in count())
        self.misses = (QPoint(round(off * cos(a)), round(off * sin(a))) for a in angles)

    def at(self, word):
        point = self.point(word)
        return self.viewport.mapTo(self.window, point)

    def on(self, widget):
        QApplication.processEvents()
        return widget.mapTo(widget.window(), widget.rect().center())

    @property
    def close_up(self):
        """None unless it is open."""
        close_up = self.table.feedback.close_up
        return close_up if close_up.isVisible() else None

    def enlarged(self, word):
        """Where the open close-up shows a word, if it does."""
        close_up, point = self.close_up, self.point(word).toPointF()
        if not (close_up and close_up.area.contains(point)):
            return None
        local = (point - close_up.area.topLeft()) * close_up.factor
        return close_up.mapTo(self.window, local.toPoint())

    def tap(self, word):
        card = self.table.info_card
        if card and card.geometry().contains(self.point(word)):
            self.push_button(card.findChild(QAbstractButton))
        self.fingers.tap((self.enlarged(word) or self.at(word)) + next(self.misses))

    def click(self, word):
        """Tap, tap again in any close-up that does not aim at it yet, and confirm."""
        self.tap(word)
        hand = self.table.hand
        if self.close_up and not (hand.aimed and hand.aimed.word == word):
            self.tap(word)
        if self.table.hand.aimed:
            self.push_button(self.table.buttons.main)

    def carry(self, word, place):
        start = self.at(word)
        self.fingers.slide(start, start + QPoint(0, -30))
        if self.find(place):
            self.fingers.move(self.at(place))

    def drag(self, word, place):
        self.carry(word, place)
        self.fingers.lift()

    def play_either_way(self, move):
        self.play(move, by_dragging=len(self.moves) % 2)

    def push_button(self, button):
        if isinstance(self.window.childAt(self.on(button)), Bubble):
            self.fingers.tap(self.on(button))
        self.fingers.tap(self.on(button))
