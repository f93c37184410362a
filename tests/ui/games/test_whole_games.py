"""From the home screen to the results, through real mouse and key events."""

import random

import pytest
from PySide6.QtCore import Qt

from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage import saves
from tests.playing import brief
from tests.ui.support.whole_game import play_to_the_end


def test_a_first_game_is_played_by_dragging_and_then_begun_again(launch):
    player = launch()
    player.new_game()
    player.push("Start the game")
    assert [seat.bot for seat in player.match.players] == ["", "easy"]
    assert (player.match.setup.options["mode"], player.match.setup.options["houses"]) == (
        "basic",
        15,
    )

    play_to_the_end(player, player.play)
    ended, (path,) = player.match, player.window.context.library.paths()
    assert saves.load(path).match.state == ended.state

    player.push("Rematch")
    assert player.match.to_act is not None
    assert (player.match.players, player.match.setup.options) == (
        ended.players,
        ended.setup.options,
    )
    assert len(player.window.context.library.paths()) == 2


@pytest.mark.parametrize("game", BOXES)
def test_the_keyboard_alone_plays_a_whole_game(sit, game):
    options = {o.key: o.choices[-1].value for o in BOXES[game].options if not o.house_rule}
    player, rng = sit(brief(game, seed=2, **options), bots=[1]), random.Random(1)
    arrows = [Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down]
    for _ in range(3000):
        player.wait()
        if player.status is Status.OVER:
            break
        if player.status is Status.PERSON and rng.random() < 0.3:
            player.key(rng.choice(arrows))
        player.key(Qt.Key.Key_Space if rng.random() < 0.1 else Qt.Key.Key_Return)
    assert player.status is Status.OVER
    assert sum(step.seat == 0 for step in player.match.played) > 15
