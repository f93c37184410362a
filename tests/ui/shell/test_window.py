"""Round the table: the home screen, the sheets, languages and files."""

import json

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QLineEdit,
)

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.storage.disk import folders
from hoyuk_desktop.ui.screens.home.thumbnail import Thumbnail
from tests.games.hoyuk.diagram import village
from tests.playing import ODD_NAMES, played
from tests.ui.session.test_turns import log_lines
from tests.ui.support.dialogs import answer


def shown(player, kind, name=None):
    within = player.window.sheet or player.window
    found = within.findChildren(kind, name) if name else within.findChildren(kind)
    return [widget for widget in found if widget.isVisible()]


def texts(player):
    labels = shown(player, QLabel)
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    return [label.text() for label in labels]


def notice(player):
    QApplication.processEvents()
    return player.window.notice and player.window.notice.text


def library_save(match, name):
    folders.saves_folder().mkdir(parents=True, exist_ok=True)
    match.save(path := folders.saves_folder() / f"{name}.hoyuk")
    return path


def test_a_table_is_set_with_any_names_and_is_remembered(launch):
    player = launch()
    player.new_game()
    for _ in range(3):
        player.push("Add a player")
    assert "Add a player" not in player.buttons()
    for seat, name in enumerate(ODD_NAMES):
        shown(player, QLineEdit, f"name-{seat}")[0].setText(name)
        shown(player, QComboBox, f"kind-{seat}")[0].setCurrentText("Person")
    shown(player, QComboBox, "side-0")[0].setCurrentText("Lebu")
    player.push_button(shown(player, type(player.buttons()["Cancel"]), "down-0")[0])
    player.push("Advanced")
    player.push("House rules")
    shown(player, QComboBox, "empty_deck")[0].setCurrentText("may be refilled")
    player.push("Start the game")

    names, options = ["null", "no", *ODD_NAMES[2:]], player.match.setup.options
    assert [seat.name for seat in player.match.players] == names
    assert options["clans"] == ["sneerg", "lebu", "oleyli", "ders", "ruples"]
    assert (options["mode"], options["empty_deck"]) == ("advanced", "refilled")
    player.window.close()

    again = launch()
    assert set(names) <= set(texts(again))
    again.new_game()
    assert [field.text() for field in shown(again, QLineEdit)] == names
    again.push("Start the game")
    assert again.match.setup.options == options


def test_tab_stays_within_a_sheet_and_escape_closes_it(launch):
    player = launch()
    player.new_game()
    visited = set()
    for _ in range(40):
        player.key(Qt.Key.Key_Tab)
        assert player.window.sheet.isAncestorOf(QApplication.focusWidget())
        visited.add(QApplication.focusWidget())
    stops = {b for b in player.buttons().values() if b.isChecked() or not b.isCheckable()}
    assert [b.text() or b.accessibleName() for b in stops - visited] == []
    player.key(Qt.Key.Key_Escape)
    assert player.window.sheet is None


def test_the_arrows_choose_within_a_row_of_choices(launch):
    player = launch()
    player.new_game()
    player.buttons()["Basic"].setFocus()
    player.key(Qt.Key.Key_Right)
    player.push("Start the game")
    assert player.match.setup.options["mode"] == "medium"


@pytest.mark.parametrize(
    ("locale", "language"), [("fr_FR", "fr"), ("fr_CA", "fr"), ("de_DE", "en"), ("C", "en")]
)
def test_the_language_follows_the_system(launch, monkeypatch, locale, language):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert launch(language=None).window.context.language == language


def test_the_language_switches_in_mid_game_with_the_log_and_qts_own_buttons(sit, launch):
    def cancel():
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        return box.buttons()[0].text().replace("&", "")

    player = sit(village())
    player.drag("house", "c3")
    player.carry("house", "c4")
    player.window.context.set_language("fr")
    assert log_lines(player) == ["Manche 1", "Joueur 1 fonde un quartier."]
    assert player.table.strip.prompt == "Glissez une pièce de votre tuile sur la steppe."
    assert (player.window.menuBar().actions()[0].text(), cancel()) == ("&Fichier", "Annuler")
    player.release(player.point("c4"))
    player.drag("house", "c4")
    assert player.moves == ["house c3", "house c4"]
    assert launch(language=None).window.context.language == "fr"


