"""Hints in three steps, and "What about this?"."""

import pytest
from PySide6.QtCore import QRectF, Qt

from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.ui.session.state import DrawnPlan, PlanKind
from hoyuk_desktop.ui.table.scene.plan_marks import PlanMarks
from tests.games.garden_nation.garden import garden, last_action
from tests.games.hoyuk.diagram import village
from tests.games.hyperborea.realm import land
from tests.ui.support.opponents import PATIENCE

H, SHIFT = Qt.Key.Key_H, Qt.KeyboardModifier.ShiftModifier


def ask(player, qtbot, *modifier, times=1):
    for _ in range(times):
        player.key(H, *modifier)
        qtbot.waitUntil(lambda: not player.session.is_working, timeout=PATIENCE)
    return player.table.info_card.text


def test_a_hint_tells_what_matters_then_the_piece_then_the_plan_and_plays_nothing(sit, qtbot):
    player = sit(last_action("t1e:A3", projects=["power-station"], last_round=True), bots=[1])
    assert "A project is within reach" in ask(player, qtbot)
    assert player.marks("pointed") == player.marks("plans") == []
    player.push("Show the piece")
    assert (player.session.state.suggested, player.marks("plans")) == (("floor",), [])
    text = ask(player, qtbot)
    assert player.session.state.plans[-1] == DrawnPlan(("floor t1e", "project-power-station"))
    assert ("Your projects score" in text, player.moves) == (True, [])
    assert {"1", "2"} <= {
        p.look.text for m in player.marks("plans") for p in m.children if hasattr(p.look, "text")
    }
    assert [each.hints for each in player.match.usage] == [1, 0]
    player.play("floor t1e")
    assert player.session.state.plans == (DrawnPlan(("project-power-station",), first=2),)
    player.key(Qt.Key.Key_Escape)
    assert player.marks("pointed") == player.marks("plans") == []


@pytest.mark.usefixtures("briskly")
class TestAPlanOnTheTable:
    def test_it_goes_when_the_player_does_otherwise(self, sit, qtbot):
        player = sit(garden("t1e:A3", projects=["power-station"]), bots=[1])
        ask(player, qtbot, times=3)
        player.play("abandon t1e")
        assert (player.marks("plans"), player.session.is_working) == ([], False)

    def test_it_is_thought_out_again_once_something_has_come_to_light(self, sit, qtbot):
        player = sit(garden("t1e:A3", projects=["power-station"], actions_left=2), bots=[1])
        assert "Move 2 turns something up" in ask(player, qtbot, times=3)
        player.play("floor t1e")
        player.play("project-power-station")
        qtbot.waitUntil(lambda: bool(player.session.state.plans), timeout=PATIENCE)
        (first, *_), _, number = player.session.state.plans[-1]
        assert (first in player.match.legal_moves, number) == (True, 1)

    def test_a_long_one_gives_its_reasons_before_its_moves(self, sit, qtbot):
        text = ask(
            sit(land({"hand": "green red blue"}, pool={"step": 4}), bots=[1]), qtbot, times=3
        )
        assert text.index("Compared with") < text.index("The plan:") < text.index("7. ")

    def test_a_move_made_by_a_button_marks_nothing(self, sit):
        player = sit(village("R . R B", to_build="oven"), bots=[1])
        marks = PlanMarks(player.table.scene, player.match.game)
        marks.show(player.session.state.view, [DrawnPlan(("score", "pass"))])
        assert player.marks("plans") == []

    def test_its_card_covers_none_of_its_marks(self, sit, qtbot):
        player = sit(village("R . R B", to_build="oven house house"), bots=[1])
        player.table.toggle_log()
        ask(player, qtbot, times=3)
        card = QRectF(player.table.info_card.geometry())
        areas = [
            area for layer in player.table.scene.layers for area in layer.marked_areas("plans")
        ]
        assert areas
        assert not any(map(card.intersects, areas))

    def test_a_mission_is_a_reason_only_while_its_owner_holds_it_open(self, sit, qtbot):
        player = sit(last_action("t1e:A2", missions=[["belfry", "market"], []], last_round=True))
        closed = ask(player, qtbot, times=3)
        assert ("mission" in closed, "does not use your secrets" in closed) == (False, True)
        player.session.peek(), player.session.peek()
        assert "Your Belfry mission scores" in ask(player, qtbot, times=3)
        player.session.close_secrets()
        assert (player.table.info_card, player.marks("plans")) == (None, [])


@pytest.mark.usefixtures("briskly")
class TestWhatAboutThis:
    def test_it_compares_a_previewed_move_and_leaves_the_piece_in_hand(self, sit, qtbot):
        player = sit(village("R . R B", to_build="oven"), bots=[1])
        player.click("oven")
        player.hover("a1")
        assert "You have 1 lead instead of 0" in ask(player, qtbot, SHIFT)
        assert player.session.state.plans == (DrawnPlan(("oven a1",), PlanKind.PLAYED),)
        player.hover("c1")
        assert "what the expert would play" in ask(player, qtbot, SHIFT)
        assert (player.table.hand.words, player.moves) == (("oven",), [])

    def test_it_compares_a_turn_that_is_not_confirmed_and_can_take_it_back(self, sit, qtbot):
        player = sit(village("R . R B", to_build="oven"), bots=[1])
        player.play("oven a1")
        assert player.status is Status.END_TURN
        assert "You have 1 lead instead of 0" in ask(player, qtbot)
        player.push("Undo and show its plan")
        assert (player.moves, player.session.state.plans[-1]) == ([], DrawnPlan(("oven c1",)))

    def test_it_judges_only_the_moves_since_something_came_to_light(self, sit, qtbot):
        player = sit(garden("t1e:A3", projects=["power-station"], actions_left=2), bots=[1])
        player.play("floor t1e")
        player.play("project-power-station")
        player.play(next(move for move in player.match.legal_moves if move.startswith("floor")))
        text = ask(player, qtbot, SHIFT)
        assert ("only your last move" in text, "Your projects" in text) == (True, False)

    def test_with_nothing_to_judge_it_says_how_to_ask(self, sit, qtbot):
        player = sit(village("R . R B", to_build="oven"), bots=[1])
        assert "Point at a place" in ask(player, qtbot, SHIFT)


def test_a_computer_given_the_seat_back_does_not_wait_for_a_hints_search(sit, qtbot):
    player = sit(village())
    session = player.session
    session.change_seat(0, Player(bot="easy"))
    session.change_seat(0, Player())
    session.hint()
    session.change_seat(0, Player(bot="easy"))
    qtbot.waitUntil(lambda: bool(player.moves), timeout=PATIENCE)
    assert player.match.played[0].seat == 0
