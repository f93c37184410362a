"""What the soaks share: their arguments, and a tally that names the seed of each failure."""

import argparse
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from hoyuk_desktop.games import BOXES


class Asked(NamedTuple):
    """A soak's arguments."""

    games: list[str]
    seeds: range


def ask(about: str | None, count: int, counted: str) -> Asked:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--count", type=int, default=count, help=f"{counted} (default: {count})")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--game", choices=BOXES, action="append", help="default: all")
    given = parser.parse_args()
    return Asked(given.game or list(BOXES), range(given.seed, given.seed + given.count))


class Tally:
    """Counts trials and failures."""

    def __init__(self) -> None:
        self.failures = 0
        self._places: set[str] = set()

    @contextmanager
    def trying(self, name: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.fail(name, error)

    def fail(self, name: str, error: BaseException) -> None:
        """Records a failure. A traceback is printed once for each place in the code."""
        self.failures += 1
        print(f"FAILED {name}: {error!r:.200}", flush=True)
        place = "".join(traceback.format_tb(error.__traceback__)[-2:])
        if place not in self._places:
            self._places.add(place)
            traceback.print_exception(error, limit=-4)

    def status(self) -> int:
        print(f"{self.failures} failures")
        return 1 if self.failures else 0
