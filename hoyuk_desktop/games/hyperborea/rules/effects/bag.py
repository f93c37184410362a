"""Where a player's cubes are: the bag, and the places in sight."""

from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.records import replaced, without

from ...terms import Colour
from ..model.effects import Line
from ..model.events import CubesDrawn, CubesGenerated, ReturnedToBag
from ..model.state import Cubes, Realm, State


class Cube(NamedTuple):
    """A cube outside the bag: on a slot of a line, or else in the hand or among the unused."""

    colour: Colour
    line: Line | None = None
    slot: int = 0
    unused: bool = False

    @property
    def word(self) -> str:
        if self.line:
            return f"cube-{self.line.slot_word(self.slot)}"
        return f"unused-{self.colour}" if self.unused else f"cube-{self.colour}"


def with_cubes(cubes: Cubes, *more: Colour) -> Cubes:
    """Returns these cubes and some more, sorted."""
    return tuple(sorted((*cubes, *more)))


def on_lines(realm: Realm) -> list[Cube]:
    return [
        Cube(colour, line, slot)
        for line in realm.lines
        for slot, colour in enumerate(realm.placed.get(line.id, ()))
        if colour
    ]


def in_sight(realm: Realm) -> dict[str, Cube]:
    """Returns the cubes outside the bag, by word."""
    unused = (Cube(colour, unused=True) for colour in realm.unused)
    return {cube.word: cube for cube in (*map(Cube, realm.hand), *unused, *on_lines(realm))}


def put(state: State, seat: Seat, line: Line, slot: int, colour: Colour | None) -> None:
    """Sets the cube on a slot, or empties it."""
    realm = state.realms[seat]
    placed = {**realm.placed, line.id: replaced(realm.slots(line), slot, colour)}
    state.change(seat, placed={name: slots for name, slots in placed.items() if any(slots)})


def take(state: State, seat: Seat, cube: Cube, leaving: Colour | None = None) -> None:
    """Take a cube away, and perhaps leave another in its place."""
    realm, new = state.realms[seat], filter(None, [leaving])
    if cube.line:
        put(state, seat, cube.line, cube.slot, leaving)
    elif cube.unused:
        state.change(seat, unused=with_cubes(without(realm.unused, cube.colour), *new))
    else:
        state.change(seat, hand=with_cubes(without(realm.hand, cube.colour), *new))


def put_back(state: State, seat: Seat, cube: Cube, events: list[Event]) -> None:
    """Returns a cube to the bag."""
    take(state, seat, cube)
    state.change(seat, bag=with_cubes(state.realms[seat].bag, cube.colour))
    events.append(ReturnedToBag(seat, cube.colour, cube.word))


def draw(state: State, seat: Seat, count: int, events: list[Event]) -> None:
    realm = state.realms[seat]
    rng, bag = Rng(realm.rng_state), list(realm.bag)
    drawn = [bag.pop(rng.below(len(bag))) for _ in range(min(count, len(bag)))]
    state.change(seat, bag=tuple(bag), hand=with_cubes(realm.hand, *drawn), rng_state=rng.state)
    if drawn:
        events.append(CubesDrawn(seat, tuple(drawn)))


def generate(state: State, seat: Seat, colour: Colour, count: int, events: list[Event]) -> None:
    """Adds new cubes to the bag, as far as the supply allows."""
    count = min(count, state.cubes_left(colour))
    state.change(seat, bag=with_cubes(state.realms[seat].bag, *[colour] * count))
    events.append(CubesGenerated(seat, colour, count))
