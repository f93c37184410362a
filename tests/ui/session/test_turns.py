"""End turn, automatic steps and undo."""

from PySide6.QtCore import Qt

from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.storage.settings import Motion
from tests.games.hoyuk.diagram import BLUE, GREEN, RED, village, window
from tests.ui.support.reading import log_lines

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_a_turn_waits_for_end_turn_and_a_banner_names_who_is_next(sit):
    player = sit(village(to_build="house"))
    player.drag("house", "c3")
    assert (player.status, player.lit()) == (Status.END_TURN, set())
    player.key(Qt.Key.Key_Space)
    assert (player.status, player.table.banner.text) == (Status.PERSON, "Player 2’s turn")
    ring, emblem = player.marks("recent")
    assert ring.rect.centre == player.spot("c3").sprite.rect.centre
    assert emblem.children[0].look.name == player.table.scene.ui_style.sides[RED].emblem


def test_a_setting_turns_end_turn_off(sit):
    player = sit(village(to_build="house"))
    player.window.context.change(confirm_turns=False)
    player.drag("house", "c3")
    player.wait()
    assert (player.status, player.match.to_act) == (Status.PERSON, BLUE)


def test_one_button_passes_for_all_the_people_still_to_be_asked(sit):
    player = sit(window("R B G", "oven", hands={BLUE: "pen", GREEN: "pen"}))
    player.push("Everyone passes")
    player.wait()
    assert (player.moves, player.match.to_act) == (["pass"] * 3, RED)
    assert "Player 3 plays no card." in log_lines(player)


def test_a_catastrophe_waits_for_continue_before_anything_falls(sit):
    match = village("R", round=2, stage="cards-before-catastrophe", catastrophe_pile=["fire-1"])
    player = sit(match)
    player.wait()
    assert player.status is Status.CONTINUE
    assert player.table.info_card.text.splitlines()[0] == "Fire"
    assert player.table.scene.find("house-a1")
    player.push("Continue")
    assert player.table.scene.find("ruin-a1")


def test_an_inspection_can_be_skipped_and_ends_in_a_summary_that_stays(sit, qtbot):
    match = village("Ro B . Ro B", stage="cards-before-inspection", hands={RED: "pen"})
    player = sit(match, motion=Motion.SLOW)
    player.push("Pass")
    assert player.status is Status.STEP
    player.push("Skip")
    qtbot.waitUntil(lambda: player.status is Status.PERSON, timeout=1500)
    assert player.table.info_card.text.splitlines()[1:] == [
        "Player 1 wins 2 cards.",
        "Player 2 wins no card.",
    ]


def test_undo_steps_back_over_the_computer_and_redo_forward_again(sit):
    player = sit(village(to_build="house", players=3), bots=[BLUE])
    player.drag("house", "c3")
    player.go_on()
    moves, lines = player.moves, log_lines(player)
    assert len(moves) > 2
    player.key(Qt.Key.Key_Z, CONTROL)
    assert (player.moves, log_lines(player)) == ([], ["Round 1"])
    assert player.table.scene.find("house-c3") is None
    player.key(Qt.Key.Key_Y, CONTROL)
    player.go_on()
    assert (player.moves, log_lines(player)) == (moves, lines)


def test_undo_asks_first_only_once_something_has_been_revealed(sit):
    player = sit(village(to_build="house", to_act=BLUE))
    player.drag("house", "c3")
    player.push("Undo")
    assert player.moves == []

    player.drag("house", "c3")
    player.go_on()
    dealt = player.match.state.dealt
    player.push("Undo")
    player.push("Keep playing")
    assert player.moves == ["house c3"]
    player.push("Undo")
    player.push("Undo anyway")
    assert player.moves == []
    player.drag("house", "k9")
    assert player.match.state.dealt == dealt
