"""Random input at any moment, with the table's invariants checked after each action."""

import random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from hoyuk_desktop.core.display.sprites import Role
from hoyuk_desktop.core.engine.match import Help, Player
from hoyuk_desktop.storage.settings import Motion, Theme
from hoyuk_desktop.ui.session.game import GameSession
from hoyuk_desktop.ui.session.review import ReviewSession
from tests.ui.support import invariants
from tests.ui.support.devices import NO_MODIFIER, Devices, wheel
from tests.ui.support.fingers import Fingers

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
NAMES = "Escape Space Return Return P R Tab Left Right Up"
KEYS = [getattr(Key, f"Key_{name}") for name in NAMES.split()]
HELD = [
    *(
        (key, NO_MODIFIER)
        for key in (Key.Key_Space, Key.Key_Return, Key.Key_P, Key.Key_R, Key.Key_Right)
    ),
    *((key, CONTROL) for key in (Key.Key_Z, Key.Key_Y)),
]


class Monkey:
    def __init__(self, player, seed, levels=("easy",)):
        """`levels` are those to which it hands seats. Any but `easy` starts the worker process."""
        self.player, self.rng, self.levels = player, random.Random(seed), levels
        self.devices, self.fingers = Devices(player.window), Fingers(player.window)
        self._suspended = invariants.SuspendedGames()
        self._secrets = invariants.OpenSecrets()
        self._is_pressing = False

    def run(self, actions):
        player = self.player
        for _ in range(actions):
            if self.rng.random() < 0.9:  # or else it acts on what it has had no time to read
                self.devices.pause()
            weights, deeds = zip(*self._deeds(), strict=True)
            self.rng.choices(deeds, weights)[0]()
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            player.window.close_sheet()
            if player.session is None:
                player.navigator.open_game(player.window.context.library.paths()[0])
            invariants.check_not_stuck(player)
            self._secrets.check(player)
            invariants.check_no_secret_shows(player, self.rng)
            self._suspended.check(player)
        self.fingers.lift()

    def _deeds(self):
        rng, devices, table, window = self.rng, self.devices, self.player.table, self.player.window
        context = window.context
        return [
            (26, lambda: self._click(self._point())),
            (8, lambda: self._click(self._point(), twice=True)),
            (7, self._press),
            (7, self._release),
            (10, lambda: devices.move(self._point())),
            (10, lambda: devices.tap(rng.choice(KEYS), after=rng.choice((100, 2000, 2000)))),
            (2, lambda: devices.hold(*rng.choice(HELD), repeats=4)),
            (14, lambda: self._click_button(twice=rng.random() < 0.3)),
            (12, self._touch),
            (2, table.undo),
            (2, table.redo),
            (2, lambda: wheel(self.player, self._anywhere().toPointF(), rng.choice([-3, 2]))),
            (0.3, table.toggle_log),
            (1, self._click_log),
            (0.3, table.show_aims),
            (0.2, lambda: context.set_language(rng.choice(["en", "fr"]))),
            (0.2, self._resize),
            (0.1, lambda: context.set_look(theme=rng.choice(list(Theme)))),
            (0.1, lambda: context.set_look(text_size=rng.choice((100, 150)))),
            (
                0.6,
                lambda: context.change(motion=rng.choice([Motion.NONE, Motion.NONE, Motion.FAST])),
            ),
            (0.6, lambda: context.change(confirm_turns=not context.settings.confirm_turns)),
            (0.4, self._change_seat),
            (0.4, self._review),
            (0.2, self._end_early),
            (3, self._browse),
            *([(0.2, self._load), (1, table.hint)] if len(self.levels) > 1 else ()),
        ]

    def _anywhere(self):
        size = self.player.viewport.size()
        return QPoint(self.rng.randrange(size.width()), self.rng.randrange(size.height()))

    def _point(self):
        table = self.player.table
        spots = table.scene.spots()
        live = [s for s in spots if table.hand.accepts(s) or s.sprite.role is Role.SECRET]
        aims = live and self.rng.random() < 0.75
        point = self.rng.choice(live).rect.center().toPoint() if aims else self._anywhere()
        is_inside = self.player.viewport.rect().contains(point)
        return self.devices.at(self.player.viewport, point if is_inside else self._anywhere())

    def _click(self, point, twice=False):
        if self._is_pressing:
            self._release()
        elif twice:
            self.devices.double_click(point)
        else:
            self.devices.click(point)

    def _press(self):
        if not self._is_pressing:
            self._is_pressing = True
            self.devices.press(self._point())

    def _release(self):
        if self._is_pressing:
            self._is_pressing = False
            self.devices.release(self._point())

    def _touch(self):
        """Begin a gesture, which may stay unfinished while other things happen, or end it."""
        fingers, point, rng = self.fingers, self._point(), self.rng
        self._release()
        if (aimed := self.player.table.hand.aimed) and rng.random() < 0.7:
            point = self.devices.at(self.player.viewport, aimed.rect.center().toPoint())
        if not fingers.is_down:
            gestures = (
                *[lambda: fingers.tap(point)] * 3,
                lambda: fingers.hold(point),
                lambda: fingers.slide(point, self._point()),
                lambda: fingers.pinch(point, rng.randrange(20, 60), rng.randrange(20, 60)),
            )
            rng.choice(gestures)()
        if rng.random() < 0.7:
            fingers.lift()

    def _click_button(self, twice):
        table = self.player.table
        holders = filter(
            None, (table.buttons, table.info_card, table.recap.panel, table.recap.strip)
        )
        buttons = [b for each in holders for b in each.findChildren(QAbstractButton)]
        if live := [each for each in buttons if each.isVisible() and each.isEnabled()]:
            self._click(self.devices.at(self.rng.choice(live)), twice)

    def _click_log(self):
        if (log := self.player.table.log).isVisible():
            self._click(
                self.devices.at(
                    log.viewport(), QPoint(40, self.rng.randrange(log.viewport().height()))
                )
            )

    def _resize(self):
        self.player.window.resize(self.rng.randrange(500, 1500), self.rng.randrange(420, 1000))
        self.player.window._fit()

    def _change_seat(self):
        if isinstance(session := self.player.session, GameSession):
            seat = self.rng.randrange(len(session.match.players))
            bot = self.rng.choice(("", self.rng.choice(self.levels)))
            session.change_seat(seat, Player(bot=bot, help=self.rng.choice(list(Help))))

    def _end_early(self):
        """Put the question, which a later click may answer."""
        if isinstance(session := self.player.session, GameSession):
            if self.rng.random() < 0.5 and len(self.levels) > 1:
                session.resign(self.rng.randrange(len(session.match.players)))
            else:
                session.stop()

    def _review(self):
        if len(self.levels) > 1 or self.player.match.to_act is not None:
            self.player.navigator.review()

    def _browse(self):
        if isinstance(session := self.player.session, ReviewSession):
            session.go_to(self.rng.randrange(len(session.game.played) + 1))

    def _load(self):
        if paths := self.player.window.context.library.paths():
            self.player.navigator.open_game(self.rng.choice(paths))
