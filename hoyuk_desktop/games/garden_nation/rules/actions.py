"""An action in the crane's territory, as moves."""

from collections.abc import Callable, Sequence

from hoyuk_desktop.core.data.messages import Refusal, Words, not_a_move, unfinished
from hoyuk_desktop.core.engine.events import Event

from ..terms import COLOURS, Ploy, Terrain
from . import building, ploys, projects, turns
from .model.events import CraneSent, Passed
from .model.garden import AREA_OF_WORD, AREA_WORDS, AREAS_OF, TERRITORY_OF_WORD, Area, territory_of
from .model.state import State

#: The pieces that go on an area, with the rule of each.
AREA_RULES: dict[str, Callable[[State, Area], Refusal | None]] = {
    "floor": building.why_not_build,
    "abandon": building.why_not_abandon,
    "invade": building.why_not_invade,
    "transfer": ploys.why_not_unroof,
}
_PLOYS = ("invade", "transfer")


def _in_reach(state: State) -> Sequence[Area]:
    return range(len(AREA_WORDS)) if state.crane is None else AREAS_OF[state.crane]


def open_areas(state: State, piece: str) -> list[Area]:
    """Returns the areas within the crane's reach on which an action is legal."""
    if piece in _PLOYS and ploys.why_no_ploy(state):
        return []
    why_not = AREA_RULES[piece]
    return [area for area in _in_reach(state) if not why_not(state, area)]


def _final_word_choices(state: State, piece: str, area: Area) -> Sequence[str]:
    """What is left to choose, if anything: a bramble's token, or where a roof goes."""
    if piece == "transfer":
        return [AREA_WORDS[target] for target in ploys.roof_targets(state, area)]
    return building.tokens(state) if state.terrains[area] is Terrain.BRAMBLE else ()


def moves(state: State) -> list[str]:
    found: list[str] = []
    for piece in AREA_RULES:
        for area in open_areas(state, piece):
            move = f"{piece} {AREA_WORDS[area]}"
            found += [f"{move} {word}" for word in _final_word_choices(state, piece, area)] or [
                move
            ]
    found += [f"crane t{territory}" for territory in ploys.crane_targets(state)]
    return [*found, "pass"] if ploys.may_pass(state) else found


def refusal(state: State, words: Words) -> Refusal | None:
    piece, place = words[0], words[1:]
    if words == ("pass",):
        return None if ploys.may_pass(state) else Refusal("must-act")
    if piece == "crane":
        return _why_not_crane(state, place)
    if piece not in AREA_RULES:
        return not_a_move()
    if piece in _PLOYS and (no_ploy := ploys.why_no_ploy(state)):
        return no_ploy
    if not place:
        return unfinished() if open_areas(state, piece) else _why_nowhere(state, piece)
    area = AREA_OF_WORD.get(place[0])
    territory = TERRITORY_OF_WORD.get(place[0]) if area is None else territory_of(area)
    if state.crane and territory not in (None, state.crane):
        return Refusal("crane-elsewhere", territory=state.crane).with_culprits(("crane",))
    if area is None:
        return Refusal("goes-on-area")
    return AREA_RULES[piece](state, area) or _why_not_final_word(state, piece, area, place[1:])


def _why_nowhere(state: State, piece: str) -> Refusal:
    if piece == "floor" and not state.floors[state.turn]:
        return Refusal("no-floor-left")
    return Refusal("nowhere-here", piece=piece)


def _why_not_final_word(state: State, piece: str, area: Area, rest: Words) -> Refusal | None:
    wanted = _final_word_choices(state, piece, area)
    if not rest:
        return unfinished() if wanted else None
    if len(rest) > 1:
        return not_a_move()
    if piece == "transfer" and rest[0] in AREA_OF_WORD:
        return ploys.why_not_roof(state, area, AREA_OF_WORD[rest[0]])
    if piece != "floor" or rest[0] not in COLOURS:
        return not_a_move()
    if not wanted:
        return Refusal("not-a-bramble")
    return None if rest[0] in wanted else Refusal("tokens-gone", terrain=rest[0])


def _why_not_crane(state: State, place: Words) -> Refusal | None:
    targets = ploys.crane_targets(state)
    if not place and targets:
        return unfinished()
    if not place:
        moved = Refusal("already-went-on") if state.went_on else Refusal("crane-has-nowhere")
        return ploys.why_no_ploy(state) or moved
    if len(place) > 1 or place[0] not in TERRITORY_OF_WORD:
        return Refusal("crane-goes-on-territory")
    territory = TERRITORY_OF_WORD[place[0]]
    if territory in targets:
        return None
    if free := ploys.free_crane_targets(state):
        return Refusal("crane-goes-on", territories=tuple(free))
    return ploys.why_not_strategic_move(state, territory)


def play(state: State, words: list[str], events: list[Event]) -> None:
    match words:
        case ["crane", territory]:
            ploys.move_crane(state, TERRITORY_OF_WORD[territory], events)
        case ["transfer", source, target]:
            ploys.transfer(state, AREA_OF_WORD[source], AREA_OF_WORD[target], events)
        case [piece, area, *token]:
            _act(state, piece, AREA_OF_WORD[area], Terrain(token[0]) if token else None, events)
        case _:
            events.append(Passed(state.turn))
            turns.end_action(state, events)


def _act(state: State, piece: str, area: Area, token: Terrain | None, events: list[Event]) -> None:
    if piece == "floor":
        building.build(state, area, token, events)
    elif piece == "abandon":
        building.abandon(state, area, events)
    else:
        ploys.spend(state, Ploy.INVASION)
        building.invade(state, area, events)
    territory = state.garden.sends_crane(area)
    events.append(CraneSent(area, territory, territory == state.crane, turns.acts_again(state)))
    state.crane, state.ploy, state.went_on = territory, None, False
    if piece == "abandon" or not projects.offer(state, area, events):
        turns.end_action(state, events)
