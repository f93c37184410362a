"""Records as JSON-ready data and as CSV. Those that are struck out are left out."""

import csv
import io
from collections.abc import Iterable
from datetime import UTC, datetime

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.text import Translator

from .record import Record

_COUNTS = ("seconds", "hints", "undone_reveals")
_FLAGS = ("resigned", "changed_hands")
_COLUMNS = (
    *("record", "ended", "game", "options", "branch", "stopped"),
    *("seat", "name", "computer", "side", "score", "place", "won", *_COUNTS, *_FLAGS),
)
#: What a spreadsheet takes for the start of a formula, in either width.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def local_time(record: Record) -> datetime:
    return datetime.fromtimestamp(record.ended, UTC).astimezone()


def records_data(records: Iterable[Record], tr: Translator) -> list[Data]:
    return [
        {
            "game": record.game,
            "ended": local_time(record).isoformat(timespec="seconds"),
            "options": record.options,
            "names": _names(record, tr),
            "computers": [seat.bot or None for seat in record.seats],
            "scores": [seat.score for seat in record.seats],
            "winners": record.winners,
            "places": [seat.place for seat in record.seats],
            **{key: [getattr(seat, key) for seat in record.seats] for key in _COUNTS},
            **{
                key: [index for index, seat in enumerate(record.seats) if getattr(seat, key)]
                for key in _FLAGS
            },
            "branch": bool(record.is_branch),
            "stopped": bool(record.is_stopped),
        }
        for record in records
        if not record.is_struck
    ]


def records_csv(records: Iterable[Record], tr: Translator) -> bytes:
    """One row a seat, in UTF-8 with the byte order mark that Excel needs."""
    text = io.StringIO()
    # Every text is quoted, or a reader that splits at semicolons could find a formula in a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    for number, record in enumerate((each for each in records if not each.is_struck), 1):
        options = record.options
        sides = options.pop(record.box.sides_key)
        game = (
            number,
            f"{local_time(record):%Y-%m-%d %H:%M:%S}",
            record.game,
            " ".join(f"{key}={value}" for key, value in options.items()),
            int(record.is_branch),
            int(record.is_stopped),
        )
        for index, (seat, name) in enumerate(zip(record.seats, _names(record, tr), strict=True)):
            figures = (int(getattr(seat, key)) for key in _COLUMNS[_COLUMNS.index("score") :])
            writer.writerow((*game, index, _as_text(name), seat.bot, sides[index], *figures))
    return text.getvalue().encode("utf-8-sig")


def _names(record: Record, tr: Translator) -> list[str]:
    """Typed names are given untouched, without the marks that a sentence puts round some."""
    return [seat.name or tr(name) for seat, name in zip(record.seats, record.names, strict=True)]


def _as_text(name: str) -> str:
    return f"'{name}" if name.lstrip().startswith(_FORMULA_STARTS) else name
