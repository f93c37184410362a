"""The wheel and the touchpad, with the events that Qt's plugin for each platform makes."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from hoyuk_desktop.ui.table.input.wheel import Wheel
from tests.games.hoyuk.diagram import village

MOUSE, PAD = QInputDevice.DeviceType.Mouse, QInputDevice.DeviceType.TouchPad
Phase, CONTROL = Qt.ScrollPhase, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def turn(qapp):
    pointer, able = QPointingDevice.PointerType.Generic, QInputDevice.Capability.Scroll
    devices = {kind: QPointingDevice("", 7, kind, pointer, able, 1, 3) for kind in (MOUSE, PAD)}

    def turn(kind, angle, pixels=(0, 0), phase=Phase.NoScrollPhase, keys=None, time=0):
        at, keys = QPointF(600, 250), keys or Qt.KeyboardModifier.NoModifier
        moved = at, at, QPoint(*pixels), QPoint(*angle), Qt.MouseButton.NoButton, keys, phase
        event = QWheelEvent(*moved, False, device=devices[kind])
        event.setTimestamp(time)
        return event

    return turn


@pytest.mark.parametrize(
    ("platform", "event", "shift"),
    [
        ("xcb", (MOUSE, (0, 120), (0, 120)), None),
        ("xcb", (MOUSE, (0, 15), (0, 15)), None),
        ("xcb", (PAD, (8, -120), (8, -120)), (4, -60)),
        ("wayland", (PAD, (0, 120)), None),
        ("wayland", (PAD, (0, -15)), None),
        ("wayland", (PAD, (0, 0), (0, 0), Phase.ScrollBegin), (0, 0)),
        ("wayland", (PAD, (0, 120), (0, 10), Phase.ScrollUpdate), (0, 10)),
        ("cocoa", (MOUSE, (0, 120), (0, 2)), None),
        ("cocoa", (PAD, (0, 120), (0, 2)), None),
        ("cocoa", (PAD, (6, 14), (3, 7), Phase.ScrollMomentum), (3, 7)),
        ("windows", (MOUSE, (0, -240)), None),
        ("windows", (MOUSE, (0, 30)), None),
        ("windows", (MOUSE, (0, -14)), (0, -7)),
        ("windows", (MOUSE, (120, 0)), (60, 0)),
        ("windows", (MOUSE, (0, 14), (0, 0), Phase.NoScrollPhase, CONTROL), None),
    ],
)
def test_a_wheel_zooms_and_two_fingers_pan(turn, pretend, platform, event, shift):
    pretend(platform)
    assert Wheel().slide(turn(*event)) == (shift and QPointF(*shift))


def test_on_windows_a_slide_stays_one_when_it_happens_on_a_whole_notch(turn, pretend):
    pretend("windows")
    wheel, stream = Wheel(), ((7, 1000), (120, 1016), (120, 2000))
    pans = [wheel.slide(turn(MOUSE, (0, y), time=time)) is not None for y, time in stream]
    assert pans == [True, True, False]


def test_under_wayland_the_board_obeys_both(sit, turn, pretend):
    player = sit(village("R"))
    pretend("wayland")
    QApplication.sendEvent(player.viewport, turn(PAD, (0, 480)))
    zoom, cell = player.table.scene.board.zoom, player.spot("h6").rect
    QApplication.sendEvent(player.viewport, turn(PAD, (60, 120), (5, 10), Phase.ScrollUpdate))
    assert zoom == player.table.scene.board.zoom > 2
    assert (player.spot("h6").rect.center() - cell.center()).toPoint() == QPoint(5, 10)
