"""The smaller gains of a plan, which are told when it has none in members, food or cards."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.contrasts import Contrast
from hoyuk_desktop.core.kit.grid import each

from ..rules import spreading
from ..rules.model.state import State
from ..table.art import art, food_art
from ..terms import FOODS, Stage
from .contrasts import best_catch, crossings


def groundwork(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """Yields what one outcome prepares for a seat, against the other."""
    if other.stage is Stage.TILE:
        count, instead = crossings(one), crossings(other)
        ways = Message("edge-crossings", count=count, instead=instead)
        yield Contrast(ways, art("tile"), 0.05, Message("matter-land"))
        return
    yield from _room(one, other, seat)
    if not (one.last_round and one.stage is Stage.SPREAD):
        count, instead = _areas_near(one, seat), _areas_near(other, seat)
        near = Message("edge-areas-near", count=count, instead=instead)
        yield Contrast(near, art("hunt"), 0.08, Message("matter-areas"))
        for rival in (clan for clan in one.seats if clan != seat):
            count, instead = best_catch(one, rival), best_catch(other, rival)
            catch = Message("edge-rival-hunt", who=Who(rival), count=count, instead=instead)
            yield Contrast(catch, food_art(None), -0.2, Message("matter-stocks"))


def _room(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    for clan in one.seats:
        count, instead = _cheap_spaces(one, clan), _cheap_spaces(other, clan)
        if clan != seat:
            room = Message("edge-rival-room", who=Who(clan), count=count, instead=instead)
            yield Contrast(room, art("crowd"), -0.06, Message("matter-room"))
        elif not one.last_round:
            room = Message("edge-room", count=count, instead=instead)
            yield Contrast(room, art("clan"), 0.1, Message("matter-room"))


def _cheap_spaces(state: State, clan: Seat) -> int:
    """The spaces beside a clan that cost nothing extra for a mountain or a crowd."""
    own = state.members[clan]
    beside = each(state.land.beside(own) & ~own)
    return sum(not any(spreading.surcharges(state, clan, space)) for space in beside)


def _areas_near(state: State, seat: Seat) -> int:
    """The hunting areas that a clan reaches, or would with one more member."""
    own = state.members[seat]
    return sum(state.land.areas_reached(own | state.land.beside(own), food) for food in FOODS)
