"""Replaying, undoing, and writing a game down all give equal states."""

import json
import os
import subprocess
import sys
from pathlib import Path

import hoyuk_desktop as hd
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.engine.positions import write_position
from hoyuk_desktop.storage import saves
from tests.conformance.playouts import PLAYOUTS, each_game, each_playout

REPLAY = """
import json, sys
import hoyuk_desktop as hd
from tests.example.installation import installed
files, game, players, options, moves = json.load(sys.stdin)
with installed(files):
    match = hd.new_match(game, players=players, seed=5, **options)
for index in moves:
    if not match.is_over:
        legal = match.legal_moves()
        match.play(legal[index % len(legal)])
print(json.dumps(match.position()))
"""


def replayed(playout):
    match = playout.new_match()
    for step in playout.match.played:
        match.play(step.move)
    return match


@each_playout
def test_the_same_moves_give_the_same_states_and_events(playout):
    match = replayed(playout)
    assert (match.start, match.played) == (playout.match.start, playout.match.played)


@each_playout
def test_undo_and_redo_pass_through_the_same_states_and_stop_at_either_end(playout):
    match, states = replayed(playout), playout.states
    for state in (*states[-2::-1], states[0]):
        match.undo()
        assert match.state == state
    for state in (*states[1:], states[-1]):
        match.redo()
        assert (match.state, match.legal_moves) == (state, playout.game.rules.legal_moves(state))


@each_playout
def test_a_position_goes_through_json_and_comes_back_equal(playout):
    game = playout.game
    for state, _ in playout.sample:
        data = json.loads(json.dumps(game.rules.write(state)))
        assert (data, game.rules.read(Field(data), playout.match.setup)) == (
            game.rules.write(state),
            state,
        )


@each_playout
def test_the_first_and_the_last_position_can_be_given_to_the_api(playout):
    for state in (playout.states[0], playout.states[-1]):
        position = write_position(playout.match, state)
        assert hd.match_from_position(json.loads(json.dumps(position))).position() == position


@each_playout
def test_a_save_comes_back_with_its_whole_history(playout, tmp_path):
    match, path = replayed(playout), tmp_path / "game.hoyuk"
    for _ in range(playout.rng().choice([0, len(match.played) // 2])):
        match.undo()
    saves.save(path, match)
    loaded = saves.load(path).match
    assert (loaded.start, loaded.played) == (match.start, match.played)


def quoting(data):
    """With every number and flag as a text."""
    if isinstance(data, dict):
        return {key: quoting(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(quoting, data))
    return json.dumps(data) if isinstance(data, int) else data


@each_game
def test_a_save_opens_after_another_program_has_sorted_its_keys_and_quoted_its_numbers(
    game_id, tmp_path
):
    for playout in [playout for playout in PLAYOUTS[game_id] if playout.options][-2:]:
        match, path = (
            playout.match.up_to(min(100, len(playout.match.played))),
            tmp_path / "game.hoyuk",
        )
        path.write_text(json.dumps(quoting(saves.save_data(match)), sort_keys=True, indent=2))
        assert match.game.rules.write(saves.load(path).match.state) == match.game.rules.write(
            match.state
        )


@each_game
def test_a_game_does_not_depend_on_the_order_of_a_set(game_id, files_with_example):
    playout = [playout for playout in PLAYOUTS[game_id] if playout.options][-1]
    choices = playout.rng().choices(range(10**6), k=1000)
    order = json.dumps(
        [str(files_with_example), game_id, playout.players, playout.options, choices]
    )
    first, second = (
        subprocess.run(
            [sys.executable, "-c", REPLAY],
            input=order,
            env=os.environ | {"PYTHONHASHSEED": seed},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    )
    assert first == second
