"""Fingers on the table."""

import pytest
from PySide6.QtCore import QEvent, QMargins, QPoint, QRect
from PySide6.QtGui import QTouchEvent
from PySide6.QtWidgets import QApplication

import hoyuk_desktop as hd
from hoyuk_desktop.core.display.sprites import Role
from hoyuk_desktop.games import BOXES
from tests.games.garden_nation.garden import garden
from tests.games.hoyuk.diagram import village
from tests.games.hyperborea.realm import land
from tests.playing import brief
from tests.ui.support.fingers import Toucher, screen


@pytest.fixture
def player(sit):
    return Toucher(sit(village(". . . . .\n. R . B .")))


def is_clear_of(bubble, point):
    fingertip = QRect(point - QPoint(25, 25), point + QPoint(25, 25))
    return not QRect(bubble.mapTo(bubble.window(), QPoint()), bubble.size()).intersects(fingertip)


def between_blocks(player):
    refusals = (
        (spot.word, hd.Match(player.match).why_not(f"house {spot.word}"))
        for spot in player.table.scene.spots()
    )
    return next(word for word, why in refusals if why and why.code == "joins-two-blocks")


@pytest.mark.parametrize("game", BOXES)
def test_fingers_alone_open_each_game(sit, game):
    player = Toucher(sit(brief(game, players=2, seed=5)))
    player.window.setUpdatesEnabled(False)
    for _ in range(4):
        player.go_on()
        player.play_either_way(hd.suggest(hd.Match(player.match), "easy", seed=0, steps=12))
    assert len(player.moves) >= 4


def test_a_tap_shows_the_move_and_another_makes_it(player):
    player.tap("house")
    player.tap("h6")
    bubble = player.table.feedback.bubble
    assert (player.moves, player.gold()) == ([], {"Confirm"})
    assert player.marks("ghost")
    assert bubble.text
    assert is_clear_of(bubble, player.at("h6"))
    player.tap("h7")
    assert player.moves == []
    player.push("Confirm")
    assert player.moves == ["house h7"]


def test_a_double_tap_does_not_confirm_what_it_has_only_just_shown(player, monkeypatch):
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 10**6)
    player.tap("house")
    player.tap("h6")
    player.fingers.press(player.at("h6") + QPoint(9, 6))
    player.fingers.lift()
    assert (player.moves, player.table.hand.aimed.word) == ([], "h6")


def test_a_carried_piece_shows_the_refusal_before_it_is_dropped(player):
    place = between_blocks(player)
    player.carry("house", place)
    bubble = player.table.feedback.bubble
    assert "join" in bubble.text
    assert is_clear_of(bubble, player.at(place))
    player.fingers.move(player.at("h6"))
    player.fingers.lift()
    assert player.moves == ["house h6"]


def test_an_offer_keeps_its_pictures_while_one_of_its_pieces_is_aimed_at(player):
    player.tap("h6")
    offered = player.spot("house").sprite
    player.tap("house")
    assert player.table.hand.aimed.sprite == offered


def test_a_tap_on_a_description_never_presses_the_button_beneath(sit):
    player = sit(land(pool={"technology": 1}), size=(720, 420), language="fr")
    player.window.context.set_touched()
    player = Toucher(player)
    player.tap("card-alchemy")
    bubble, confirm = player.table.feedback.bubble, player.table.buttons.main
    hidden = QRect(confirm.mapTo(bubble.parent(), QPoint()), confirm.size()) & bubble.geometry()
    assert not hidden.isEmpty()
    player.fingers.tap(bubble.parent().mapTo(player.window, hidden.center()))
    assert (player.moves, bubble.text, player.gold()) == ([], "", {"Valider"})


@pytest.mark.parametrize("slides", [False, True])
def test_confirm_never_stands_beside_the_preview_of_another_move(sit, slides):
    player = Toucher(sit(land(pool={"technology": 1})))
    player.tap("card-scouts")
    assert player.gold() == {"Confirm"}
    if slides:
        player.fingers.slide(player.at("seat-1"), player.at("card-spies"))
    else:
        player.fingers.hold(player.at("card-spies"))
    player.fingers.lift()
    assert (player.table.hand.pointed.word, player.table.hand.aimed) == ("card-spies", None)


