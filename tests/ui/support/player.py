"""Someone at the window, who has only a mouse and a keyboard."""

import math

from PySide6.QtCore import QEventLoop, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from hoyuk_desktop.core.engine.pacing import AUTOMATIC
from hoyuk_desktop.core.engine.playback import Status

LEFT = Qt.MouseButton.LeftButton


class Player:
    def __init__(self, navigator):
        self.navigator, self.window = navigator, navigator.window

    @property
    def session(self):
        return self.navigator.session

    @property
    def table(self):
        return self.navigator.table

    @property
    def match(self):
        return self.session.match

    @property
    def status(self):
        return self.session.status

    @property
    def moves(self):
        return [step.move for step in self.match.played]

    @property
    def viewport(self):
        return self.table.view.viewport()

    def find(self, word):
        """A sprite in sight, for which the market may have to be opened or folded."""
        scene, market = self.table.scene, self.table.state.layout.market
        spot = scene.find(word)
        is_folded = not spot and market and any(s.word == word for s in market.zone.sprites)
        if is_folded or (spot and spot.word and spot not in scene.spots()):
            self.push_button(self.table.market_tab)
        return scene.find(word)

    def spot(self, word):
        spot = self.find(word)
        assert spot, f"nothing on the table is called {word}"
        return spot

    def point(self, word):
        """A point at which this word is on top, as an eye would find one."""
        rect = self.spot(word).rect
        for across, down in ((0.5, 0.5), (0.2, 0.8), (0.8, 0.8), (0.2, 0.2), (0.8, 0.2)):
            point = QPoint(
                round(rect.left() + rect.width() * across), round(rect.top() + rect.height() * down)
            )
            target = self.table.hand.target_at(point.toPointF())
            if target and target.word == word:
                return point
        return rect.center().toPoint()

    def lit(self):
        """The words of all that has a highlight drawn on it."""
        return {
            sprite.word
            for layer in self.table.scene.layers
            for centres in [[mark.rect.centre for mark in layer.marks("legal")]]
            for sprite in layer.zone.sprites
            if sprite.word and any(math.dist(sprite.rect.centre, at) < 1e-6 for at in centres)
        }

    def marks(self, kind):
        return [mark for layer in self.table.scene.layers for mark in layer.marks(kind)]

    def move_to(self, point):
        QTest.mouseMove(self.viewport, point)

    def press(self, point):
        QTest.mousePress(self.viewport, LEFT, pos=point)

    def release(self, point):
        QTest.mouseRelease(self.viewport, LEFT, pos=point)

    def hover(self, word):
        self.move_to(self.point(word))

    def click(self, word):
        point = self.point(word)
        self.press(point)
        self.release(point)

    def carry(self, word, place):
        """Drag a piece over a place, and hold it there."""
        self.press(self.point(word))
        self.move_to(self.spot(word).rect.center().toPoint() + QPoint(0, -30))
        self.hover(place)

    def drag(self, word, place):
        self.carry(word, place)
        self.release(self.point(place))

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window.focusWidget() or self.window, key, modifier)

    def buttons(self):
        within = self.window.sheet or self.window
        return {
            (button.text().strip() or button.accessibleName()): button
            for button in within.findChildren(QAbstractButton)
            if button.isVisible() and button.isEnabled()
        }

    def gold(self):
        """The labels of the prominent buttons that can be pressed."""
        return {text for text, each in self.buttons().items() if each.property("kind") == "primary"}

    def push(self, text):
        self.push_button(self.buttons()[text])

    def new_game(self, game="hoyuk"):
        self.push_button(self.window.findChild(QAbstractButton, f"new-{game}"))

    def push_button(self, button):
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))
        QApplication.processEvents()

    def play(self, move, by_dragging=True):
        """Make a move as the table offers it, which may spare its last words."""
        before, words = len(self.match.played), move.split()
        spot = self.find(words[0])
        if not (spot and spot.sprite.word):
            buttons = self.match.game.presenter.layout(self.match.state, ()).buttons
            button = next(button for button in buttons if button.word == move)
            self.push(self.table.scene.ui_style.tr(button.label))
            words = []
        elif by_dragging and len(words) > 1:
            self.drag(*words[:2])
            words = words[2:]
        for word in words:
            if len(self.match.played) == before and not self.session.state.has_question:
                self.click(word)
        self.insist()
        assert self.moves[before : before + 1] == [move]

    def insist(self):
        """Answer yes, if the table has a word of warning."""
        if self.session.state.has_question:
            self.push(self.table.scene.ui_style.tr(self.session.state.card.actions[0].label))

    def wait(self):
        """Until the table needs a person."""
        while self.status in AUTOMATIC and not self.session.state.has_question:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def go_on(self):
        """Confirm and continue, until there is a move to make or the game is over."""
        self.wait()
        while self.status in (Status.END_TURN, Status.CONTINUE, Status.CURTAIN):
            self.push_button(self.table.buttons.main)
            self.wait()
