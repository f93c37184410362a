"""How long the review of a four-player game takes, shared between its two processes."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from time import perf_counter

import hoyuk_desktop as hd
from hoyuk_desktop.learn.review.analysis import analyse
from hoyuk_desktop.learn.review.workers import Workers

from .figures import Figure
from .tables import fullest


def measure(games: Sequence[str]) -> Iterator[Figure]:
    for game in games:
        options = fullest(game)
        options["players"] = 4
        match = hd.new_match(game, seed=1, **options)
        while not match.is_over:
            match.play(hd.suggest(match, "easy", seed=len(match._match.played)))
        started = perf_counter()
        with closing(Workers()) as workers:
            times = [perf_counter() - started for _ in analyse(match._match, workers.map)]
        yield Figure("a review's first result", times[0], "s", 2).of(game)
        yield Figure("the whole review", times[-1], "s", 30).of(game)
