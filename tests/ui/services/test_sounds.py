"""Which sounds are played, and by what."""

import sys
import wave
from array import array
from functools import cache
from unittest.mock import Mock

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.storage.settings import Motion
from hoyuk_desktop.ui.services import sounds, speaker
from tests.playing import played


@pytest.fixture
def rung(monkeypatch):
    rung = []
    monkeypatch.setattr(sounds, "can_play_sound", lambda: True)
    monkeypatch.setattr(speaker, "play", lambda sound, volume: rung.append(sound))
    return rung


def test_placing_refusing_a_new_turn_and_the_end_each_sound_unless_muted(sit, rung):
    player = sit(hd.new_match("hoyuk", seed=1))
    player.drag("house", "g7")
    player.drag("shrine", "a1")
    player.drag("house", "g7")
    player.go_on()
    assert list(dict.fromkeys(rung)) == ["place", "refuse", "turn"]
    for mute, expected in ((False, ["end"]), (True, [])):
        match = played(9999, "hoyuk")
        match.undo()
        player = sit(match)
        player.window.context.change(mute=mute)
        rung.clear()
        player.session.redo()
        player.go_on()
        assert rung[-1:] == expected


def test_a_piece_that_flies_to_its_place_is_heard_as_it_lands(sit, rung):
    player = sit(hd.new_match("hoyuk", seed=1), motion=Motion.NORMAL)
    player.session.play("house g7")
    assert rung == []
    player.table.scene.animator.finish()
    assert rung == ["place"]


def test_sounds_neither_pile_up_nor_crowd_out_another(monkeypatch):
    players, clock = Mock(), Mock(return_value=0)  # none of these players ever ends
    monkeypatch.setattr(speaker, "_channel", cache(speaker._Channel))
    monkeypatch.setattr(speaker.threading, "Thread", players)
    monkeypatch.setattr(speaker, "monotonic", clock)
    for _ in range(10):
        speaker.play(speaker.Sound.PLACE, 50)
    assert players.call_count == 1
    for second in range(1, 10):
        clock.return_value = second
        speaker.play(speaker.Sound.PLACE, 50)
    assert players.call_count == 4
    speaker.play(speaker.Sound.END, 50)
    assert players.call_count == 5


@pytest.mark.skipif(sys.platform == "win32", reason="Windows plays a sound without a program")
def test_the_first_player_that_works_gets_the_sound_at_its_volume(monkeypatch, tmp_path):
    failing = [(str(tmp_path / "missing"),), ("false",)]
    monkeypatch.setattr(speaker, "PLAYERS", failing)
    assert not speaker.play_blocking(speaker.Sound.PLACE, 50)
    copy = ("sh", "-c", 'cp "$1" "$0"', str(tmp_path / "heard.wav"))
    monkeypatch.setattr(speaker, "PLAYERS", [*failing, copy])
    assert speaker.play_blocking(speaker.Sound.PLACE, 50)
    with wave.open(copy[-1]) as heard:
        peak = max(map(abs, array("h", heard.readframes(heard.getnframes()))))
    assert peak / 32767 == pytest.approx(0.11, abs=0.005)
