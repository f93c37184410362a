"""The save format, and every way in which a file can be wrong."""

import json
from pathlib import Path

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.data.fields import LARGEST_COUNT
from hoyuk_desktop.core.engine.match import Player, Takeover
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage import saves
from tests.playing import ODD_NAMES, played

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def path(tmp_path):
    played(40, players=5, mode="advanced", names=ODD_NAMES).save(path := tmp_path / "game.hoyuk")
    return path


def edit(path, change):
    data = json.loads(path.read_text("utf-8"))
    change(data)
    path.write_text(json.dumps(data))


def complaint(path):
    with pytest.raises(hd.BadFile) as caught:
        hd.load_match(path)
    assert str(path) in str(caught.value)
    assert str(path) in caught.value.text("fr")
    return str(caught.value)


def test_the_sample_of_format_1_opens_whole():
    match, rules_changed = saves.load(SAMPLES / "save-1.hoyuk")
    assert (rules_changed, match.title, len(match.played)) == (False, "Dimanche", 120)
    assert match.players == (Player("Zoé"), Player("007", "easy"), Player("", "random"))


def test_the_sample_of_format_1_with_each_seats_help_keeps_it():
    match = saves.load(SAMPLES / "save-1-help.hoyuk").match
    assert [player.help for player in match.players] == ["table", "standard"]


def test_the_sample_of_format_2_is_what_the_app_writes_today():
    match = saves.load(path := SAMPLES / "save-2.hoyuk").match
    assert (len(match.played), len(match.undone), match.takeovers) == (56, 3, [Takeover(20, 2)])
    assert json.loads(saves.save_bytes(saves.save_data(match))) == json.loads(path.read_bytes())


@pytest.mark.parametrize("game", BOXES)
def test_undone_moves_can_be_redone_once_the_game_is_opened_again(game, tmp_path):
    match, positions = played(30, game=game), []
    for _ in range(10):
        positions.append(match.position())
        match.undo()
    match.save(path := tmp_path / "game.hoyuk")
    again = hd.load_match(path)
    assert again.position() == match.position()
    for position in reversed(positions):
        again.redo()
        assert again.position() == position


def test_a_takeover_outlasts_undo_a_restart_and_another_move(path):
    match = saves.load(path).match
    match.takeovers += Takeover(5, 1), Takeover(40, 4)
    match.undo()
    match.undo()
    saves.save(path, match)
    match = saves.load(path).match
    assert match.takeovers == [Takeover(5, 1), Takeover(40, 4)]
    assert match.up_to(10).takeovers == [Takeover(5, 1), Takeover(10, 4)]

    match.play(match.legal_moves[0])
    saves.save(path, match)
    assert saves.load(path).match.takeovers == [Takeover(5, 1), Takeover(38, 4)]


def test_names_are_kept(path):
    assert [player.name for player in saves.load(path).match.players] == ODD_NAMES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b" \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b"Dear diary", "not a Höyük Desktop save"),
        (b'{"name": "a package"}', "not a Höyük Desktop save"),
        (b"[1, 2]", "not a Höyük Desktop save"),
        (b"{" + b" " * 5_000_000, "over 5 MB"),
        (b"[" * 99, "nested more than 50"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_foreign_file_is_named_with_its_cause(path, content, cause):
    path.write_bytes(content)
    assert cause in complaint(path)


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    assert "no such file" in complaint(tmp_path / "gone.hoyuk")
    assert "it is a folder" in complaint(tmp_path)


def test_a_save_cut_anywhere_is_said_to_be_cut_off(path):
    whole = path.read_bytes().rstrip()
    for length in range(1, len(whole), 97):
        path.write_bytes(whole[:length])
        assert "cut off" in complaint(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.update(version=99), "newer release"),
        (lambda data: data.update(rules_version=99), "newer release"),
        (lambda data: data.update(game="chess"), "“chess” is not one of"),
        (lambda data: data["moves"].insert(0, "oven a1"), "move 1, “oven a1”, is illegal."),
        (lambda data: data["moves"].pop(), "do not lead to its last position"),
        (lambda data: data.update(undone=["house z99"]), "move 41, “house z99”, is illegal."),
        (lambda data: data.update(undone="pass"), "undone"),
        (lambda data: data.update(ended_under=99), "ended_under"),
        (lambda data: data.update(takeovers=[{"moves": 41, "seat": 0}]), "takeovers[0].moves"),
        (lambda data: data.update(takeovers=[{"moves": 0, "seat": 5}]), "takeovers[0].seat"),
        (lambda data: data.update(takeovers=[7]), "takeovers[0]"),
        (lambda data: data["seats"][0].update(bot="genius"), "seats[0].bot"),
        (lambda data: data["seats"][0].update(name="a\nb"), "seats[0].name"),
        (lambda data: data["components"].pop("grid"), "“grid” is missing"),
    ],
)
def test_a_damaged_save_is_named_with_its_cause(path, change, cause):
    edit(path, change)
    assert cause in complaint(path)


def test_a_save_plays_with_its_own_components(path):
    edit(path, lambda data: data["components"].update(set_points=[1, 3, 5, 8, 99]))
    hd.load_match(path).save(path)
    assert hd.load_match(path).position()["components"]["set_points"][-1] == 99


def test_after_a_fix_to_the_rules_play_goes_on_from_the_last_position(path, monkeypatch):
    before = hd.load_match(path)
    edit(path, lambda data: data["moves"].insert(3, "house z99"))
    recorded = json.loads(path.read_text())["moves"]
    monkeypatch.setitem(vars(before._match.game.rules), "version", 99)

    match, rules_changed = saves.load(path)
    assert (rules_changed, match.played, match.state) == (True, [], before._match.state)
    match.play(match.legal_moves[0])
    saves.save(path, match)
    again, rules_changed = saves.load(path)
    assert (rules_changed, len(again.played), again.earlier[0]["moves"]) == (False, 1, recorded)


def test_a_game_played_on_from_the_highest_round_can_be_saved_listed_and_opened(tmp_path):
    position = {"game": "hoyuk", "players": 2, "round": LARGEST_COUNT, "stage": "pass-marker"}
    match, path = hd.match_from_position(position), tmp_path / "late.hoyuk"
    match.play(match.legal_moves()[0])
    match.save(path)
    assert match.position()["stage"] != "pass-marker"
    assert saves.load_summary(path).round == LARGEST_COUNT
    assert hd.load_match(path).position() == match.position()
