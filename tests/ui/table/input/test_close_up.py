"""Choices that lie closer together than a fingertip is wide."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QApplication, QWidget

import hoyuk_desktop as hd
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.ui.kit.touch.reach import FINGERTIP
from tests.games.hoyuk.diagram import village
from tests.playing import brief
from tests.ui.support.fingers import Toucher

SMALLEST = (720, 420)


@pytest.fixture
def seat(sit):
    def seat(match, size=SMALLEST, off=0):
        player = sit(match, size=size)
        player.window.context.set_touched()
        QApplication.processEvents()
        return Toucher(player, off)

    return seat


@pytest.fixture
def player(seat):
    player = seat(village(". . . . .\n. R . B ."))
    player.tap("house")
    assert player.spot("h6").rect.width() < FINGERTIP
    return player


def frame_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def test_a_tap_among_small_places_enlarges_them_under_the_finger(player):
    tapped = player.at("h6")
    player.tap("h6")
    assert (player.moves, player.table.hand.aimed.word) == ([], "h6")
    assert (player.enlarged("h6") - tapped).manhattanLength() <= 2
    assert (player.enlarged("h7") - tapped).manhattanLength() >= 44
    assert not frame_of(player.table.feedback.bubble).intersects(frame_of(player.close_up))


def test_a_tap_in_the_close_up_corrects_the_aim_and_another_plays(player):
    player.tap("h6")
    player.tap("h7")
    assert (player.moves, player.table.hand.aimed.word) == ([], "h7")
    player.tap("h7")
    assert (player.moves, player.close_up) == (["house h7"], None)


def test_a_wrong_place_is_explained_at_one_tap_and_refused_at_the_next(player):
    refusals = []
    player.table.hand.refused.connect(refusals.append)
    player.tap("c3")
    player.tap("c2")
    assert "join" in player.table.feedback.bubble.text
    assert refusals == []
    player.tap("c2")
    assert (player.moves, [each.code for each in refusals]) == ([], ["joins-two-blocks"])


def test_a_tap_that_is_near_enough_to_aim_is_not_near_enough_to_play(player):
    player.tap("b3")
    edge = player.spot("b3").rect.width() / 2 * player.close_up.factor
    beside = player.enlarged("b3") + QPoint(round(edge) + 8, 0)
    for _ in range(2):
        player.fingers.tap(beside)
    assert (player.moves, player.table.hand.aimed.word) == ([], "b3")


def test_a_tap_outside_only_closes_it(player):
    player.tap("h6")
    player.tap("seat-1")
    hand = player.table.hand
    assert (player.close_up, hand.aimed, hand.words) == (None, None, ("house",))
    assert player.table.feedback.pinned.isHidden()


def test_the_strip_says_what_to_do_while_it_aims_at_nothing(player):
    player.tap("c3")
    player.tap("c2")
    assert "Tap your choice in the close-up" in player.table.strip.prompt
    player.tap("seat-1")
    assert "close-up" not in player.table.strip.prompt


def test_a_hasty_double_tap_plays_nothing(player, monkeypatch):
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 10**6)
    tapped = player.at("h6")
    player.tap("h6")
    player.fingers.press(tapped)
    player.fingers.lift()
    assert (player.moves, player.table.hand.aimed.word) == ([], "h6")


def test_the_close_up_is_whole_in_the_window_and_never_hides_confirm(player):
    places = sorted(player.lit() - {"house"}, key=lambda word: player.at(word).manhattanLength())
    for word in (places[0], places[-1]):
        player.fingers.tap(player.at(word))
        frame = frame_of(player.close_up)
        assert player.window.rect().contains(frame)
        assert not frame.intersects(frame_of(player.table.buttons.main))
        assert frame.contains(player.enlarged(word))


def test_a_carried_piece_shows_what_the_finger_hides_until_it_is_dropped(seat):
    player = seat(village(". . . . .\n. R . B ."))
    player.carry("house", "h6")
    fingertip = QRect(player.at("h6") - QPoint(25, 25), QSize(50, 50))
    assert player.enlarged("h6")
    assert not frame_of(player.close_up).intersects(fingertip)
    player.fingers.lift()
    assert (player.moves, player.close_up) == (["house h6"], None)


@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.move_to(player.point("oven")),
        lambda player: player.table.hand.put_back(),
        lambda player: player.window.resize(760, 440),
        lambda player: player.fingers.pinch(player.at("h6"), 20, 50),
        lambda player: player.navigator.show_sheet(QWidget),
    ],
    ids=["mouse", "put back", "resize", "pinch", "sheet"],
)
def test_it_closes_when_what_it_shows_may_be_stale(player, leave, qtbot):
    player.tap("h6")
    assert player.close_up
    leave(player)
    qtbot.waitUntil(lambda: player.close_up is None)
    assert player.moves == []


def test_places_that_are_large_enough_need_none(player):
    player.fingers.pinch(player.at("h6"), 30, 90)
    assert player.spot("h6").rect.width() > FINGERTIP
    player.tap("h6")
    assert (player.table.hand.aimed.word, player.close_up) == ("h6", None)


@pytest.mark.parametrize("game", BOXES)
def test_a_finger_that_is_always_12_pixels_off_makes_the_moves_that_it_means(seat, game):
    player = seat(brief(game, players=2, seed=5), off=12)
    player.window.setUpdatesEnabled(False)
    meant = []
    for _ in range(5):
        player.go_on()
        meant.append(hd.suggest(hd.Match(player.match), "easy", seed=0, steps=12))
        player.play(meant[-1], by_dragging=False)
    assert [move for move in player.moves if move in meant] == meant
