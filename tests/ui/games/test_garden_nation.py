"""Garden Nation at the window: its secrets, its prices, and a whole game by dragging."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.learn.reference import load_reference
from tests.games.garden_nation.garden import ANN, BEN, SLOTS, garden
from tests.ui.support.missions import ANNS, BENS, HANDS, named, shown

DEALT = [[*HANDS[ANN], "barracks", "sculpture"], [*HANDS[BEN], "watchtower", "post-office"]]


def choosing(dealt=DEALT):
    return garden(stage="missions", order=[ANN], crane=None, spare_missions=dealt)


def test_no_claimed_project_hides_another(sit):
    claimed = ["herbalist", "house", "prison", "forge", "bunker", "temple", "windmill"]
    player = sit(garden(missions=HANDS, claimed=[claimed, []]))
    cards = [player.spot(f"panel-0-project-{name}").rect for name in claimed]
    assert not any(one.intersects(other) for one, other in combinations(cards, 2))


def test_each_person_chooses_missions_behind_a_curtain(sit):
    player = sit(choosing())
    assert player.table.info_card.text.startswith("How to win")
    player.push("Continue")
    for hand, names in zip(HANDS, (ANNS, BENS), strict=True):
        assert (player.status, named(player)) == (Status.CURTAIN, set())
        player.push("Show me")
        for mission in hand:
            player.click(f"mission-{mission}")
            assert named(player) == names
        player.push("End turn")
    assert (player.status, named(player)) == (Status.PERSON, set())


def test_undoing_into_anothers_choice_brings_the_curtain_back(sit):
    player = sit(choosing())
    for mission in (*HANDS[ANN], HANDS[BEN][0]):
        player.go_on()
        player.click(f"mission-{mission}")
    player.table.undo()
    player.table.undo()
    assert (player.match.to_act, player.status, named(player)) == (ANN, Status.CURTAIN, set())


def test_the_only_person_sees_their_own_missions_and_open_secrets_show_all(sit):
    assert named(sit(garden(missions=HANDS), bots=[BEN])) == ANNS
    assert named(sit(garden(missions=HANDS, options={"secrets": "open"}))) == ANNS | BENS


def test_nothing_shown_depends_on_the_missions_until_they_are_turned_over(sit):
    def seen(missions):
        keys = {"missions": missions, "projects": ["herbalist"], "last_round": True}
        player, frames = sit(garden("t1e:A3 t4w:B4 t2c:B", **keys)), []
        # A first-time tip would show in the first of the two games only.
        for tip in load_reference("garden-nation").tips:
            player.window.context.see_tip(tip.id)
        for move in ("floor t1e", "floor t4c", "floor t1nw", "floor t2c", "project-herbalist"):
            player.go_on()
            if move.startswith("floor"):
                player.carry(*move.split())
                frames.append(shown(player))
                player.release(player.point(move.split()[1]))
            else:
                player.click(move)
            frames.append(shown(player))
        assert len(player.moves) == 5
        return frames, player.window.grab().toImage()

    assert seen(HANDS) == seen([["control-1-3", "barracks"], ["post-office", "belfry"]])


def test_the_final_count_turns_over_one_mission_at_a_time(sit):
    last = {"order": [BEN, ANN, BEN, ANN], "actions_left": 1, "last_round": True}
    player, turned = sit(garden(missions=HANDS, **last)), []
    player.play("floor t1e")
    player.table.state_drawn.connect(lambda _: turned.append(len(named(player))))
    player.push("End turn")
    player.wait()
    assert (turned[-6:], player.status) == ([0, 1, 2, 3, 4, 4], Status.CONTINUE)
    player.push("Continue")
    assert player.status is Status.OVER


@pytest.mark.parametrize("area", ["t1w", "t1c", "t1se"])
def test_a_preview_hides_no_price(sit, area):
    player = sit(garden())
    player.carry("floor", area)
    bubble = player.table.feedback.bubble
    assert "The crane" in bubble.text
    places = (player.spot(f"t1{slot}").rect for slot in SLOTS)
    assert not any(map(QRectF(bubble.geometry()).intersects, places))


def test_a_floor_dropped_in_another_territory_is_told_where_the_crane_is(sit):
    player = sit(garden())
    elsewhere = player.point("t3e")
    player.carry("floor", "t1e")
    player.release(elsewhere)
    assert (
        player.table.feedback.pinned.text == "You must act in territory 1, where the crane stands."
    )
    assert player.moves == []


@pytest.mark.thorough
def test_a_first_game_is_played_by_dragging(launch):
    player = launch()
    player.new_game("garden-nation")
    player.push("Start the game")
    player.go_on()
    while player.status is not Status.OVER:
        player.play(hd.suggest(hd.Match(player.match), "easy", seed=0, steps=12))
        player.go_on()
    assert player.window.sheet.accessibleName() == "Results"
    assert sum(step.seat == 0 for step in player.match.played) > 15
