"""Random input at any moment raises nothing, and leaves the scene equal to the state."""

import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hoyuk_desktop.core.match import Player as Seat
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.settings import Motion
from hoyuk_desktop.ui.session.game import GameSession
from tests.playing import played
from tests.ui.test_fit import fullest
from tests.ui.test_gestures import wheel

KEYS = [
    getattr(Qt.Key, f"Key_{name}") for name in ("Escape", "Space", "Return", "Tab", "Left", "Up")
]


def detours(player, rng):
    """What costs too much for every run: files, the review, and thoughts in another process."""
    window, director = player.window, player.session

    def load():
        if paths := window.desk.library.paths():
            player.navigator.open_game(rng.choice(paths))

    def reseat():
        if isinstance(director, GameSession):
            player.session.change_seat(1, Seat(bot=rng.choice(["easy", "normal", "expert"])))

    def browse():
        if not isinstance(director, GameSession):
            director.go_to(rng.randrange(len(director.game.steps) + 1))

    return [
        (0.3, load),
        (1, player.table.hint),
        (0.5, player.navigator.review),
        (5, browse),
        (0.3, reseat),
    ]


def act(player, rng, with_detours):
    window, table = player.window, player.table
    anywhere = QPoint(
        rng.randrange(player.viewport.width()), rng.randrange(player.viewport.height())
    )
    legal = [spot for spot in table.scene.spots() if table.hand.accepts(spot)]
    point = rng.choice(legal).rect.center().toPoint() if legal and rng.random() < 0.7 else anywhere
    actions = [
        (30, lambda: (player.press(point), player.release(point))),
        (8, lambda: player.press(point)),
        (8, lambda: player.release(point)),
        (15, lambda: player.move_to(point)),
        (10, lambda: QTest.keyClick(table.view, rng.choice(KEYS))),
        (8, table.buttons.main.run),
        (2, table.buttons.other.run),
        (3, table.undo),
        (2, table.redo),
        (2, lambda: wheel(player, anywhere.toPointF(), rng.choice([-3, 2]))),
        (0.3, table.toggle_log),
        (0.3, lambda: window.desk.set_language(rng.choice(["en", "fr"]))),
        (0.3, lambda: window.resize(rng.randrange(900, 1500), rng.randrange(520, 900))),
        (0.6, lambda: window.desk.change(motion=rng.choice([Motion.NONE, Motion.FAST]))),
        *(detours(player, rng) if with_detours else ()),
    ]
    weights, deeds = zip(*actions, strict=True)
    rng.choices(deeds, weights)[0]()
    QApplication.processEvents()
    window.close_sheet()


def run_monkey(player, seed, actions, with_detours=False):
    rng = random.Random(seed)
    for _ in range(actions):
        act(player, rng, with_detours)
        view = player.session.playback.view
        expected = player.match.game.layout(view, player.table.hand.words).board
        assert player.table.scene.board.layer.zone == expected


@pytest.mark.parametrize("game", BOXES)
def test_a_monkey_breaks_nothing(sit, game):
    player = sit(played(60, game, **fullest(BOXES[game])), bots=[1])
    run_monkey(player, seed=1, actions=250)
