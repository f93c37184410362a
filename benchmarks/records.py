"""The players' sheet with thousands of records. Run as a process of its own."""

import json
from collections.abc import Iterator, Sequence
from random import Random
from time import process_time

from PySide6.QtWidgets import QListWidget

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.engine.match import BOT_LEVELS
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.storage.disk.folders import records_file
from hoyuk_desktop.storage.records.book import RecordBook
from hoyuk_desktop.storage.records.record import Record, SeatResult
from hoyuk_desktop.ui.shell.navigator import Navigator

from .driving import drive, until_drawn, wait
from .figures import Figure
from .processes import figures_from, new_user, saves_folder

_MANY = 5000
_NAMES = ("Zoé", "Tom", "Inès", "Maya", "Noé")


def made_up(count: int, games: Sequence[str] = tuple(BOXES)) -> list[Record]:
    """Records of games of 2 to 4 seats, among five people and the computer's levels."""
    rng, records = Random(1), []
    seats = [*((name, "") for name in _NAMES), *(("", level) for level in BOT_LEVELS)]
    for number in range(count):
        box, table = BOXES[rng.choice(games)], rng.sample(seats, rng.randint(2, 4))
        scores = [rng.randint(20, 90) for _ in table]
        places = [1 + sum(other > score for other in scores) for score in scores]
        results = tuple(
            SeatResult(
                None,
                name,
                bot,
                score,
                place,
                won=place == 1,
                resigned=False,
                changed_hands=False,
                seconds=rng.randint(20, 1500),
                hints=int(not bot and rng.random() < 0.1),
                undone_reveals=0,
            )
            for (name, bot), score, place in zip(table, scores, places, strict=True)
        )
        options = json.dumps(box.read_options(Field({}), len(table)))
        ended = 1_700_000_000 + 9000 * number
        records.append(
            Record(str(number), "", box.id, ended, options, False, False, False, results)
        )
    return records


def _opening(navigator: Navigator) -> Iterator[Figure]:
    wait(2)
    started, taken = process_time(), until_drawn(navigator.show_players)
    yield Figure(f"{_MANY} records open", taken, "ms", 200, detail=_processor_time(started))
    assert navigator.window.sheet
    (players,) = navigator.window.sheet.findChildren(QListWidget)
    started, taken = process_time(), until_drawn(players.setCurrentRow, 1)
    yield Figure("a player's page among them", taken, "ms", 200, detail=_processor_time(started))


def _processor_time(started: float) -> str:
    return f"{1000 * (process_time() - started):.0f} ms of processor time"


def measure(games: Sequence[str]) -> Iterator[Figure]:
    with new_user() as user:
        RecordBook(records_file(saves_folder(user))).add(made_up(_MANY, games))
        yield from figures_from(__name__, user)


if __name__ == "__main__":
    drive(_opening)
