"""Each seat's banked and projected score, and who leads, from a view alone."""

from typing import Any, NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.overview import Projection, ScorePart
from hoyuk_desktop.core.kit.standings import best

from .game import AnyGame
from .match import Match


class Standing(NamedTuple):
    """One seat's line of the scoreboard."""

    banked: int
    projection: Projection
    leads: bool
    #: The seat's name and score, with both figures where they differ.
    sentence: Message


def scoreboard(game: AnyGame, view: Any, is_mid_move: bool = False) -> tuple[Standing, ...]:
    """Returns each seat's standing. The final count shows only what it has counted so far."""
    rules, sources = game.rules, game.rules.scores(view)
    seats, is_over = range(rules.seat_count(view)), rules.to_act(view) is None
    is_counting = is_over and is_mid_move
    projections = () if is_counting else game.presenter.projections(view)
    projections = projections or tuple(
        Projection(tuple(ScorePart(s.label, s.icon, s.points[seat]) for s in sources))
        for seat in seats
    )
    totals = [projection.total for projection in projections]
    if is_over:
        leaders = [] if is_counting else rules.winners(view)
    else:
        leaders = _leaders(game, view, totals)

    def standing(seat: Seat, projection: Projection) -> Standing:
        who, banked = Who(seat), sum(source.points[seat] for source in sources)
        if projection.total == banked:
            sentence = game.box.standing(who, banked)
        else:
            sentence = Message("standing-projected", who=who, count=projection.total, banked=banked)
        if not projection.total or totals.count(projection.total) == 1:
            projection = projection._replace(tie_break=None)
        return Standing(banked, projection, seat in leaders, sentence)

    return tuple(map(standing, seats, projections))


def verdict(match: Match) -> Message:
    """Who has won a finished game. It names nobody whose stand-in did it."""
    who = tuple(map(Who, match.winners))
    return Message("winners", who=who, count=len(who)) if who else Message("stand-in-has-won")


def ranking(match: Match) -> list[Seat]:
    """The seats of a finished game from first to last, with ties broken as its rules do."""
    rules, end = match.game.rules, match.state
    totals = rules.totals(end)
    return sorted(
        range(len(totals)), key=lambda seat: (totals[seat], rules.tie_rank(end, seat)), reverse=True
    )


def _leaders(game: AnyGame, view: Any, totals: list[int]) -> list[Seat]:
    """Who would win now. Nobody leads while all scores are level."""
    tied = best(totals)
    if len(tied) == len(totals):
        return []
    ranks = [game.rules.tie_rank(view, seat) for seat in tied] if len(tied) > 1 else [None]
    return tied if None in ranks else [tied[index] for index in best(ranks)]
