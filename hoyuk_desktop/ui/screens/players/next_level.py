"""The line of the results that proposes the next level, once a computer is beaten."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from hoyuk_desktop.core.engine.match import Match, computer_name, face_of
from hoyuk_desktop.storage.records.career import level_above, level_beaten
from hoyuk_desktop.storage.records.record import record_of
from hoyuk_desktop.ui.kit.controls import Picture, button, column, framed, label, row
from hoyuk_desktop.ui.kit.style import UiStyle


def next_level_offer(style: UiStyle, match: Match, play: Callable[[str], object]) -> QFrame | None:
    """None unless a person has beaten a level below the strongest. `play` gets the next one."""
    record, tr = record_of(match, 0, match.is_stopped), style.tr
    beaten = next(filter(None, (level_beaten(record, seat) for seat in record.seats)), "")
    if not (level := level_above(beaten)):
        return None
    name = computer_name(level)
    about = tr("level-beaten", name=computer_name(beaten), level=tr("level-name", level=level))
    go = button(style, tr("play-level", name=name), partial(play, level))
    go.setAccessibleDescription(about)
    offer = column(style, None, label(about), go, None, gap=4)
    return framed(row(style, Picture(style, face_of(level), 56), offer, margin=8))
