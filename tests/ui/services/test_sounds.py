"""Which sounds are played, and by what."""

import sys
import wave
from array import array

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.ui.services import sounds, speaker
from tests.playing import played


def test_placing_refusing_a_new_turn_and_the_end_each_sound_unless_muted(sit, monkeypatch):
    rung = []
    monkeypatch.setattr(sounds, "can_play_sound", lambda: True)
    monkeypatch.setattr(speaker, "play", lambda sound, volume: rung.append(sound))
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
    assert peak / 32767 == pytest.approx(0.1, abs=0.001)