def test_a_tapped_piece_stays_over_its_source_and_hides_no_place(player):
    player.tap("house")
    player.tap("h6")
    assert player.spot("house").rect.contains(player.table.hand._held.pos())


@pytest.mark.parametrize("place", ["c2", "seat-0"])
def test_the_book_beside_a_refusal_hides_none_of_its_words(player, place):
    player.window.context.set_touched()
    player.drag("house", place)
    pinned, link = player.table.feedback.pinned, player.table.feedback.link
    assert pinned.isVisible()
    assert player.viewport.rect().contains(link.geometry())
    assert not link.geometry().intersects(pinned.geometry() - QMargins(*[pinned.margin] * 4))


def test_a_hold_only_looks_and_the_book_opens_its_rule(player):
    player.fingers.hold(player.at("oven"))
    player.fingers.lift()
    feedback = player.table.feedback
    assert "Tap the book" in feedback.bubble.text
    assert not player.table.hand.is_busy
    title = player.table.guidance.rule_title(feedback.tooltip)
    player.window.context.is_touched = True
    player.push(player.table.scene.ui_style.tr("see-rule"))
    assert player.table.side.rules.page.title == title


def test_a_hold_on_a_place_shows_its_move_and_never_makes_it(player):
    player.tap("house")
    for _ in range(2):
        player.fingers.hold(player.at("h6"))
        player.fingers.lift()
    assert (player.moves, player.table.hand.aimed.word) == ([], "h6")


def test_the_hint_button_judges_the_move_on_show(player, monkeypatch):
    asked = []
    monkeypatch.setattr(player.session, "what_about", asked.append)
    player.tap("house")
    player.tap("h6")
    player.push_button(player.table.hint_button)
    assert asked == ["house h6"]


def test_two_fingers_zoom_and_pan_with_a_piece_in_hand_and_one_pans(player):
    player.tap("house")
    cell, centre, shift = player.spot("h6").rect, player.at("h6"), QPoint(-30, 20)
    player.fingers.pinch(centre, 40, 100)
    assert player.spot("h6").rect.width() == pytest.approx(cell.width() * 2.5)
    assert (player.at("h6") - centre).manhattanLength() <= 3
    centre = player.at("h6")
    player.fingers.pinch(centre, 50, 50, shift)
    assert player.at("h6") == centre + shift
    player.fingers.slide(centre + shift, centre)
    player.fingers.lift()
    assert player.at("h6") == centre
    assert (player.moves, player.table.hand.words) == ([], ("house",))


def test_a_touch_that_the_system_takes_away_plays_nothing(player):
    player.carry("house", "h6")
    cancel = QTouchEvent(QEvent.Type.TouchCancel, screen())
    QApplication.sendEvent(player.window.windowHandle(), cancel)
    player.fingers.lift()
    assert (player.moves, player.table.hand.is_busy) == ([], False)


def test_a_finger_may_just_miss_a_piece_where_a_mouse_may_not(player):
    rect = player.spot("house").rect
    beside = QPoint(round(rect.center().x()), round(rect.top()) - 8)
    player.press(beside)
    player.release(beside)
    assert not player.table.hand.is_busy
    player.fingers.tap(player.viewport.mapTo(player.window, beside))
    assert player.table.hand.words == ("house",)


def test_a_finger_on_an_effect_that_is_not_a_piece_does_not_pick_up_its_neighbour(sit):
    player = Toucher(sit(land(pool={"move": 1, "step": 1}), size=(720, 420)))
    player.tap("gain-move")
    assert player.table.hand.words == ()
    assert "1 movement" in player.table.feedback.bubble.text


def test_taps_open_a_secret_and_it_stays_open_with_no_finger_on_it(sit):
    player = Toucher(sit(garden(missions=[["belfry", "market"], ["observatory", "cabaret"]])))
    secret = next(s.word for s in player.table.scene.spots() if s.sprite.role is Role.SECRET)
    exposed = []
    for _ in range(3):
        player.tap(secret)
        exposed.append(player.session.state.exposed)
    assert exposed == [None, 0, None]
