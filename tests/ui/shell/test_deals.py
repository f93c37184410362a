"""Deal codes, rematches, early endings and sharing, through the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.deal_codes import deal_code
from hoyuk_desktop.core.engine.match import Tally
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.review.analysis import blank_review
from hoyuk_desktop.learn.transcript import transcript
from hoyuk_desktop.storage import saves
from tests.playing import played
from tests.ui.support.dialogs import name_file
from tests.ui.support.reading import cramped, log_text, notice, shown, texts


def entry(player, text, within=None):
    """The newest menu entry with this text."""
    actions = (within or player.window.menuBar()).findChildren(QAction)
    return [action for action in actions if action.text() == text][-1]


def stop(player):
    entry(player, "Stop and count…").trigger()
    player.push("Stop and count")
    player.go_on()


def saved(player):
    return saves.load(player.window.context.library.paths()[0]).match


def test_a_typed_code_deals_its_game_and_a_mistyped_one_starts_nothing(launch):
    dealt = hd.new_match("first-sparks", 3, seed=2**35, map="laid", clans="black,red,white")
    code, player = dealt.deal_code, launch()
    player.new_game("hoyuk")
    (field,) = shown(player, QLineEdit, "deal-code")
    QTest.keyClicks(field, code[:-1].lower() + "AB"[code[-1] == "A"])
    player.push("Start the game")
    assert player.session is None
    assert "This deal code has a mistake in it. Check each character." in texts(player)

    player.key(Qt.Key.Key_Backspace)
    QTest.keyClicks(field, code[-1])
    assert "New game: The First Sparks" in texts(player)
    assert not {"Add a player", "Remove this player", "Ready-made map"} & set(player.buttons())
    assert not cramped(player.window)
    player.push("Move down")
    player.push("Start the game")
    assert (deal_code(player.match), player.match.start) == (code, dealt._match.start)


def test_the_chosen_first_player_follows_their_row(launch):
    player = launch()
    player.new_game("garden-nation")
    player.push("Add a player")
    QTest.keyClicks(shown(player, QLineEdit, "name-2")[0], "Ada")
    (picker,) = shown(player, QComboBox, "first-player")
    picker.setCurrentIndex(picker.findText("Ada begins"))
    player.push("Move up")
    player.push("Start the game")
    assert player.match.players[player.match.game.rules.to_act(player.match.start)].name == "Ada"


@pytest.mark.parametrize("game", BOXES)
def test_a_stopped_game_is_counted_saved_reviewed_and_taken_back(sit, game):
    player = sit(played(12, game))
    player.go_on()
    before, moves = player.match.state, player.moves
    stop(player)
    assert player.status is Status.OVER
    assert any("Stopped by agreement in round" in text for text in texts(player))
    assert not cramped(player.window)
    assert saved(player).is_stopped
    assert blank_review(player.match).turns[-1].moves.stop == len(moves)
    player.push("See the board")
    player.session.undo()
    player.insist()
    assert (player.match.state, player.moves) == (before, moves)


def test_a_game_is_not_stopped_before_it_is_set_up(sit):
    player = sit(hd.new_match("garden-nation"))
    assert not entry(player, "Stop and count…").isEnabled()


def test_a_resigner_is_replaced_named_in_the_results_and_back_for_the_rematch(sit):
    player = sit(played(12, names=["Ada", "Bo"]))
    assert entry(player, "Resign").menu().actions()[1].text() == "Bo"
    entry(player, "Resign").menu().actions()[1].trigger()
    player.push("Resign")
    assert [each.bot for each in player.match.players] == ["", "normal"]
    assert "Bo resigns." in log_text(player)
    assert saved(player).resigned == (1,)
    stop(player)
    assert any("Bo resigned, and the computer played on." in text for text in texts(player))
    player.push("Rematch")
    assert [(each.name, each.bot) for each in player.match.players] == [("Ada", ""), ("Bo", "")]
    assert (player.match.resigned, player.match.tally.wins[1]) == ((), 0)


def test_a_resigner_shares_no_win_in_the_results_the_banner_or_the_log(sit):
    player = sit(played(0, names=["Ada", "Bo"]))
    entry(player, "Resign").menu().actions()[1].trigger()
    player.push("Resign")
    stop(player)
    assert player.match.game.rules.winners(player.match.state) == [0, 1]
    banner = player.table.scene.ui_style.tr(player.table.state.instruction)
    assert banner.startswith("Ada wins")
    assert banner in texts(player)
    assert banner in transcript(player.session.playback, "en")


def test_rematches_keep_a_tally_that_follows_the_players_to_their_new_seats(sit):
    player = sit(played(14, names=["Ada", "Bo"]))
    first = player.match
    stop(player)
    (winner,) = first.game.rules.winners(first.state)
    for text in ("Same deal", "Swap seats", "Rematch"):
        player.push(text)
    assert [each.name for each in player.match.players] == ["Bo", "Ada"]
    assert (player.match.state, deal_code(player.match)) == (first.start, deal_code(first))
    assert saved(player).tally == Tally(1, (winner, 1 - winner))

    stop(player)  # nobody has scored, so both win
    assert "Wins in 2 games" in texts(player)
    player.push("Rematch")
    assert deal_code(player.match) != deal_code(first)
    assert player.match.tally == Tally(2, (winner + 1, 2 - winner))


def test_the_code_of_a_game_in_progress_comes_only_after_a_warning(sit):
    player = sit(match := played(3))
    entry(player, "Copy the log").trigger()
    assert "founds block A" in QApplication.clipboard().text()
    assert match.deal_code not in QApplication.clipboard().text()
    assert not entry(player, "Save the result as a picture…").isEnabled()
    entry(player, "Deal code…").trigger()
    assert (match.deal_code in texts(player), player.gold()) == (False, {"Keep playing"})
    player.push("Show the code")
    player.push("Copy the deal code")
    assert QApplication.clipboard().text() == match.deal_code


def test_the_log_and_the_result_are_saved_and_replace_no_file_unasked(sit, monkeypatch, tmp_path):
    player = sit(played(14, names=["Zoé", "Bo"]))
    stop(player)
    (tmp_path / "a.b.txt").write_text("mine")
    name_file(monkeypatch, tmp_path / "a.b")
    entry(player, "Save the log as text…", player.window.sheet).trigger()
    entry(player, "Save the result as a picture…").trigger()
    assert (tmp_path / "a.b.txt").read_text() == "mine"
    assert "Zoé founds block" in (tmp_path / "a.b (2).txt").read_text("utf-8")
    assert QImage(str(tmp_path / "a.b.png")).width() == 1710
    name_file(monkeypatch, tmp_path / "missing" / "a.png")
    entry(player, "Save the result as a picture…").trigger()
    assert "missing" in notice(player)
    assert "Saved" not in notice(player)
