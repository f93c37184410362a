"""The table in a compact window and in a tall one, and when a screen is turned."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.lessons import lesson_files
from hoyuk_desktop.ui.kit.shapes import Shape, shape_and_scale
from hoyuk_desktop.ui.table.scene.panels import SUPPLY
from tests.playing import played
from tests.ui.support.fingers import Toucher
from tests.ui.support.geometry import misplaced, resize
from tests.ui.support.reading import cramped
from tests.ui.support.tables import fullest

LOW, TALL = (720, 420), (512, 860)


@pytest.mark.parametrize(
    ("size", "shape", "scale"),
    [
        ((1366, 768), Shape.WIDE, 1.05),
        ((1280, 650), Shape.WIDE, 0.9),
        ((960, 510), Shape.COMPACT, 0.85),
        (LOW, Shape.COMPACT, 0.8),
        (TALL, Shape.TALL, 0.8),
        ((768, 1024), Shape.TALL, 0.95),
        ((1080, 1920), Shape.TALL, 1.5),
    ],
)
def test_a_small_window_changes_its_shape_and_keeps_its_text_large(size, shape, scale):
    assert shape_and_scale(*size) == (shape, scale)


@pytest.mark.parametrize(
    ("game", "other"),
    list(zip(BOXES, [(720, 1230), (600, 960), (910, 480), (768, 1024)], strict=True)),
)
def test_nothing_on_the_fullest_table_is_outside_the_window_or_under_another_part(sit, game, other):
    player = sit(played(120, game, **fullest(BOXES[game])), language="fr", size=LOW)
    for size in (LOW, TALL, other):
        resize(player, size)
        table = player.table
        assert player.window.size().toTuple() == size
        assert misplaced(player) | cramped(player.window) == set(), size
        for change in (table.market_tab.switch, table.toggle_log) if size != other else ():
            change()
            assert misplaced(player) | cramped(player.window) == set(), size


def test_a_folded_panel_and_the_supply_open_when_chosen(sit):
    player = sit(played(120, "hyperborea", players=6), size=LOW)
    scene, rival = player.table.scene, (player.match.to_act + 1) % 6

    def opened():
        zones = (layer.zone for layer in scene.layers)
        return {z.id for z in zones if z.id.startswith(("panel", "supply")) and z.height > 50}

    player.key(Qt.Key.Key_Escape)
    assert opened() == {f"panel-{player.match.to_act}"}
    player.click(f"seat-{rival}")
    assert f"panel-{rival}" in opened()
    player.click(SUPPLY)
    assert "supply" in opened()
    assert misplaced(player) == set()


@pytest.mark.parametrize("players", [4, 6])
def test_beside_the_log_and_a_side_tray_every_seat_shows_and_opens(sit, players):
    player = sit(played(30, "hyperborea", players=players), size=LOW)
    player.table.toggle_log()
    for seat in ((player.match.to_act + 1) % players, player.match.to_act):
        player.click(f"seat-{seat}")
        heights = [player.spot(f"seat-{each}").rect.height() for each in range(players)]
        assert [each for each, height in enumerate(heights) if height > 50] == [seat]
        assert misplaced(player) == set()


def test_a_finger_gets_large_buttons_that_leave_the_board_clear(sit):
    player = sit(played(30, "hyperborea", players=6), language="fr", size=LOW)
    player.window.context.set_touched()
    player.table.toggle_log()
    for size in (LOW, TALL, (1280, 720)):
        resize(player, size)
        table, least = player.table, player.window.context.style.px(39)
        buttons = [table.market_tab, table.lens.button, *table._zoom_card.findChildren(QPushButton)]
        assert all(button.isVisible() for button in buttons), size
        assert all(b.y() > table.scene.board.frame.bottom() - least / 2 for b in buttons[:2]), size
        buttons += filter(QPushButton.isVisible, table.buttons.findChildren(QPushButton))
        assert min(min(b.width(), b.height()) for b in buttons) >= least, size
        assert misplaced(player) | cramped(player.window) == set(), size


def test_turning_the_screen_keeps_the_move_that_a_finger_has_on_show(sit):
    player = Toucher(sit(played(0, "hoyuk"), size=LOW))
    piece, place = player.match.legal_moves[0].split()
    player.tap(piece)
    player.tap(place)
    resize(player, TALL)
    player.push_button(player.table.buttons.main)
    assert player.moves == [f"{piece} {place}"]


def test_turning_the_screen_keeps_the_piece_in_hand_the_cursor_and_the_open_rule(sit):
    player = sit(played(0, "hoyuk"), size=LOW)
    player.table.show_rule()
    player.table.side.rules.open(page := player.table.side.rules.pages[2])
    player.table.view.setFocus()
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Right):
        player.key(key)
    words, place = player.table.hand.words, player.table.key_cursor.spot.word
    resize(player, TALL)
    table = player.table
    assert (table.hand.words, table.hand.is_carrying) == (words, True)
    assert (table.side.rules.isVisible(), table.side.rules.page) == (True, page)
    player.key(Qt.Key.Key_Return)
    assert player.moves == [f"{words[0]} {place}"]


def test_a_lesson_that_points_at_a_card_and_a_place_shows_both(launch):
    player = launch(size=LOW)
    buying = next(file for file in lesson_files("first-sparks") if "buying" in file.name)
    player.navigator.lessons.take_lesson(buying)
    while len(player.session.state.pointed) < 2:
        player.push_button(player.table.buttons.main)
    card, place = map(player.table.scene.find, player.session.state.pointed)
    market = player.table.scene.arrangement.market
    assert (market.contains(card.rect), market.intersects(place.rect)) == (True, False)
    assert misplaced(player) == set()


def test_an_upright_tablet_shows_the_market_above_the_board(sit):
    player = sit(played(30, "first-sparks", players=6), size=(720, 1280))
    if not player.table.market_tab.is_open:
        player.table.market_tab.switch()
    where = player.table.scene.arrangement
    assert where.ground.top() < where.market.bottom() < where.board.top() + 1


def test_a_lesson_opens_the_panel_at_which_it_points(launch):
    player = launch("fr", TALL)
    player.navigator.lessons.take_lesson(lesson_files("garden-nation")[0])
    while not any(name.startswith("panel") for name in player.session.state.pointed):
        player.push_button(player.table.buttons.main)
    assert all(map(player.table.scene.find, player.session.state.pointed))
    assert misplaced(player) | cramped(player.window) == set()
