import pytest

from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.plan_memory import PlanMemory
from tests.games.hoyuk.diagram import window

#: Four cards make a set, which is then scored: a turn of five moves, with nothing turned up.
PLAN = ("card-pen set",) * 4 + ("score",)


@pytest.fixture
def match():
    return window("R . R . R . R . R . B", "pen pen pen pen oven")._match


@pytest.fixture
def memory(match):
    memory = PlanMemory()
    memory.remember(match, "expert", PLAN)
    return memory


def test_a_plan_is_followed_until_its_last_two_moves(match, memory):
    left = []
    for move in PLAN[:3]:
        match.play(move)
        left.append(memory.recalled(match, "expert"))
    assert left == [PLAN[1:], PLAN[2:], ()]
    assert memory.budget(match, Budget()).made == 1


def test_a_plan_is_dropped_when_another_move_is_made(match, memory):
    match.play("card-oven a1")
    assert memory.recalled(match, "expert") == ()


def test_a_plan_is_not_lent_to_another_level_or_another_game(match, memory):
    other = window("R . R . R . R . R . B", "pen pen pen pen oven")._match
    for each in (match, other):
        each.play(PLAN[0])
    assert (memory.recalled(match, "normal"), memory.recalled(other, "expert")) == ((), ())


def test_a_plan_is_dropped_when_something_is_turned_up(match, memory, monkeypatch):
    step = match.play(PLAN[0])
    monkeypatch.setattr(type(step.events[0]), "reveals", True)
    assert memory.recalled(match, "expert") == ()
