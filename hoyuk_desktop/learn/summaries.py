"""Sums up the moves of a turn, for the review."""

from collections.abc import Sequence
from itertools import takewhile

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.overview import TurnSummary
from hoyuk_desktop.core.engine.events import Event, Pause
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import PlayedMove
from hoyuk_desktop.core.engine.turns import own_events


def summary_of(
    game: AnyGame, steps: Sequence[PlayedMove], seat: Seat, viewer: Seat | None
) -> TurnSummary | None:
    """The game's own summary of what a seat did in some moves."""
    events = [event.seen_by(viewer) for step in steps for event in _doings(step)]
    return game.presenter.summary(game.rules.view(steps[-1].state, viewer), seat, events)


def _doings(step: PlayedMove) -> list[Event]:
    """A move's own events, even where an automatic step follows them in the same beat."""
    certain = takewhile(lambda event: not (event.reveals or isinstance(event, Pause)), step.events)
    return [*own_events(step)] or [*certain]
