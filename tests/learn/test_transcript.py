import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.cli import main
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.playback import Playback
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.transcript import transcript
from tests.playing import played


@pytest.mark.parametrize("game", BOXES)
def test_the_log_of_a_stopped_game_gives_the_code_only_once_it_is_over(game, tmp_path, capsys):
    match, path = played(25, game, names=["Zoé", "<b>{x}"]), tmp_path / "game.hoyuk"
    match.stop()
    match.save(path)
    again = hd.load_match(path)
    assert (again.is_over, again.winners()) == (True, match.winners())
    assert main(["log", str(path), "--lang", "en"]) == 0
    text = capsys.readouterr().out
    assert "The table agrees to stop" in text
    assert "  <b>{x}" in text
    assert text.endswith(f"Deal code: {match.deal_code}\n")

    match.undo()
    match.save(path)
    assert main(["log", str(path), "--lang", "fr"]) == 0
    text = capsys.readouterr().out
    assert "Manche 1" in text
    assert match.deal_code not in text
    (again := hd.load_match(path)).redo()
    assert again.is_over


def test_the_log_keeps_the_secrets_even_of_the_only_person_at_the_table():
    def log(pick, others):
        match = hd.new_match("garden-nation", seed=3)
        match._match.players = Player("A"), others
        for _ in range(4):
            match.play(match.legal_moves()[pick])
        return transcript(Playback(match._match), "en").partition("Round 1")[2]

    alone = log(0, Player("B", "easy"))
    assert "A keeps two missions." in alone
    assert alone == log(-1, Player("B", "easy")) == log(0, Player("B"))
