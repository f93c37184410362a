"""How many presses a game against the computer takes, and how long the table plays by itself."""

from collections import Counter

import pytest
from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication

import hoyuk_desktop as hd
from benchmarks.pace import moments, runs
from hoyuk_desktop.core.engine.events import Wait
from hoyuk_desktop.core.engine.match import Help, Player
from hoyuk_desktop.core.engine.pacing import AUTOMATIC
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.games.hoyuk.terms import Stage
from hoyuk_desktop.storage.settings import Motion
from hoyuk_desktop.ui.session.game import GameSession
from tests.games.hoyuk.diagram import BLUE, RED, village


def presses_by_round(context, match):
    """Plays a whole game, keeping every card, and counts each press of a button."""
    inner, presses, asked = match._match, Counter(), []
    inner.players = (Player(help=Help.TABLE), *[Player(bot="easy")] * (len(inner.players) - 1))
    session = GameSession(inner, context, lambda: None, resumed=False)
    session._computer._seed = 0
    session.resume()
    while session.status is not Status.OVER:
        state = session.state
        view, buttons = state.view, state.buttons
        poll = inner.game.rules.decision(view).poll
        if state.status in AUTOMATIC:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        elif state.status is Status.PERSON and not poll:
            session.play(hd.suggest(match, "easy", seed=0, steps=12))
        else:
            is_last_window = view.last_round and view.stage is Stage.CARDS_4
            presses["count" if view.counted else "last" if is_last_window else view.round] += 1
            asked += [view.stage] if poll else []
            (buttons.main or buttons.give_up).run()
    session.close()
    return presses, asked


def test_a_round_takes_three_presses_and_the_final_count_one(launch):
    match = hd.new_match("hoyuk", seed=3, players=2, mode="basic", houses=15)
    presses, asked = presses_by_round(launch().window.context, match)
    assert (presses.pop("count"), presses.pop("last")) == (1, 1)
    assert max(presses.values()) == 3
    assert asked.count(Stage.CARDS_1) >= 2


def holding_cards(sit, hand="oven pen", **keys):
    keys = {"round": 2, "stage": "cards-before-catastrophe", "catastrophe_pile": ["fire-1"], **keys}
    match = village("R . R . Ro B", hands={RED: hand}, **keys)
    return sit(match, bots=[BLUE], motion=Motion.SLOW)


def hurry(player):
    player.window.context.change(motion=Motion.NONE)
    player.session.skip()
    player.wait()


def test_not_this_round_passes_the_later_windows_and_one_undo_takes_it_all_back(sit):
    player = holding_cards(sit)
    player.key(Qt.Key.Key_P)
    hurry(player)
    while player.match.state.stage is Stage.CATASTROPHE:
        player.play(player.match.legal_moves[0])
        player.wait()
        assert player.status is not Status.END_TURN
    assert player.match.state.stage is Stage.MARKER or player.match.state.round == 3
    while player.moves:
        assert player.match.state.stage not in (Stage.CARDS_3, Stage.CARDS_4)
        player.table.undo()
        player.insist()
    assert {"Pass", "Not this round"} <= set(player.buttons())


def test_one_click_asks_for_the_next_window_again(sit):
    player = holding_cards(sit, stage="cards-before-inspection")
    player.push("Not this round")
    player.push("Ask me for cards")
    hurry(player)
    assert (player.status, player.match.state.stage) == (Status.PERSON, Stage.CARDS_4)


def test_the_last_window_of_the_game_is_always_asked(sit):
    player = holding_cards(sit, "pen pen", stage="cards-before-inspection", last_round=True)
    player.push("Not this round")
    hurry(player)
    assert "Not this round" not in player.buttons()
    player.push("Pass")
    assert "Pass anyway" in player.buttons()


def test_the_press_that_ends_a_turn_of_cards_can_decline_the_rest_too(sit):
    player = holding_cards(sit, "oven", stage="cards-before-inspection")
    player.play("card-oven a1")
    assert player.gold() == {"End turn"}
    player.push("No more this round")
    hurry(player)
    assert player.match.state.stage is Stage.RETURN


def test_a_catastrophe_that_needed_no_continue_stays_on_the_summary(sit):
    match = village("R", round=2, stage="cards-before-catastrophe", catastrophe_pile=["fire-1"])
    player = sit(match, bots=[BLUE])
    player.wait()
    title, *lines = player.table.info_card.text.splitlines()
    assert (player.status, title) == (Status.PERSON, "After the inspection")
    assert "Fire" in lines[-2]
    assert lines[-1] == "Player 1 loses a house."


def test_the_computer_thinks_while_the_table_shows_the_last_move_but_waits_to_play(sit, qtbot):
    player = sit(village(to_build="house", to_act=BLUE), bots=[BLUE], motion=Motion.SLOW)
    session = player.session
    session._timer.stop()
    qtbot.waitUntil(lambda: session._computer._plan is not None)
    assert player.moves == []
    session._advance()
    assert len(player.moves) == 1


@pytest.mark.parametrize("game", ["hoyuk", "first-sparks"])
def test_the_steps_of_a_run_share_its_time(game):
    played = list(moments(game, "random"))
    longest = max(runs(played), key=len)
    delays = [moment.delay for moment in longest if moment.wait is Wait.STEP]
    assert len(delays) >= 3
    assert 3 < sum(delays) <= 3.2
    assert min(delays) > sum(delays) / len(delays) / 2
