"""A short run of the monkey, and proof that its checks can fail."""

import random

import pytest

from hoyuk_desktop.core.engine.playback import Playback
from hoyuk_desktop.games import BOXES
from tests.games.garden_nation.garden import garden
from tests.playing import played
from tests.ui.support import invariants
from tests.ui.support.monkey import Monkey
from tests.ui.support.tables import fullest


@pytest.mark.parametrize("game", BOXES)
def test_a_monkey_breaks_nothing(sit, game):
    options = fullest(BOXES[game])
    options.pop("secrets", None)
    player = sit(played(60, game, **options), bots=[1])
    player.navigator.game.autosaver.autosave()
    Monkey(player, seed=1).run(70)


def test_it_would_see_a_computer_that_never_moves(sit):
    player = sit(played(0), bots=[0, 1])
    invariants.check_not_stuck(player)
    player.session._timer.stop()
    player.session._bots.stop()
    with pytest.raises(AssertionError, match="nothing will end"):
        invariants.check_not_stuck(player)


def test_it_would_see_a_suspended_game_move(sit):
    player, games = sit(played(5)), invariants.SuspendedGames()
    match = player.match
    player.navigator.review()
    games.check(player)
    match.play(match.legal_moves[0])
    with pytest.raises(AssertionError):
        games.check(player)


def test_it_would_see_an_open_secret(sit, monkeypatch):
    monkeypatch.setattr(Playback, "view", property(lambda self: self.match.state))
    player = sit(garden(missions=[["belfry", "market"], ["observatory", "cabaret"]]))
    with pytest.raises(AssertionError):
        invariants.check_no_secret_shows(player, random.Random(0))
