"""Play, saves, undo, search and the review ask the rules alone."""

from dataclasses import replace
from importlib import import_module

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop import games
from hoyuk_desktop.core.engine.playback import Playback, Status
from hoyuk_desktop.learn.review.analysis import analyse
from hoyuk_desktop.learn.review.judge import Effort, judge_turn


class NoPresenter:
    def __getattr__(self, name):
        raise AssertionError(f"the presenter was asked for its {name}")


@pytest.fixture(params=list(games.BOXES))
def match(request, monkeypatch):
    module = import_module(".game", games._PACKAGES[request.param].__name__)
    monkeypatch.setattr(module, "GAME", replace(module.GAME, presenter=NoPresenter()))
    match = hd.new_match(request.param, 2, seed=1)
    for seed in range(20):
        match.play(hd.suggest(match, "easy", seed=seed))
    return match


def test_a_game_is_saved_and_opened_without_its_presenter(match, tmp_path):
    match.save(tmp_path / "game.hoyuk")
    assert hd.load_match(tmp_path / "game.hoyuk").position() == match.position()


def test_a_choice_is_undone_and_redone_without_the_presenter(match):
    playback, end = Playback(match._match), match.position()
    playback.undo()
    assert playback.status in (Status.PERSON, Status.CURTAIN)
    assert match.position() != end
    playback.redo()
    assert match.position() == end


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_the_computer_thinks_without_the_presenter(match, level):
    while len(match.legal_moves()) == 1:
        match.play(match.legal_moves()[0])
    assert hd.suggest(match, level, seed=0, steps=300) in match.legal_moves()


def test_a_game_is_reviewed_without_the_presenter(match):
    *_, review = analyse(match._match.up_to(2), seats=())
    assert sum(review.turns[-1].chances) == pytest.approx(1)
    verdict = judge_turn(match._match, review.turns[0].moves, 0, Effort(20, 5, 1, 1))
    assert 0 <= verdict.loss <= 1
