"""The worker process answers, can be stopped, and never outlives its parent."""

import os
import subprocess
import sys
import time
from concurrent.futures import CancelledError

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.worker import Worker
from hoyuk_desktop.bots.worker_tasks import known_position, think
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES
from tests.playing import played


@pytest.fixture(scope="module")
def worker():
    return Worker()


@pytest.mark.parametrize("game", BOXES)
def test_it_is_sent_no_secret_and_answers_with_a_legal_move(worker, game):
    match = played(30, game, players=3)._match
    seen = match.game.rules.view(match.state, match.to_act)
    other = Match(match.game, match.setup, match.game.rules.resample(seen, Rng(7)))
    assert hd.Match(other).position() != hd.Match(match).position()
    assert known_position(other) == known_position(match)
    plan = worker.submit(think, known_position(match), "expert", 1, Budget(steps=50)).result()
    assert plan[0] in match.legal_moves


def test_a_stop_ends_the_thought_and_those_waiting_and_the_next_is_answered(worker):
    first = worker.submit(os.getpid).result()
    thought, waiting = worker.submit(time.sleep, 600), worker.submit(os.getpid)
    while not worker._is_busy:
        time.sleep(0.01)
    worker.stop()
    assert isinstance(thought.exception(), EOFError | OSError)
    with pytest.raises(CancelledError):
        waiting.result()
    assert worker.submit(os.getpid).result() not in (first, os.getpid())


def test_a_stop_while_the_process_starts_does_not_block_the_next_thought():
    worker = Worker()
    # Its arguments are more than a pipe holds.
    thought = worker.submit(eval, "__import__('time').sleep(600)" + " " * 10**6)
    while not worker._is_busy:
        time.sleep(0.01)
    worker.stop()
    assert isinstance(thought.exception(), EOFError | OSError)
    assert worker.submit(abs, -1).result() == 1
    worker.close()


def test_an_error_in_a_thought_comes_back_and_the_process_goes_on(worker):
    first = worker.submit(os.getpid).result()
    assert "ValueError" in str(worker.submit(int, "x").exception())
    assert worker.submit(os.getpid).result() == first


PARENT = """
import os, time
from hoyuk_desktop.bots.worker import Worker
worker = Worker()
worker.submit(os.getpid).result()
worker.submit(time.sleep, 600)
print("thinking", flush=True)
time.sleep(600)
"""


def test_it_ends_when_its_parent_is_killed_in_mid_thought():
    with subprocess.Popen(
        [sys.executable, "-c", PARENT], stdout=subprocess.PIPE, text=True
    ) as parent:
        assert parent.stdout.readline() == "thinking\n"
        parent.kill()
        # The pipe ends only once every process that inherited it has gone.
        assert parent.communicate(timeout=30)[0] == ""
