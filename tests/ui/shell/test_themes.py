"""The theme: chosen in the settings, or the system's, which may change at any moment."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QStyleHints
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hoyuk_desktop.core.display.colours import BACKGROUND
from hoyuk_desktop.storage.settings import Theme
from hoyuk_desktop.ui.kit import palette
from tests.playing import played

Scheme = Qt.ColorScheme
DARK, LIGHT = (palette.PALETTES[on, False].shade(BACKGROUND) for on in (False, True))


class System:
    """A desktop that honours the app's request, as Qt documents it. Off screen there is none."""

    own = requested = Scheme.Unknown

    def scheme(self):
        return self.own if self.requested is Scheme.Unknown else self.requested

    def change(self, **schemes):
        before = self.scheme()
        vars(self).update(schemes)
        if self.scheme() is not before:
            QApplication.styleHints().colorSchemeChanged.emit(self.scheme())

    def turn(self, scheme):
        self.change(own=scheme)
        for _ in range(3):
            QApplication.processEvents()


@pytest.fixture
def system(qapp, monkeypatch):
    system = System()
    monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: system.scheme())
    monkeypatch.setattr(QStyleHints, "setColorScheme", lambda _, to: system.change(requested=to))
    return system


def ground(player):
    return player.window.menuBar().grab().toImage().pixelColor(900, 2).name()


@pytest.mark.parametrize(
    ("scheme", "expected"), [(Scheme.Light, LIGHT), (Scheme.Dark, DARK), (Scheme.Unknown, DARK)]
)
def test_it_starts_in_the_systems_scheme_or_else_dark(system, launch, scheme, expected):
    system.own = scheme
    assert ground(launch()) == expected == QApplication.palette().window().color().name()


def test_a_choice_is_kept_asked_of_the_title_bar_and_proof_against_the_system(system, launch):
    player = launch()
    player.navigator.show_settings()
    player.push("Light")
    system.turn(Scheme.Dark)
    assert (ground(player), system.requested) == (LIGHT, Scheme.Light)
    system.requested = Scheme.Unknown
    assert (ground(launch()), system.requested) == (LIGHT, Scheme.Light)
    player.push("System")
    assert (ground(player), system.requested) == (DARK, Scheme.Unknown)


def test_high_contrast_has_both_themes(launch):
    player = launch()
    player.navigator.show_settings()
    for button, expected in (
        ("High contrast", "#000000"),
        ("Light", "#ffffff"),
        ("High contrast", LIGHT),
    ):
        player.push(button)
        assert ground(player) == expected


def test_a_change_mid_game_waits_for_the_piece_in_hand(system, sit, qtbot):
    player = sit(played(0))
    move = player.match.legal_moves[0]
    piece, place = move.split()
    player.click(piece)
    system.turn(Scheme.Light)
    assert (ground(player), player.table.hand.words) == (DARK, (piece,))
    player.click(place)
    qtbot.waitUntil(lambda: ground(player) == LIGHT, timeout=20_000)
    assert player.moves[0] == move


def test_a_sheet_keeps_its_page_its_text_and_its_focus(system, launch):
    player = launch()
    player.navigator.show_rules("hoyuk")
    pane = player.window.sheet.pane
    QTest.keyClicks(pane.search, "oven")
    player.key(Qt.Key.Key_Return)
    pane.contents.setFocus()
    assert (page := pane.page) != pane.pages[0]
    system.turn(Scheme.Light)
    pane = player.window.sheet.pane
    assert (ground(player), pane.search.text(), pane.page) == (LIGHT, "oven", page)
    assert player.window.focusWidget() is pane.contents


def test_nothing_drawn_in_one_theme_stays_in_the_other(sit):
    """Each picture is taken twice, after the other theme: once with cold caches, once with warm."""
    player = sit(played(12))

    def picture(theme):
        player.window.context.set_look(theme=theme)
        player.table.banner.hide()
        player.hover(player.match.legal_moves[0].split()[0])
        return player.table.strip.grab().toImage(), player.viewport.grab().toImage()

    dark, light = picture(Theme.DARK), picture(Theme.LIGHT)
    assert all(one != other for one, other in zip(dark, light, strict=True))
    assert (picture(Theme.DARK), picture(Theme.LIGHT)) == (dark, light)
