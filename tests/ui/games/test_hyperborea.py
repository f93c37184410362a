"""Hyperborea at the window: the player boards, the pool, the token, and a whole game."""

import pytest
from PySide6.QtCore import QEventLoop, QRectF
from PySide6.QtWidgets import QApplication

import hoyuk_desktop as hd
from hoyuk_desktop.core.display.sprites import Art
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.games.hyperborea.table.cards import TEXT_AREA, TEXT_SIZE
from hoyuk_desktop.games.hyperborea.table.phrases import card_text
from hoyuk_desktop.text.translator import LANGUAGES, Translator
from hoyuk_desktop.ui.kit.lettering import largest
from tests.games.hyperborea.realm import BEN, TABLE, land
from tests.ui.support.whole_game import play_to_the_end

#: What the token `gold-1` gives, as no other thing on the test's table does.
SECRET = "Gain 2 gems and 1 step."


def sprites(player):
    return [sprite for layer in player.table.scene.layers for sprite in layer.zone.sprites]


def in_tray(player, prefix):
    tray = (layer.zone for layer in player.table.scene.layers if layer.zone.id in ("realm", "turn"))
    return {sprite.id for zone in tray for sprite in zone.sprites if sprite.id.startswith(prefix)}


def shows_secret(player):
    notes = (note for sprite in sprites(player) if sprite.tip for note in sprite.tip.notes)
    return SECRET in (player.table.scene.ui_style.tr(note.message) for note in notes)


def test_a_cube_lights_its_slots_and_marks_those_that_would_fire(sit):
    lines = {f"{family}-2": [None, "red"] for family in ("exploration", "warfare", "progress")}
    lines |= {"growth-1": ["purple", None], "science-2": [None, "yellow", "red"]}
    player = sit(land({"hand": "yellow", "lines": lines}))
    player.carry("cube-yellow", "growth-1b")
    assert player.lit() == {"growth-1b", "trade-1a", "trade-1b", "trade-2a"}
    fires = [mark for mark in player.marks("legal") if mark.look == Art("hyperborea/glow-fire")]
    assert [mark.rect for mark in fires] == [player.spot("growth-1b").sprite.rect]
    bubble = player.table.feedback.bubble
    assert bubble.text == "Gain 1 warrior and 1 fortress."
    assert not QRectF(bubble.geometry()).intersects(player.table.scene.arrangement.tray)


def test_a_warrior_shows_each_hex_within_reach_with_its_cost(sit):
    player = sit(land(pool={"move": 2}))
    player.carry("warrior-h10", "h7")
    costs = {word: player.spot(word).sprite.badge for word in player.lit()}
    assert costs == {"h10a": "", "h9": "−1", "h8": "−2", "h7": "−2", "h6": "−2"}
    assert player.table.scene.find("veil-0")
    player.release(player.point("h7"))
    assert player.moves == ["warrior-h10 h7 move"]


def test_a_click_on_a_panel_shows_that_players_board(sit):
    player = sit(land({"hand": "red", "cards": ["mint"]}, {"hand": "blue", "cards": ["roads"]}))
    player.click("seat-1")
    assert (in_tray(player, "own-"), in_tray(player, "cube-")) == ({"own-roads"}, {"cube-blue-0"})
    assert not player.table.scene.find("cube-blue")
    player.click("seat-0")
    assert in_tray(player, "own-") == {"own-mint"}
    player.play("cube-red warfare-1a")


def test_ones_own_board_stays_in_sight_while_a_computer_plays(sit):
    player = sit(land({"cards": ["mint"]}, {"hand": "blue red", "cards": ["roads"]}), bots=[BEN])
    player.session.play("end")
    assert (player.status, in_tray(player, "own-")) == (Status.COMPUTER, {"own-mint"})
    while len(player.moves) < 2:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    assert (player.match.to_act, in_tray(player, "own-")) == (BEN, {"own-mint"})


def test_ending_a_turn_with_an_effect_left_asks_once(sit):
    player = sit(land(pool={"step": 1}))
    player.push("End turn")
    assert player.moves == []
    player.push("Go back")
    player.play("step track-red")
    player.push("End turn")
    assert player.moves == ["step track-red", "end"]


def test_a_choice_waits_in_the_pool_until_it_is_clicked(sit):
    player = sit(land({"hand": "red blue"}, warriors=[{"h9": 1}, {}], pool={"move": 1}))
    moves = ["cube-red warfare-1a", "cube-blue warfare-1b", "warrior-h9 h7 move", "option-1"]
    for move in moves:
        player.play(move)
    assert (player.moves, in_tray(player, "gain-")) == (moves, {"gain-attack"})


def test_a_token_is_found_behind_a_curtain_and_then_shows_only_when_opened(sit):
    player = sit(land(warriors=[{"h8": 1}, {}], sites={"h8a": {"tokens": ["gold-1"]}}))
    player.drag("warrior-h8", "h8a")
    player.wait()
    assert (player.status, shows_secret(player)) == (Status.CURTAIN, False)
    player.push("Show me")
    assert shows_secret(player)
    player.click("keep")
    token, seen = player.point("secret-token"), [shows_secret(player)]
    for _ in range(3):
        player.press(token)
        player.release(token)
        seen.append(shows_secret(player))
    assert seen == [False, False, True, False]

    player.play("end")
    player.go_on()
    player.click("seat-0")
    assert (in_tray(player, "kept"), shows_secret(player)) == ({"kept"}, False)
    assert not player.table.scene.find("secret-token")


@pytest.mark.thorough
def test_a_short_game_is_played_by_dragging(launch):
    player = launch()
    player.new_game("hyperborea")
    player.push("Start the game")
    play_to_the_end(player, player.play)
    realms = hd.Match(player.match).position()["realms"]
    assert any(realm["objectives"] for realm in realms)


def test_the_banner_hides_no_choice_of_setting_up(sit):
    player = sit(hd.new_match("hyperborea", seed=1), language="fr")
    first = player.match.to_act
    while player.match.to_act == first:
        player.play(player.match.legal_moves[0])
        player.go_on()
    banner = player.table.banner
    assert banner.isVisible()
    assert not QRectF(banner.geometry()).intersects(player.table.scene.arrangement.market)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_room_for_its_sentence(launch, language):
    launch()
    tr, room = Translator(language, "hyperborea"), QRectF(*TEXT_AREA)
    for card in TABLE.view_of(land()).config.components.cards.values():
        sizes = range(TEXT_SIZE - 1, TEXT_SIZE + 1)
        assert largest(tr(card_text(card.line)), room, sizes) == TEXT_SIZE, card.id
