"""Saves from older versions of the rules, in the window."""

from PySide6.QtWidgets import QLabel

from tests.storage.test_older_rules import OWN_TIE, outlaw_a_move


def shown(player):
    return [label.text() for label in player.window.findChildren(QLabel) if label.isVisible()]


def test_the_results_of_a_finished_game_are_those_that_it_ended_with(launch):
    player = launch()
    player.navigator.open_game(OWN_TIE)
    player.wait()
    player.push("Results")
    assert "Player 3" in player.window.sheet.headline
    assert "corrected" not in str(shown(player))


def test_the_window_says_when_a_recorded_move_has_become_illegal(launch, tmp_path, monkeypatch):
    outlaw_a_move(path := tmp_path / "old.hoyuk", monkeypatch)
    player = launch()
    player.navigator.open_game(path)
    player.wait()
    assert "A rule has been corrected" in str(shown(player))
