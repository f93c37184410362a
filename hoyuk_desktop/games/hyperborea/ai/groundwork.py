"""The smaller gains of a plan, which are told when it has none in points, warriors or cubes."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.contrasts import Contrast
from hoyuk_desktop.core.kit.hexes import ORIGIN

from ..rules.model.effects import Effect
from ..rules.model.state import Realm, State
from ..table.art import art
from ..table.phrases import colour_name
from ..terms import COLOURS, GHOST, TWO_CUBES, Ask, Colour


def groundwork(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    """Yields what one outcome prepares for a seat, against the other."""
    count, instead = _unspent(one, seat), _unspent(other, seat)
    unspent = Message("edge-unspent", count=count, instead=instead)
    yield Contrast(unspent, art("then"), 0.2, Message("matter-unspent"))
    for rival in one.in_order(seat)[1:]:
        count, instead = one.on_map(rival), other.on_map(rival)
        army = Message("edge-rival-warriors", who=Who(rival), count=count, instead=instead)
        yield Contrast(army, art("attack"), -0.2, Message("matter-points", source="trophies"))
    if one.last_seat is None:
        yield from _warriors(one, other, seat)
        yield from _savings(one.realms[seat], other.realms[seat])


def _unspent(state: State, seat: Seat) -> int:
    return sum(state.pool.values()) + len(state.choices) if state.turn == seat else 0


def _warriors(one: State, other: State, seat: Seat) -> Iterator[Contrast]:
    ends, matter = (one, other), Message("matter-next-turn")
    count, instead = (_free(state, seat) for state in ends)
    yield Contrast(Message("edge-free", count=count, instead=instead), art("lock"), 0.3, matter)
    count, instead = (_open_sites(state, seat) for state in ends)
    yield Contrast(Message("edge-sites", count=count, instead=instead), art("city"), 0.15, matter)
    count, instead = (_ghosts_near(state, seat) for state in ends)
    yield Contrast(Message("edge-prey", count=count, instead=instead), art("ghost"), 0.12, matter)
    if one.on_map(seat) == other.on_map(seat):
        count, instead = (_steps_to_centre(state, seat) for state in ends)
        way = Message("edge-inwards", count=count, instead=instead)
        yield Contrast(way, art("move"), -0.1, Message("matter-points", source="territory"))


def _free(state: State, seat: Seat) -> int:
    """The warriors that will be outside any site next turn. A reset frees them all."""
    resets = state.turn == seat and state.ask is not Ask.RESET and not state.realms[seat].bag
    return state.on_map(seat) if resets else sum(state.warriors[seat])


def _open_sites(state: State, seat: Seat) -> int:
    """The vacant cities, and the ruins that hold a token, on the hexes of a seat's warriors."""
    return sum(
        state.occupants[site] is None and (isinstance(kind, Effect) or bool(state.piles[site]))
        for place, count in enumerate(state.presence(seat))
        if count
        for site, kind in state.sites(place)
    )


def _ghosts_near(state: State, seat: Seat) -> int:
    return sum(state.present(GHOST, at) for at, count in enumerate(state.presence(seat)) if count)


def _steps_to_centre(state: State, seat: Seat) -> int:
    cells = state.config.map.cells
    return sum(n * cells[at].distance(ORIGIN) for at, n in enumerate(state.presence(seat)) if n)


def _savings(one: Realm, other: Realm) -> Iterator[Contrast]:
    """What is kept for a better moment, and the waste that is avoided."""
    for colour, level, instead in zip(COLOURS, one.markers, other.markers, strict=True):
        if instead < level < TWO_CUBES and one.cubes().count(colour) < other.cubes().count(colour):
            name = colour_name(colour)
            kept = Message("edge-saved", colour=name, count=level, instead=instead, top=TWO_CUBES)
            yield Contrast(kept, art(f"marker-{colour}"), 0.05, Message("matter-markers"))
    count, instead = (realm.cubes().count(Colour.GREY) for realm in (one, other))
    waste = Message("edge-waste", count=count, instead=instead)
    yield Contrast(waste, art("cube-grey"), -0.2, Message("matter-bag"))
    if one.tile == other.tile:
        uses = Message("edge-uses", count=one.uses, instead=other.uses)
        yield Contrast(uses, art("crystal"), 0.2, Message("matter-next-turn"))
