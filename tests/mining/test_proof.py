"""The miner's search and proof."""

import pytest

from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.puzzles.goal import solves
from hoyuk_desktop.learn.puzzles.shipped import puzzles_of
from mining.mine import MOST_OPTIONS, PROFILES
from mining.proof import Prover, needs_no_luck
from mining.tree import search


@pytest.mark.parametrize("game", BOXES)
def test_the_smallest_puzzle_of_the_second_grade_is_proved_again(game):
    puzzle = min((p for p in puzzles_of(game) if p.grade == 2), key=lambda p: p.turns)
    match, profile = puzzle.match(), PROFILES[game]
    nodes = search(match.game, profile, match.state, MOST_OPTIONS)
    proved = [each[2:8] for each in Prover(match, profile, nodes).puzzles()]
    assert puzzle[2:8] in proved
    assert search(match.game, profile, match.state, 5) is None


def test_a_turn_that_takes_the_card_that_it_turns_up_needs_luck():
    def lucky_turns():
        for puzzle in puzzles_of("garden-nation"):
            match = puzzle.match()
            shown = {f"project-{project.id}" for project in match.state.row}
            for node in search(match.game, PROFILES[puzzle.game], match.state, MOST_OPTIONS):
                claims = {move for move in node.moves if move.startswith("project-")}
                if node.is_final and claims - shown:
                    yield match, node.moves

    match, moves = next(lucky_turns())
    assert solves(match.game, match.state, moves, {"projects": 1})
    profile = PROFILES["garden-nation"]
    assert not needs_no_luck(match.game, profile, match.state, moves, {"projects": 1})
