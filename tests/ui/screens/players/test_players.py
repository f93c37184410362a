"""Players and their records, in the window."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QListWidget, QTableView

from hoyuk_desktop.core.engine.match import Help, Player
from hoyuk_desktop.core.engine.playback import Playback
from hoyuk_desktop.storage import saves
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.storage.records.book import RecordBook
from hoyuk_desktop.ui.session import clock
from tests.ui.support.dialogs import name_file
from tests.ui.support.reading import cramped, notice, shown, texts

SAMPLES = Path(__file__).parents[3] / "samples"


@pytest.fixture
def book():
    return RecordBook(folders.records_file(folders.saves_folder()))


@pytest.fixture
def upgraded():
    """The files of a household that has used the first release."""
    shutil.copytree(SAMPLES / "finished-1", folder := folders.saves_folder())
    shutil.copy(SAMPLES / "save-1.hoyuk", folder)
    shutil.copy(SAMPLES / "progress-1.yaml", folder.with_name("progress.yaml"))
    return folder


def names(book):
    return [profile.name for profile in book.profiles()]


def open_page(player, name):
    (players,) = shown(player, QListWidget)
    players.setCurrentItem(*players.findItems(name, Qt.MatchFlag.MatchFixedString))


def test_a_name_typed_once_is_offered_in_another_game_with_its_colour_and_help(launch, book):
    player = launch()
    player.new_game("hoyuk")
    shown(player, QLineEdit, "name-0")[0].setText("Tom")
    shown(player, QComboBox, "side-0")[0].setCurrentText("Lebu")
    shown(player, QComboBox, "help-0")[0].setCurrentText("Table")
    shown(player, QLineEdit, "name-1")[0].setText(" tom")
    player.push("Start the game")
    assert "Two seats are called “Tom”. Give each a name of its own." in texts(player)
    shown(player, QLineEdit, "name-1")[0].clear()
    player.push("Start the game")
    player.navigator.go_home()

    player.new_game("first-sparks")
    field = shown(player, QLineEdit, "name-0")[0]
    assert field.text() == "Tom"
    field.clear()
    shown(player, QComboBox, "help-0")[0].setCurrentText("Guide")
    QApplication.processEvents()
    shown(player, QLineEdit, "name-0")[0].setFocus()
    player.key(Qt.Key.Key_Down)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.activePopupWidget(), key)
    assert shown(player, QComboBox, "help-0")[0].currentText() == "Table"
    player.push("Start the game")
    assert player.match.players[0] == Player("Tom", help=Help.TABLE)
    assert player.table.scene.ui_style.sides[0].id == "blue"
    assert names(book) == ["Tom"]


def test_a_game_is_recorded_with_its_time_and_the_next_level_is_proposed(launch, book, monkeypatch):
    now = [0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    match = saves.load(SAMPLES / "finished-1" / "garden-nation.hoyuk").match
    match.players = (Player(), Player())
    Playback(match).undo()
    seat, move = match.to_act, match.undone[-1].move
    match.players, match.undone = (Player("Zoé"), Player("Tom")), []
    player = launch()
    player.navigator.open_match(match)
    now[0] += 90
    player.session.suspend()
    now[0] += 500
    player.session.resume()
    now[0] += 100_000
    player.session.play(move)
    player.insist()
    match.players = (Player("Zoé"), Player(bot="easy"))
    player.go_on()

    (record,) = book.records()
    assert record.seats[seat].seconds == 90 + clock.LONGEST_WAIT_SECONDS
    assert record.winners == [0]
    assert not cramped(player.window)
    player.push("Take on Basil")
    assert player.match.players == (Player("Zoé"), Player(bot="normal"))


def test_undoing_a_reveal_is_counted_and_a_branch_is_a_game_of_its_own(launch, upgraded, book):
    player = launch()
    player.navigator.open_game(upgraded / "garden-nation.hoyuk")
    first, record = player.match, book.records()
    while not any(each.undone_reveals for each in first.usage):
        player.session.undo()
        player.insist()
    player.navigator.review()
    player.session.play_from_here()
    branch = saves.load(player.window.context.library.paths()[0]).match
    assert (branch.is_branch, branch.id == first.id) == (True, False)
    assert any(u.undone_reveals for u in saves.load(upgraded / "garden-nation.hoyuk").match.usage)
    assert len(record) == 1
    assert book.records() == record


def test_a_household_finds_its_games_and_lessons_and_a_new_name_follows_them(
    launch, upgraded, book
):
    player = launch()
    player.push("Records")
    assert shown(player, QTableView)[0].model().rowCount() == 2
    player.push("Strike out")
    assert [bool(record.is_struck) for record in book.records()] == [False, True]
    player.push("Restore")

    open_page(player, "Zoé")
    assert "In all: 2 games, 1 won" in texts(player)
    assert not cramped(player.window)
    player.push("Höyük")
    assert "2 of 9 lessons" in texts(player)
    for question in ("Rename", "Merge with another player", "Remove this player"):
        player.push(question)
        player.key(Qt.Key.Key_Escape)
    player.push("Rename")
    for name in ("tom", "<b>Z"):
        player.window.focusWidget().setText(name)
        player.key(Qt.Key.Key_Return)
        assert any("already a player" in text for text in texts(player)) == (name == "tom")
    assert "2 of 9 lessons" in texts(player)
    assert saves.load(upgraded / "save-1.hoyuk").match.players[0].name == "<b>Z"

    open_page(player, "=1+1")
    player.push("Merge with another player")
    player.window.focusWidget().setCurrentText("Tom")
    player.push("Merge")
    assert "In all: 2 games, 1 won" in texts(player)
    open_page(player, "<b>Z")
    player.push("Remove this player")
    player.push("Delete")

    again = launch()
    again.push("Records")
    assert (names(book), len(book.records())) == (["Tom"], 2)
    assert list(again.window.context.progress.finished) == [""]


def test_a_merger_leads_to_the_page_of_the_player_who_stays(launch, book):
    for name in ("Léon", "Zed"):
        book.add_player(name)
    player = launch()
    player.navigator.show_players()
    open_page(player, "Zed")
    player.push("Merge with another player")
    player.push("Merge")
    assert shown(player, QListWidget)[0].currentItem().text() == "Léon"


def test_a_player_renamed_during_a_game_goes_on_in_the_same_save(launch, upgraded, book):
    player = launch()
    library = player.window.context.library
    player.navigator.open_game(path := upgraded / "save-1.hoyuk")
    next(a for a in player.window.findChildren(QAction) if a.text() == "Rename…").trigger()
    for name in ("007", "Zoé B"):
        player.window.focusWidget().setText(name)
        player.key(Qt.Key.Key_Return)
        assert (player.window.sheet is None) == (name == "Zoé B")
    assert (len(library.paths()), notice(player)) == (3, None)
    assert saves.load(path).match.players[0].name == "Zoé B"
    assert names(book) == ["=1+1", "Tom", "Zoé B"]


def test_saved_games_show_winners_and_are_filtered_and_deleting_one_keeps_its_record(
    launch, upgraded, book
):
    player = launch()
    player.push("See all (3)")

    def states():
        QApplication.processEvents()
        return sorted(text.split(" · ")[1] for text in texts(player) if text.startswith("Round"))

    shown(player, QComboBox)[1].setCurrentText("Finished")
    assert states() == ["won by Tom", "won by Zoé"]
    shown(player, QLineEdit)[0].setText("garden zoe")
    assert states() == ["won by Zoé"]
    player.push("Delete")
    player.push("Delete")
    assert "garden-nation" in [record.game for record in book.records()]
    shown(player, QComboBox)[0].setCurrentText("Höyük")
    assert states() == []
    assert "No game matches." in texts(player)


def test_the_records_are_exported_to_the_file_that_is_named(
    launch, upgraded, tmp_path, monkeypatch
):
    player = launch()
    player.push("Records")
    name_file(monkeypatch, tmp_path / "ours")
    player.push("Export as CSV…")
    assert len((tmp_path / "ours.csv").read_text("utf-8-sig").splitlines()) == 1 + 2 * 2


def test_records_that_cannot_be_written_stop_no_game(launch, book):
    book.path.mkdir(parents=True)
    player = launch()
    player.new_game()
    shown(player, QLineEdit, "name-0")[0].setText("Tom")
    player.push("Start the game")
    assert player.match.players[0].name == "Tom"
