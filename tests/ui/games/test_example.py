"""The example game, which has no code for input, on the real table."""

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.storage import saves
from tests.ui.support.whole_game import play_to_the_end

pytestmark = pytest.mark.usefixtures("example_game")


def test_it_is_played_to_the_end_by_dragging(sit):
    player = sit(hd.new_match("figs", players=3, seed=1), bots=[2])
    player.go_on()
    player.carry("fig", "basket-2")
    assert player.lit() >= {"basket-1", "basket-2", "basket-3", "basket-4"}
    player.release(player.point("basket-2"))
    assert player.moves == ["fig basket-2"]

    play_to_the_end(player, player.play)
    (path,) = player.window.context.library.paths()
    assert saves.load(path).match.state == player.match.state


def test_a_full_basket_sends_the_fig_back(sit):
    position = {"game": "figs", "players": 2, "baskets": [[1, 2, 3], [4], [], []]}
    player = sit(hd.match_from_position(position))
    player.go_on()
    player.carry("fig", "basket-1")
    assert "basket-1" not in player.lit()
    assert player.table.feedback.bubble.text == "A basket holds only 3 figs."
    player.release(player.point("basket-1"))
    assert player.moves == []


def test_a_seat_sees_its_basket_only_while_its_card_is_open(sit):
    player = sit(hd.match_from_position({"game": "figs", "players": 2}))

    def hidden():
        return sum("secret-basket" in repr(layer.zone) for layer in player.table.scene.layers)

    player.click("secret")  # the first press warns the others
    assert hidden() == 2
    player.click("secret")
    assert hidden() == 1
    player.click("secret")
    assert hidden() == 2
