"""How near the end is: the objective that somebody is nearest to meeting."""

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import Ending

from ..rules.effects import objectives
from ..rules.model.state import State
from ..terms import Objective


def nearest(view: State, objective: Objective) -> tuple[Seat, int, int]:
    """Returns the seat nearest to an objective, how far it has come, and how far it must."""
    everyone = ((seat, *objectives.progress(view, seat, objective)) for seat in view.seats)
    return max(everyone, key=lambda each: each[1] / each[2])


def ending(view: State) -> Ending | None:
    if view.is_over:
        return None
    if view.last_seat is not None:
        left = view.in_order(view.turn)[: (view.last_seat - view.turn) % len(view.seats) or None]
        detail = Message("ending-last-detail", who=tuple(map(Who, left)))
        return Ending(Message("ending-last", count=len(left)), detail, 1)
    met, length = objectives.met(view), view.config.length
    races = {objective: nearest(view, objective) for objective in Objective if objective not in met}
    shares = {objective: min(1, come / goal) for objective, (_, come, goal) in races.items()}
    deciding = sorted(shares, key=shares.__getitem__, reverse=True)[: max(1, length - len(met))]
    if not deciding:
        return None
    seat, come, goal = races[deciding[0]]
    missing = _missing(deciding[0], max(1, goal - come))
    brief = Message("ending-brief", count=len(deciding), missing=missing)
    gems = view.config.gems_to_end
    detail = Message("ending-detail", count=length, gems=gems, who=Who(seat), missing=missing)
    return Ending(
        brief, detail, min(1, (len(met) + sum(map(shares.__getitem__, deciding))) / length)
    )


def _missing(objective: Objective, count: int) -> Message:
    if objective is Objective.TECHNOLOGIES:
        return Message("cards-count", count=count)
    if objective is Objective.GEMS:
        return Message("gain-gem", count=count)
    return Message("gain-warrior", count=count)
