"""The window's place on the screen."""

import pytest
from PySide6.QtCore import QRect, QSize

from hoyuk_desktop.storage.settings import Placement, WindowState
from hoyuk_desktop.ui.kit.shapes import LEAST_HEIGHT, LEAST_WIDTH
from hoyuk_desktop.ui.shell.placement import FRAME, WindowPlacement, first_size, on_screen

LAPTOP, MONITOR = QRect(0, 0, 1440, 900), QRect(1440, 0, 1920, 1080)


@pytest.mark.parametrize(
    ("wanted", "screens", "given"),
    [
        (QRect(1500, 90, 1280, 720), [LAPTOP, MONITOR], QRect(1500, 90, 1280, 720)),
        (QRect(1500, 90, 1280, 720), [LAPTOP], QRect(152, 90, 1280, 720)),
        (QRect(-9000, -9000, 4000, 3000), [LAPTOP, MONITOR], QRect(8, 40, 1424, 852)),
    ],
)
def test_the_window_is_never_put_off_screen(wanted, screens, given):
    assert on_screen(wanted, screens) == given


@pytest.mark.parametrize(
    ("screen", "fits"),
    [((910, 472), False), ((960, 500), False), ((512, 870), False), ((1080, 1880), True)],
)
def test_a_first_window_fits_its_screen_and_has_its_shape(screen, fits):
    size, is_whole = first_size(room := QSize(*screen))
    size = size.expandedTo(QSize(LEAST_WIDTH, LEAST_HEIGHT))
    assert (size.grownBy(FRAME).boundedTo(room), is_whole) == (size.grownBy(FRAME), fits)
    assert (size.height() > size.width()) == (room.height() > room.width())


def test_a_window_follows_its_screen_when_that_becomes_too_small(launch):
    window = launch(size=(3000, 500)).window
    WindowPlacement(window, window.context).show(fits=True)
    screen = window.screen()
    screen.availableGeometryChanged.emit(screen.availableGeometry())
    assert screen.availableGeometry().contains(window.geometry())


def test_full_screen_and_the_size_beneath_it_are_remembered(launch):
    player = launch(size=(1000, 600))
    window = player.window
    WindowPlacement(window, window.context)
    place = window.geometry().getRect()
    window.showFullScreen()
    window.close()
    again = launch().window
    assert again.context.settings.window == Placement(*place, WindowState.FULL_SCREEN)
    WindowPlacement(again, again.context).show(fits=True)
    assert again.isFullScreen()
