"""`hoyuk-desktop review`."""

import json

import pytest

from hoyuk_desktop.cli import main
from hoyuk_desktop.learn.review.workers import Workers
from tests.learn.review.blunders import thrown_away
from tests.playing import played


def test_a_review_is_printed_as_json_and_as_text(tmp_path, capsys, monkeypatch):
    (match := thrown_away()).save(path := tmp_path / "game.hoyuk")
    assert main(["review", str(path), "--json"]) == 0
    printed, bar = capsys.readouterr()
    turns = json.loads(printed)["turns"]
    assert [m for turn in turns for m in turn["moves"]] == [s.move for s in match._match.played]
    for turn in turns:
        assert sum(turn["chances"]) == pytest.approx(1)
        assert (0 <= turn["loss"] <= 1, turn["text"].startswith("Player")) == (True, True)
        assert (turn["better"] is None) <= (turn["loss"] == 0)
    assert (turns[0]["better"]["moves"][0], bar) == ("floor t1e", "")
    assert "Power Station" in turns[0]["better"]["text"]

    monkeypatch.setattr(Workers, "map", None)  # it is kept
    assert (main(["review", str(path), "--json"]), capsys.readouterr().out) == (0, printed)
    assert main(["review", str(path), "--lang", "fr"]) == 0
    text = capsys.readouterr().out
    assert all(words in text for words in ("Précision", "[abandon t1e", "Pourquoi"))


def test_a_game_with_no_move_and_a_missing_file(tmp_path, capsys):
    played(0).save(path := tmp_path / "game.hoyuk")
    assert main(["review", str(path)]) == 0
    assert "not over" in capsys.readouterr().out
    assert main(["review", str(tmp_path / "none.hoyuk")]) == 1
    assert "none.hoyuk" in capsys.readouterr().err
