"""Cubes on lines, and the effects that move cubes about: draw, refresh and conversion."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Refusal, Words
from hoyuk_desktop.core.engine.events import Event

from ..terms import COLOURS, CUBES, Colour, Trait
from . import loops
from .effects import bag, interpreter
from .model.effects import Gain, Line, Mode
from .model.events import CubeConverted, CubePlaced
from .model.state import Realm, State

PIECES = ("cube", "unused", Gain.DRAW, Gain.REFRESH, Gain.CONVERT)


def fits(realm: Realm, cube: Colour, slot: Colour) -> bool:
    """Returns whether a cube may go on a slot of this colour."""
    if cube is not Colour.GREY:
        return slot is cube or slot is Colour.ANY
    return slot is cube or (slot is Colour.ORANGE and realm.tile.trait is Trait.GREY_AS_ORANGE)


def is_closed(realm: Realm, line: Line) -> bool:
    """Returns whether the line's twin holds a cube, which bars this one."""
    return line.twin in realm.placed


def can_complete(realm: Realm, line: Line) -> bool:
    """Whether the cubes in hand could fill its empty slots."""
    left = list(realm.hand)
    empty = [slot for slot, cube in zip(line.slots, realm.slots(line), strict=True) if not cube]
    for slot in sorted(empty, key=lambda each: each is Colour.ANY):
        cube = next((cube for cube in left if fits(realm, cube, slot)), None)
        if cube is None:
            return False
        left.remove(cube)
    return bool(empty) and not is_closed(realm, line)


def _is_about_to_fire(realm: Realm, line: Line) -> bool:
    return line.mode is Mode.GAIN and realm.slots(line).count(None) == 1


def _would_loop(state: State, line: Line) -> bool:
    """Whether one more cube would fire it in a loop."""
    return loops.is_looping(state, line.id) and _is_about_to_fire(state.realm, line)


def _open_slots(state: State) -> Iterator[tuple[str, Colour]]:
    realm = state.realm
    for line in realm.lines:
        if not is_closed(realm, line) and not _would_loop(state, line):
            for index, cube in enumerate(realm.slots(line)):
                if not cube:
                    yield line.slot_word(index), line.slots[index]


def slot_named(realm: Realm, word: str) -> tuple[Line, int] | None:
    """Returns the line and the index of the slot that a word names."""
    slots = ((line, index) for line in realm.lines for index in range(len(line.slots)))
    return next((slot for slot in slots if slot[0].slot_word(slot[1]) == word), None)


def placements(state: State) -> list[str]:
    """Returns the moves that put a cube from the hand on a slot."""
    realm = state.realm
    slots = list(_open_slots(state)) if realm.hand else []
    return [
        f"cube-{cube} {word}"
        for cube in dict.fromkeys(realm.hand)
        for word, slot in slots
        if fits(realm, cube, slot)
    ]


def moves(state: State) -> list[str]:
    realm, found = state.realm, placements(state)
    if Gain.DRAW in state.pool and realm.bag:
        found.append("draw")
    if Gain.REFRESH in state.pool:
        found += [f"refresh {word}" for word in bag.in_sight(realm)]
    if Gain.CONVERT in state.pool:
        left = [colour for colour in COLOURS if state.cubes_left(colour) > 0]
        cubes = [(w, cube) for w, cube in bag.in_sight(realm).items() if cube.colour in COLOURS]
        found += [f"convert {w} {new}" for w, cube in cubes for new in left if new != cube.colour]
    return found


def explain(state: State, words: Words) -> Refusal | None:
    realm, piece = state.realm, words[0]
    if piece == Gain.DRAW:
        return None if realm.bag else Refusal("bag-is-empty")
    if piece in (Gain.REFRESH, Gain.CONVERT):
        cube = bag.in_sight(realm).get(words[1]) if words[1:] else None
        if not cube:
            return Refusal("choose-a-cube")
        if piece == Gain.CONVERT and cube.colour is Colour.GREY:
            return Refusal("grey-is-not-converted")
        if piece == Gain.CONVERT and words[2:3] and words[2] in COLOURS:
            same = words[2] == cube.colour
            return Refusal("convert-to-another") if same else Refusal("no-cube-left")
        return None
    cube = bag.in_sight(realm).get(piece)
    if not cube:
        return Refusal("cube-not-in-hand") if piece.removeprefix("cube-") in CUBES else None
    if cube.line or cube.unused:
        return Refusal("cube-stays")
    if len(words) == 1:
        return Refusal("no-slot-takes-it", colour=cube.colour)
    slot = slot_named(realm, words[1])
    return _why_not_there(state, cube.colour, *slot) if slot else Refusal("cube-goes-on-slot")


def _why_not_there(state: State, cube: Colour, line: Line, index: int) -> Refusal | None:
    realm = state.realm
    if realm.slots(line)[index]:
        return Refusal("slot-is-taken")
    if is_closed(realm, line):
        rivals = (
            each.word for each in bag.on_lines(realm) if each.line and each.line.id == line.twin
        )
        return Refusal("twin-is-begun").with_culprits(tuple(rivals))
    if not fits(realm, cube, line.slots[index]):
        return Refusal("slot-wants", colour=line.slots[index])
    return Refusal("endless-loop") if _would_loop(state, line) else None


def play(state: State, words: list[str], events: list[Event]) -> None:
    seat, piece = state.turn, words[0]
    if piece not in PIECES:
        _place(state, Colour(piece.removeprefix("cube-")), words[1], events)
        return
    state.spend(Gain(piece))
    if piece == Gain.DRAW:
        bag.draw(state, seat, 1, events)
        return
    cube = bag.in_sight(state.realm)[words[1]]
    if piece == Gain.REFRESH:
        bag.put_back(state, seat, cube, events)
    else:
        bag.take(state, seat, cube, leaving=Colour(words[2]))
        events.append(CubeConverted(seat, cube.colour, Colour(words[2])))


def _place(state: State, colour: Colour, word: str, events: list[Event]) -> None:
    seat, slot = state.turn, slot_named(state.realm, word)
    assert slot
    line, index = slot
    if fires := _is_about_to_fire(state.realm, line):
        loops.note_use(state, line.id)
    bag.take(state, seat, bag.Cube(colour))
    bag.put(state, seat, line, index, colour)
    missing = state.realm.slots(line).count(None)
    events.append(CubePlaced(seat, colour, line, word, missing))
    if fires:
        interpreter.trigger(state, seat, line.effect)
