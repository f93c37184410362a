"""The development tracks: steps move a marker up, and a high one is exchanged for cubes."""

from hoyuk_desktop.core.data.messages import Refusal, Words
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import replaced

from ..terms import COLOURS, ONE_CUBE, TWO_CUBES, Colour
from .effects import bag
from .model.effects import Gain
from .model.events import MarkerMoved
from .model.state import State

#: The levels that each kind of step gains.
STEPS = {Gain.STEP: 1, Gain.TRIPLE: 3}
PIECES = (*STEPS, "marker")


def cubes_at(level: int) -> int:
    """Returns the cubes that a marker at this level is exchanged for."""
    return (level >= ONE_CUBE) + (level >= TWO_CUBES)


def moves(state: State) -> list[str]:
    tracks = list(zip(COLOURS, state.realm.markers, strict=True))
    usable = [gain for gain in STEPS if gain in state.pool]
    steps = [f"{g} track-{colour}" for g in usable for colour, level in tracks if level < TWO_CUBES]
    return steps + [f"marker-{colour} bag" for colour, level in tracks if level >= ONE_CUBE]


def explain(state: State, words: Words) -> Refusal | None:
    levels = dict(zip(COLOURS, state.realm.markers, strict=True))
    if words[0] in STEPS:
        named = [colour for colour in COLOURS if words[1:2] in ((), (f"track-{colour}",))]
        if not named:
            return Refusal("step-goes-on-track")
        return Refusal("track-is-full") if levels[named[0]] == TWO_CUBES else None
    colour = words[0].removeprefix("marker-")
    if colour not in COLOURS:
        return None
    if (level := levels[Colour(colour)]) < ONE_CUBE:
        return Refusal("marker-too-low", level=level)
    return None if words[1] == "bag" else Refusal("marker-goes-to-bag")


def play(state: State, words: list[str], events: list[Event]) -> None:
    seat, markers = state.turn, state.realm.markers
    colour = Colour(words[words[0] in STEPS].partition("-")[2])
    track = COLOURS.index(colour)
    if words[0] in STEPS:
        state.spend(Gain(words[0]))
        reached = markers[track] + STEPS[Gain(words[0])]
        level = min(reached, TWO_CUBES)
        events.append(MarkerMoved(seat, colour, level, reached - level, Gain(words[0])))
    else:
        level = 0
        bag.generate(state, seat, colour, cubes_at(markers[track]), events)
    state.change(seat, markers=replaced(markers, track, level))
