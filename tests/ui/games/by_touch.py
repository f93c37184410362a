"""Whole games, every lesson and some puzzles, with fingers alone.

Too long for the suite, which does not collect it: name this file to run it.
"""

from functools import partial

import pytest

from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.lessons import lesson_files
from hoyuk_desktop.learn.puzzles.shipped import puzzles_of
from tests.playing import brief
from tests.ui.support.fingers import Toucher
from tests.ui.support.learner import follow_lesson
from tests.ui.support.tables import fullest
from tests.ui.support.whole_game import play_to_the_end

pytestmark = pytest.mark.parametrize("game", BOXES)


def test_a_whole_game_and_its_review(sit, game):
    options = fullest(BOXES[game]) | {"players": 2}
    player = Toucher(sit(brief(game, seed=5, **options), bots=[1]))
    play_to_the_end(player, player.play_either_way)
    assert player.window.context.style.is_touched
    player.navigator.review()
    player.window.close_sheet()
    slider = player.table.foot.slider
    player.fingers.tap(player.on(slider))
    assert abs(player.session.turn_index - slider.maximum() / 2) <= 1


@pytest.mark.parametrize("size", [(720, 420), (512, 860), (1366, 768)], ids=str)
def test_a_whole_game_by_taps_that_are_all_12_pixels_off(sit, game, size):
    options = fullest(BOXES[game]) | {"players": 2}
    player = Toucher(sit(brief(game, seed=7, **options), bots=[1], size=size), off=12)
    player.window.context.set_touched()
    player.window.setUpdatesEnabled(False)
    play_to_the_end(player, partial(player.play, by_dragging=False))


def test_every_lesson(launch, game):
    player = Toucher(launch())
    player.window.setUpdatesEnabled(False)
    for file in lesson_files(game):
        player.navigator.lessons.take_lesson(file)
        follow_lesson(player)
    assert sum(map(len, player.window.context.progress.finished.values())) == len(
        lesson_files(game)
    )


def test_a_puzzle(launch, game):
    player, puzzle = Toucher(launch()), puzzles_of(game)[0]
    player.navigator.puzzles.show_list(game)
    player.push_button(player.window.sheet.focusWidget())
    for move in puzzle.solution:
        player.wait()
        player.play(move)
    player.go_on()
    assert player.window.context.progress.has_finished(puzzle.key)
