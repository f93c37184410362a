"""A secret opens only when its owner opens it, and the table is the same whatever it is."""

import pytest
from PySide6.QtCore import Qt

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.storage.settings import Motion
from tests.games.garden_nation.garden import ANN, BEN, garden
from tests.ui.support.missions import ANNS, HANDS, named, shown
from tests.ui.support.tables import TABLES


def test_handing_my_seat_to_the_computer_opens_nobodys_missions_even_after_a_restart(sit, launch):
    player = sit(garden(missions=HANDS), motion=Motion.SLOW)
    player.session.change_seat(ANN, Player(bot="easy"))
    assert named(player) == set()
    player.navigator.go_home()
    again = launch()
    again.push("Continue")
    assert named(again) == set()


def test_taking_over_a_seat_with_secrets_asks_is_logged_and_opens_nothing(sit):
    player = sit(garden(missions=HANDS), bots=[BEN], motion=Motion.SLOW)
    player.session.change_seat(BEN, Player())
    assert player.table.info_card.text.startswith("Take over Pip’s seat?")
    player.push("Go back")
    assert (player.match.players[BEN].bot, named(player)) == ("easy", ANNS)

    player.session.change_seat(BEN, Player())
    player.push("Take it over")
    player.session.change_seat(ANN, Player(bot="easy"))
    log = player.table.log
    assert [log.item(row).text() for row in range(1, log.count())] == [
        "A person takes over from the computer, as Player 2.",
        "The computer takes over a seat, as Pip.",
    ]
    assert named(player) == set()


def test_a_change_of_help_or_of_level_leaves_my_own_missions_open(sit):
    player = sit(garden(missions=HANDS), bots=[BEN])
    player.session.change_seat(BEN, Player(bot="expert"))
    assert (named(player), player.match.takeovers) == (ANNS, [])


def test_a_hint_among_several_people_is_the_same_whatever_the_missions(sit, monkeypatch):
    asked = []

    def hinted(missions):
        player = sit(garden(missions=missions))
        monkeypatch.setattr(player.session._bots, "run", lambda _, sent, __: asked.append(sent))
        player.key(Qt.Key.Key_H)
        return asked[-1][0]

    assert hinted(HANDS) == hinted([["control-1-3", "barracks"], ["post-office", "belfry"]])


def with_fire(food):
    """The seat to act owns Fire, and is asked to buy."""
    position = hd.load_match(TABLES / "fire.hoyuk").position()
    match = hd.match_from_position(position)._match
    assert match.state.hides_food(match.to_act)
    position["food"][match.to_act] = food
    return hd.match_from_position(position)


@pytest.mark.parametrize("food", [0, 3])
def test_all_lights_up_for_the_owner_of_fire_and_only_a_try_tells_that_they_are_short(sit, food):
    rich, poor = sit(with_fire(40)), sit(with_fire(food))
    assert (poor.status, poor.lit(), shown(poor)[0]) == (Status.PERSON, rich.lit(), shown(rich)[0])
    dear = next(move for move in rich.match.legal_moves if move not in poor.match.legal_moves)
    for word in dear.split():
        poor.click(word)
    assert poor.table.info_card.text == poor.table.scene.ui_style.tr(poor.match.why_not(dear))
    assert (poor.moves, poor.lit()) == ([], rich.lit())
