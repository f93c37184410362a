"""The public surface, which programs that follow the docs rely on."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import hoyuk_desktop as hd
from tests.playing import played

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_examples_run_and_load_no_qt(page, tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert examples
    code = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{''.join(examples)}"
    subprocess.run(
        [sys.executable, "-c", f"{code}\nassert 'PySide6' not in sys.modules"],
        cwd=tmp_path,
        check=True,
    )


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"game": "chess"}, "game"),
        ({"players": 1}, "players"),
        ({"players": True}, "players"),
        ({"players": 2.5}, "players"),
        ({"seed": "x"}, "seed"),
        ({"mode": "hard"}, "mode"),
        ({"houses": 12}, "houses"),
        ({"colour": "red"}, "colour"),
        ({"clans": ["ders", "ders"]}, "clans"),
        ({"names": ["Ann"]}, "names"),
    ],
)
def test_a_bad_argument_is_named(arguments, named):
    with pytest.raises(ValueError, match=named):
        hd.new_match(**{"game": "hoyuk", **arguments})


@pytest.mark.parametrize(
    "move", ["oven a1", "house", "house a1 a2", "house  a1", "", None, 3, ["a"]]
)
def test_a_refused_move_raises_and_changes_nothing(move):
    match = hd.new_match("hoyuk", seed=1)
    before = match.position()
    with pytest.raises(hd.IllegalMove) as caught:
        match.play(move)
    assert caught.value.refusal == match.why_not(move)
    assert caught.value.refusal.text("fr") != caught.value.refusal.text("en")
    assert match.position() == before


def test_undo_and_redo_do_nothing_at_either_end():
    match = played(1)
    after = match.position()
    match.redo()
    assert match.position() == after
    match.undo()
    match.undo()
    assert match.position() == played(0).position()
    match.redo()
    assert match.position() == after


def test_what_a_caller_is_given_is_its_own_to_change():
    match = played(10)
    before, moves = json.dumps(match.position()), match.legal_moves()
    match.legal_moves().clear()
    for part in ("options", "components", "board"):
        match.position()[part].clear()
    assert (json.dumps(match.position()), match.legal_moves()) == (before, moves)


def test_a_finished_game_has_winners_and_no_move():
    match = played(9999)
    assert (match.is_over, match.to_act, match.legal_moves()) == (True, None, [])
    assert match.scores()[match.winners()[0]] == max(match.scores())
    assert match.why_not("pass").code == "game-over"
    with pytest.raises(ValueError, match="over"):
        hd.suggest(match)


@pytest.mark.parametrize("bad", [{"level": "genius"}, {"seconds": 0}, {"steps": 0}, {"seed": 1.5}])
def test_suggest_names_a_bad_argument(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        hd.suggest(played(0), **bad)


def test_a_view_needs_a_seat_of_the_table():
    with pytest.raises(ValueError, match="seat"):
        played(0).view(seat=2)


@pytest.mark.parametrize("position", [None, [], {}, {"game": "hoyuk", "players": 2, "version": 9}])
def test_a_bad_position_raises_bad_file(position):
    with pytest.raises(hd.BadFile):
        hd.match_from_position(position)


WRONG_TYPES = [None, 1.5, b"x", [[]], {1: 2}, {1}, object(), "a\0b"]


@pytest.mark.parametrize("wrong", WRONG_TYPES, ids=lambda wrong: type(wrong).__name__)
@pytest.mark.parametrize(
    ("named", "call"),
    [
        ("match", hd.suggest),
        ("path", hd.load_match),
        ("path", lambda wrong: played(0).save(wrong)),
        ("game", hd.new_match),
        ("players", lambda wrong: hd.new_match("hoyuk", wrong)),
        ("names", lambda wrong: hd.new_match("hoyuk", names=[wrong, wrong])),
        ("level", lambda wrong: hd.suggest(played(0), wrong)),
        ("seat", lambda wrong: played(0).view(wrong)),
        ("language", lambda wrong: played(0).why_not("x").text(wrong)),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(named, call, wrong):
    with pytest.raises(ValueError, match=named):
        call(wrong)
