"""What the table hands to a screen reader. `listener.py` checks that it leaves the process."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

import hoyuk_desktop as hd
from hoyuk_desktop.learn.lessons import lesson_files
from hoyuk_desktop.ui.kit import speech
from tests.games.garden_nation.garden import garden

Key = Qt.Key


@pytest.fixture
def heard(monkeypatch):
    """Gives all that has been said since it was last called."""
    said = []
    monkeypatch.setattr(speech, "is_reader_active", lambda: True)
    monkeypatch.setattr(speech, "say", lambda _, text, interrupts=False: said.append(text))

    def heard():
        QApplication.processEvents()
        text = " ".join(said).strip()
        said.clear()
        return text

    return heard


def test_the_turn_the_choices_a_place_an_event_and_a_refusal_are_told(sit, heard):
    player = sit(hd.new_match("hoyuk", seed=1, names=["Ann", "Ben"]))
    opening = heard()
    assert f"’s turn. {player.table.strip.prompt} You can pick up: House" in opening
    player.key(Key.Key_Tab)
    assert heard().startswith("House; legal.")
    player.key(Key.Key_Return)
    cell = player.table.key_cursor.spot.word
    assert f"places are legal. {cell}; legal." in heard()
    player.key(Key.Key_Return)
    assert player.table.log.item(player.table.log.count() - 1).text() in heard()
    player.go_on()
    heard()
    player.drag("shrine", "a1")
    assert f"Refused. {player.table.feedback.pinned.text}" in heard()
    assert heard() == ""
    player.table.narrator.repeat()
    assert player.table.strip.prompt in heard()


def test_a_mission_is_told_only_while_it_is_open(sit, heard):
    player = sit(garden(missions=[["belfry", "market"], ["observatory", "cabaret"]]))
    said = heard()
    for _ in range(12):
        if not (player.table.key_cursor.spot and player.table.key_cursor.spot.word == "secret-0"):
            player.key(Key.Key_Tab)
            said += heard()
    player.key(Key.Key_Return)
    said += heard()
    assert "Others, look away" in said
    player.key(Key.Key_Return)
    opened = heard()
    assert "Belfry" in opened
    assert "Secret open" in opened
    player.key(Key.Key_Return)
    player.table.narrator.repeat()
    said += heard()
    assert not any(name in said.lower() for name in ("belfry", "observatory", "cabaret"))


def test_a_lesson_is_read_out(launch, heard):
    player = launch("fr")
    player.navigator.lessons.take_lesson(lesson_files("hoyuk")[0])
    said = heard()
    assert player.table.page.text
    assert player.table.page.text in said
