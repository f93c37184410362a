"""Each seat's score if the game ended now, and how near the end is."""

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.overview import Projection, ScorePart
from hoyuk_desktop.core.display.reports import Ending
from hoyuk_desktop.core.kit.grid import Cells

from ..rules.model.events import FinalCount
from ..rules.model.state import State
from ..rules.scoring import by_seat, final_counts, scores, source_of, tie_rank
from ..terms import Piece, Stage


def projections(view: State) -> tuple[Projection, ...]:
    sets, counts = scores(view)[0], tuple(final_counts(view))
    return tuple(
        Projection(
            (
                ScorePart(sets.label, sets.icon, points),
                *(_score_part(view, count, seat) for count in counts),
            ),
            tie_break=Message("tie-by-storeys", count=tie_rank(view, seat)[0]),
        )
        for seat, points in enumerate(view.points)
    )


def _score_part(view: State, count: FinalCount, seat: Seat) -> ScorePart:
    if count.aspect:
        cells: Cells = sum(prize.cells for prize in count.prizes if prize.seat == seat)
        places = view.village.grid.names(cells)
    else:
        places = tuple(f"panel-{seat}-card-{card}" for card in dict.fromkeys(view.hands[seat]))
    return ScorePart(*source_of(count), by_seat(view, count.prizes)[seat], places)


def ending(view: State) -> Ending | None:
    if view.stage is Stage.OVER:
        return None
    if view.last_round:
        return Ending(Message("ending-now"), Message("ending-now-rule"), 1)
    left = [view.in_supply(seat, Piece.HOUSE) for seat in range(len(view.hands))]
    fewest = min(left)
    nearest = tuple(Who(seat) for seat, count in enumerate(left) if count == fewest)
    return Ending(
        Message("ending-houses", count=fewest),
        Message("ending-houses-rule", who=nearest, count=fewest),
        1 - fewest / view.config.houses,
    )
