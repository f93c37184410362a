"""Sums up the moves of a turn, for the review."""

from collections.abc import Sequence

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.overview import TurnSummary
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.engine.match import Match, PlayedMove
from hoyuk_desktop.core.engine.turns import own_events

from .review.results import Review, Turn


def with_deeds(match: Match, review: Review) -> Review:
    """A review in which the trifles are told from the deeds, for choosing its highlights."""
    return review._replace(turns=tuple(_classed(match, turn) for turn in review.turns))


def _classed(match: Match, turn: Turn) -> Turn:
    game, steps = match.game, match.played[turn.moves.start : turn.moves.stop]
    own = summary_of(game, steps, turn.seat, None)
    if not (own and own.is_minor):
        return turn._replace(is_idle=own is None or own.is_pass)
    summaries = (summary_of(game, steps, seat, None) for seat in range(len(match.players)))
    rival = next((each.seat for each in summaries if each and not each.is_minor), None)
    return turn._replace(is_trifle=rival is None, rival=rival, is_idle=True)


def summary_of(
    game: AnyGame, steps: Sequence[PlayedMove], seat: Seat, viewer: Seat | None
) -> TurnSummary | None:
    """The game's own summary of what a seat did in some moves."""
    events = [event.seen_by(viewer) for step in steps for event in own_events(step)]
    return game.presenter.summary(game.rules.view(steps[-1].state, viewer), seat, events)
