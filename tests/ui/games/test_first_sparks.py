"""The First Sparks at the window: offers, tiles, Fire, and a whole game by dragging."""

from PySide6.QtCore import QRectF

import hoyuk_desktop as hd
from hoyuk_desktop.core.display.sprites import Label
from hoyuk_desktop.core.engine.playback import Status
from tests.games.first_sparks.tundra import (
    ANN,
    BEN,
    CLEO,
    FIRE,
    ROD,
    TABLE,
    clan,
    spreading,
    tundra,
)
from tests.ui.support.whole_game import play_to_the_end


def sprite(player, name):
    zones = (layer.zone for layer in player.table.scene.layers)
    return next((each for zone in zones for each in zone.sprites if each.id == name), None)


def last_text(player, name):
    looks = (child.look for child in sprite(player, name).children)
    *_, text = (look.text for look in looks if isinstance(look, Label))
    return text if isinstance(text, str) else TABLE.say(text)


def offer_row(player):
    return [last_text(player, f"offer-{seat}") for seat in (ANN, BEN, CLEO)]


def test_the_offer_row_shows_who_would_get_the_card(sit):
    player = sit(tundra())
    player.click("card-8")
    assert offer_row(player) == ["gets it", "to answer", "next"]
    player.click("take")
    assert offer_row(player) == ["out", "gets it", "to answer"]
    player.push("No, thanks")
    assert ROD in hd.Match(player.match).position()["cards"][BEN]


def test_one_click_settles_an_offer_that_nobody_wants(sit):
    player = sit(tundra())
    player.click("card-8")
    player.push("Nobody wants it")
    player.wait()
    assert player.moves == ["card-8", "decline", "decline"]
    assert ROD in hd.Match(player.match).position()["cards"][ANN]


def test_a_tile_is_dropped_and_then_turned(sit):
    laid = {"game": "first-sparks", "players": 3, "stage": "tile", "map": {"1": ["i9", "j9"]}}
    player = sit(hd.match_from_position(laid))
    player.drag("tile", "k9")
    assert player.lit() == {"k8", "l8", "l9", "k10", "j10"}
    player.hover("k10")
    assert len(player.marks("ghost")) > 2
    player.click("k10")
    assert (player.moves, player.status) == (["tile k9 k10"], Status.END_TURN)


def test_the_food_behind_fire_shows_only_while_its_owner_has_it_open(sit):
    player = sit(spreading(cards=[[FIRE], [], []], food=[23, 7, 7]))
    larder, seen = player.point("secret-food"), []
    for _ in range(3):
        player.press(larder)
        player.release(larder)
        seen.append(last_text(player, "panel-0-food"))
    assert seen == ["?", "23", "?"]
    player.carry("member", "i9sw")
    assert player.lit() == {"i9n", "i9sw", "j9nw", "i10nw"}
    assert "22" not in player.table.feedback.bubble.text


def test_a_famine_lights_the_members_that_can_go(sit):
    player = sit(tundra(clan(4), stage="starve", starving=1, to_act=ANN, food=[0, 0, 0]))
    assert player.lit() == {"member-i9sw", "member-i9n", "member-j9nw"}
    player.hover("member-j9nw")
    assert player.table.feedback.bubble.text == "This member leaves the board."
    player.click("member-i9se")
    assert player.table.feedback.pinned.text == "Losing this member would cut your clan in two."


def test_a_cards_preview_hides_no_other_card_on_sale(sit):
    player = sit(tundra())
    player.hover("card-7")
    bubble = player.table.feedback.bubble
    assert "berries" in bubble.text
    cards = (player.spot(f"card-{rank}").rect for rank in range(7, 11))
    assert not any(map(QRectF(bubble.geometry()).intersects, cards))


def test_a_first_game_is_played_by_dragging(launch):
    player = launch()
    player.new_game("first-sparks")
    player.push("Start the game")
    play_to_the_end(player, player.play)
    assert max(hd.Match(player.match).scores()) >= 13
