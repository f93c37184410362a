"""Trial games with an owner's set."""

from hoyuk_desktop.bots import trial
from hoyuk_desktop.core.editing.nodes import copied
from hoyuk_desktop.games import load_game


def test_a_turn_without_end_is_given_up_and_the_line_that_feeds_it_is_named(monkeypatch):
    monkeypatch.setattr(trial, "LONGEST_TURN", 12)
    data = copied(load_game("hyperborea").components.value)
    data["base"]["trade"][0] = {"slots": ["any"], "gain": {"gem": 1, "refresh": 2, "draw": 2}}
    report = trial.sum_up([trial.play_trial_game("hyperborea", data, 2, 0)])
    assert (report.games, report.given_up, report.wins, report.looping) == (1, 1, (), {"trade-1"})
