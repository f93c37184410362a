"""Fingers on buttons, lists, sliders and menus."""

import gc

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QScroller, QSlider, QToolTip

from hoyuk_desktop.ui.table.reference.pane import RulesPane
from tests.games.hoyuk.diagram import village
from tests.ui.support.fingers import Toucher


@pytest.fixture
def player(launch):
    return Toucher(launch())


def test_the_first_touch_enlarges_the_controls(player):
    player.push("Settings")
    QApplication.processEvents()
    assert player.buttons()["Close"].height() == 40
    assert min(button.height() for button in player.buttons().values()) >= 36


def test_a_sheet_is_not_built_again_under_someone_who_is_using_it(player):
    player.navigator.setup.new_game()
    field = player.window.sheet.findChild(QLineEdit)
    player.fingers.tap(player.on(field))
    assert QApplication.focusWidget() is field


def test_a_hold_shows_a_tooltip_and_presses_nothing(sit):
    player = Toucher(sit(village("R")))
    player.fingers.hold(player.on(player.buttons()["Home"]))
    player.fingers.lift()
    assert (QToolTip.text(), player.session is not None) == ("Home", True)
    QToolTip.hideText()


def test_a_slow_press_or_a_near_miss_still_presses_a_button(player):
    player.window.context.set_touched()
    player.navigator.show_settings()
    player.fingers.hold(player.on(player.buttons()["Fast"]))
    player.fingers.lift()
    assert player.window.context.settings.motion == "fast"
    close = player.buttons()["Close"]
    player.fingers.tap(player.on(close) + QPoint(close.width() // 2 + 8, 0))
    assert player.window.sheet is None


def test_a_finger_that_came_down_before_the_news_presses_nothing(player):
    player.navigator.show_settings()
    player.fingers.pause()
    player.fingers.press(player.on(player.buttons()["Close"]))
    player.window.guard.notify_new_content()
    player.fingers.pause()
    player.fingers.lift()
    assert player.window.sheet


def test_a_resting_finger_does_not_keep_another_from_tapping(player):
    player.navigator.show_settings()
    player.fingers.hold(QPoint(5, 400))
    player.fingers.press(player.on(player.buttons()["Close"]), finger=1)
    player.fingers.lift()
    assert player.window.sheet is None


def test_a_slider_comes_to_the_finger(player):
    player.navigator.show_settings()
    slider = player.window.sheet.findChild(QSlider)
    player.fingers.slide(player.on(slider), player.on(slider) - QPoint(slider.width(), 0))
    assert (slider.value(), slider.isSliderDown()) == (slider.minimum(), True)
    player.fingers.lift()


def test_a_list_follows_the_finger_and_chooses_nothing(player, qtbot):
    player.window.context.set_touched()
    player.navigator.show_rules()
    contents = player.window.sheet.findChild(RulesPane).contents
    start, row = player.on(contents), contents.currentRow()
    player.fingers.slide(start, start - QPoint(0, 120))
    qtbot.waitUntil(lambda: contents.verticalScrollBar().value() > 50)
    assert QScroller.scroller(contents.viewport()).state() == QScroller.State.Dragging
    player.fingers.lift()
    assert contents.currentRow() == row


def test_a_drop_down_opens_explains_and_chooses(player):
    player.window.context.set_touched()
    player.navigator.setup.new_game()
    combos = player.window.sheet.findChildren(QComboBox)
    combo = next(each for each in combos if each.isVisible() and each.toolTip())
    player.fingers.tap(player.on(combo))
    view, chosen = combo.view(), []
    combo.currentIndexChanged.connect(chosen.append)
    other = 1 - min(combo.currentIndex(), 1)
    item = view.viewport().mapTo(
        view.window(), view.visualRect(view.model().index(other, 0)).center()
    )
    player.fingers.hold(item)
    player.fingers.lift()
    gc.collect()
    assert (QToolTip.text(), chosen) == (combo.itemData(other, 3), [])
    player.fingers.tap(item)
    assert (chosen, QApplication.activePopupWidget()) == ([other], None)


def test_a_menu_opens_and_its_entry_runs(player):
    bar = player.window.menuBar()
    player.fingers.tap(bar.actionGeometry(bar.actions()[-1]).center())
    menu = QApplication.activePopupWidget()
    player.fingers.tap(menu.actionGeometry(menu.actions()[-1]).center())
    assert "About" in player.window.sheet.accessibleName()