def test_closing_the_window_loses_nothing_and_continue_waits_before_the_computer_plays(sit, launch):
    player = sit(village(to_build="house"), bots=[1])
    player.drag("house", "c3")
    assert player.window.close()

    again = launch()
    again.push("Continue")
    assert (again.moves, again.status) == (["house c3"], Status.CONTINUE)
    assert again.table.info_card.text.startswith("Back in round 1")
    again.go_on()
    assert len(again.moves) > 1
    assert len(again.window.context.library.paths()) == 1


def test_saved_games_show_thumbnails_and_are_renamed_and_deleted(launch, qtbot):
    path = library_save(played(30, names=["Zoé", "<b>{x}"]), "one")
    player = launch()
    player.push("See all (1)")
    assert "Zoé and <b>{x}" in texts(player)
    (thumbnail,) = shown(player, Thumbnail)
    qtbot.waitUntil(lambda: thumbnail.picture is not None)
    assert not thumbnail.picture.isNull()

    player.push("Rename")
    QTest.keyClicks(player.window.focusWidget(), "<i>Sunday & co")
    player.key(Qt.Key.Key_Return)
    assert json.loads(path.read_text("utf-8"))["title"] == "<i>Sunday & co"
    assert "<i>Sunday & co" in texts(player)

    player.push("Delete")
    assert path.exists()
    player.push("Delete")
    player.push("Close")
    assert not path.exists()
    assert "Continue" not in player.buttons()


def test_a_file_from_elsewhere_changes_only_when_saved(launch, tmp_path, monkeypatch):
    village().save(path := tmp_path / "soirée d’été.hoyuk")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    player = launch()
    player.push("Open…")
    player.drag("house", "c3")
    (autosave,) = player.window.context.library.paths()
    assert "c3" in hd.load_match(autosave).position()["board"]
    assert hd.load_match(path).position()["board"] == {}
    player.key(Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert "c3" in hd.load_match(path).position()["board"]


@pytest.mark.parametrize(("language", "cause"), [("en", "cut off"), ("fr", "tronqué")])
def test_a_bad_file_is_named_and_the_game_on_the_table_stays(sit, tmp_path, language, cause):
    played(9).save(path := tmp_path / "&amp; {bad}.hoyuk")
    path.write_bytes(path.read_bytes()[:900])
    player = sit(village(), language=language)
    player.navigator.open_game(path)
    assert str(path) in notice(player)
    assert cause in notice(player)
    player.drag("house", "h9")
    assert player.moves == ["house h9"]


def test_a_folder_that_cannot_be_written_is_reported_and_leaving_asks(sit, tmp_path, monkeypatch):
    folders.saves_folder().parent.write_text("a file, where the folder should be")
    player = sit(village())
    player.drag("house", "h9")
    player.window.context.library.flush()
    assert str(folders.saves_folder()) in notice(player)
    player.drag("house", "h10")
    assert len(player.moves) == 2

    answer(monkeypatch, "Cancel")
    assert not player.window.close()
    answer(monkeypatch, "Save as…")
    monkeypatch.setattr(QFileDialog, "exec", lambda _: 1)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(tmp_path / "kept.hoyuk")])
    assert player.window.close()
    assert set(hd.load_match(tmp_path / "kept.hoyuk").position()["board"]) == {"h9", "h10"}


def test_damaged_settings_are_reported_and_set_aside(launch):
    (file := folders.settings_file()).parent.mkdir()
    file.write_text("motion: [")
    player = launch()
    assert "not valid YAML" in notice(player)
    assert file.with_name("settings.yaml.damaged").read_text() == "motion: ["


def test_about_credits_the_designer_and_says_that_the_app_is_unofficial(launch):
    player = launch()
    player.navigator.show_about()
    text = " ".join(texts(player))
    assert "Pierre Canuel" in text
    assert "unofficial" in text
