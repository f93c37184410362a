"""How long a person waits for what the table does by itself, with default settings."""

from collections.abc import Iterator
from itertools import groupby
from statistics import median
from time import process_time
from typing import NamedTuple

import hoyuk_desktop as hd
from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.plan_memory import PlanMemory
from hoyuk_desktop.core.engine.events import Wait
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.pacing import Pacer
from hoyuk_desktop.core.engine.playback import Playback, Status
from hoyuk_desktop.core.kit.chance import Rng

from .figures import Figure
from .tables import fullest


class Moment(NamedTuple):
    """One beat on the table."""

    status: Status
    wait: Wait | None
    round: int
    #: The seconds that the table means to show it for.
    delay: float
    #: The processor seconds of the search that runs meanwhile.
    thought: float


def moments(game: str, level: str, seed: int = 1) -> Iterator[Moment]:
    """Plays a fullest game, in which `easy` stands in for one person who declines what it can."""
    match = hd.new_match(game, seed=seed, **fullest(game))._match
    match.players = (Player(), *[Player(bot=level)] * (len(match.players) - 1))
    playback, memory, rng = Playback(match), PlanMemory(), Rng(seed)
    playback.spares_presses = True
    pacer = Pacer(playback)
    while (status := playback.status) is not Status.OVER:
        wait, number = playback.wait, match.game.rules.round(playback.view)
        delay, thought = (pacer.next_delay() or 0) / 1000, 0.0
        if series := playback.series_to_decline():
            playback.decline(series)
        elif playback.is_mid_move:
            playback.go_on()
        elif status is Status.COMPUTER:
            started = process_time()
            move = memory.move(match, level, rng, Budget())
            thought = process_time() - started
            playback.play(move)
        else:
            playback.play(playback.forced_move() or memory.move(match, "easy", rng, Budget()))
        yield Moment(status, wait, number, delay, thought)


def runs(game: list[Moment]) -> Iterator[list[Moment]]:
    """The runs of automatic steps, with the choices that no person makes between them."""

    def is_in_run(moment: Moment) -> bool:
        is_choice = moment.status in (Status.COMPUTER, Status.FORCED) and not moment.delay
        return moment.wait is Wait.STEP or is_choice

    for in_run, group in groupby(game, is_in_run):
        run = list(group)
        if in_run and run[0].wait:
            yield run


def _turns_of_the_others(game: list[Moment]) -> Iterator[list[Moment]]:
    for is_theirs, group in groupby(game, lambda each: each.status is not Status.PERSON):
        turns = [moment for moment in group if moment.wait is not Wait.COUNT]
        if is_theirs and any(moment.status is Status.COMPUTER for moment in turns):
            yield turns


def _seconds(stretch: list[Moment]) -> float:
    return sum(max(moment.delay, moment.thought) for moment in stretch)


def _longest(name: str, stretches: list[list[Moment]], target: float) -> Figure:
    worst = max(stretches, key=_seconds)
    detail = (
        f"delays {sum(moment.delay for moment in worst):.1f}, "
        f"thinking {sum(moment.thought for moment in worst):.1f}, {len(worst)} beats; "
        f"median of {len(stretches)}: {median(map(_seconds, stretches)):.1f}"
    )
    return Figure(name, _seconds(worst), "s", target, detail=detail)


def measure(games: list[str]) -> Iterator[Figure]:
    for name in games:
        game = list(moments(name, "normal"))
        if steps := list(runs(game)):
            yield _longest("a run of automatic steps", steps, 4).of(name)
        else:  # nothing but turns lies between a person's turns
            yield _longest("the others' turns", list(_turns_of_the_others(game)), 10).of(name)
        presses = sum(each.wait is Wait.COUNT and each.status is Status.CONTINUE for each in game)
        yield Figure("presses in the final count", presses, "", 1).of(name)
