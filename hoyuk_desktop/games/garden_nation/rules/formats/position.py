"""A position as plain data. Every key has a default, so that one is short to write by hand."""

from collections.abc import Iterable
from itertools import chain

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.engine.stages import check_stage_keys
from hoyuk_desktop.core.kit.records import added, replaced
from hoyuk_desktop.core.kit.stock import Stock, check_supply

from ...terms import (
    COLOURS,
    FEWEST_INHABITANTS,
    LAST_ROUND,
    MISSIONS_DEALT,
    MISSIONS_KEPT,
    PROJECTS_SHOWN,
    TERRITORIES,
    Ploy,
    Stage,
    Terrain,
)
from .. import rounds, turns
from ..model.components import Mission, Project
from ..model.garden import AREA_OF_WORD, AREA_WORDS, DIRECTIONS, Area, Tile
from ..model.state import Building, State, config_of

_KEYS = (
    *("round", "stage", "last_round", "order", "to_act", "actions_left", "tiles", "board"),
    *("crane", "ploy", "went_on", "built", "inhabitants", "ploys", "projects", "deck", "claimed"),
    *("missions", "spare_missions"),
)
_STAGES_OF_KEY = {"built": (Stage.CLAIM,), "ploy": (Stage.ACTION,), "went_on": (Stage.ACTION,)}


def write(state: State) -> Data:
    tiles = zip(DIRECTIONS, state.garden.tiles, strict=True)
    areas = ((word, _write_area(state, area)) for area, word in enumerate(AREA_WORDS))
    return {
        "round": state.round,
        "stage": state.stage.value,
        "last_round": state.last_round,
        "order": list(state.order),
        "to_act": rounds.to_act(state),
        "actions_left": state.actions_left,
        "tiles": {slot: tile._asdict() for slot, tile in tiles},
        "board": {word: entry for word, entry in areas if entry},
        "crane": state.crane,
        "ploy": state.ploy and state.ploy.value,
        "went_on": state.went_on,
        "built": None if state.built is None else AREA_WORDS[state.built],
        "inhabitants": list(state.inhabitants),
        "ploys": list(state.ploys),
        "projects": _ids(state.row),
        "deck": _ids(state.deck),
        "claimed": list(map(_ids, state.claimed)),
        "missions": list(map(_ids, state.missions)),
        "spare_missions": list(map(_ids, state.spare)),
    }


def _ids(cards: Iterable[Project | Mission | None]) -> list[str | None]:
    return [card.id if card else None for card in cards]


def _write_area(state: State, area: Area) -> Data:
    building, terrain = state.buildings[area], state.terrains[area]
    entry: Data = building._asdict() if building else {}
    if terrain is not state.garden.plots[area].terrain:
        entry["token"] = terrain.value
    return entry


def read(data: Field, setup: Setup) -> State:
    """Builds a state from a position, and refuses one that the rules could not play on."""
    data.only(*_KEYS)
    seats = setup.players
    config = config_of(setup)
    listed = data.get("order", [data.get("to_act", 0).value]).items(1, len(config.track))
    order = tuple(item.integer(0, seats - 1) for item in listed)
    state = rounds.set_table(config, _tiles(data.get("tiles", {})), order[0], seed=0)
    state.order = order
    _read_board(data.get("board", {}), state)
    _read_progress(data, state)
    _read_projects(data, state)
    _read_missions(data, state)
    if "inhabitants" in data:
        state.inhabitants = data.numbers("inhabitants", seats, low=FEWEST_INHABITANTS)
    ploys = data.each_seat("ploys", seats, config.components.ploys)
    state.ploys = tuple(left.integer(0, config.components.ploys) for left in ploys)
    if state.stage is not Stage.OVER and not rounds.legal_moves(state):
        raise data.fault(Message("fault-no-move"))
    return state


def _tiles(given: Field) -> tuple[Tile, ...]:
    """Reads where each tile lies.

    By default, territory 1 in the centre and the others clockwise, none of them turned.
    """
    tiles = []
    for slot, number in zip(DIRECTIONS, TERRITORIES, strict=True):
        tile = given.only(*DIRECTIONS).get(slot, {}).only("territory", "turns")
        territory = tile.get("territory", number).choice(TERRITORIES)
        tiles.append(Tile(territory, tile.get("turns", 0).integer(0, 5)))
    given.check_distinct([tile.territory for tile in tiles])
    return tuple(tiles)


def _read_board(board: Field, state: State) -> None:
    for area, entry in board.keyed(AREA_OF_WORD).items():
        is_bramble = state.terrains[area] is Terrain.BRAMBLE
        entry.only("owner", "floors", "roof", *(["token"] if is_bramble else []))
        if is_bramble:
            state.terrains = replaced(state.terrains, area, entry["token"].choice(COLOURS))
        if set(entry.mapping()) != {"token"}:
            owner = entry["owner"].choice(state.seats)
            floors = entry.get("floors", 1).integer(1)
            building = Building(owner, floors, entry.get("roof", False).flag())
            state.buildings = replaced(state.buildings, area, building)
            state.floors = added(state.floors, owner, -floors)
    left = {"floor": min(state.floors), "roof": state.roofs_left()}
    check_supply(board, left | {t.value: state.tokens_left(t) for t in COLOURS})


def _read_progress(data: Field, state: State) -> None:
    state.round = data.get("round", 1).integer(1, LAST_ROUND)
    state.stage = data.get("stage", Stage.ACTION).choice((*rounds.STEPS, Stage.OVER))
    ending = state.round == LAST_ROUND or 0 in state.floors
    state.last_round = data.get("last_round", False).flag() or ending
    order, state.order = state.order, ()
    for seat in order:
        if seat not in turns.waiting(state):
            raise data["order"].fault(Message("fault-repeated"))
        state.order += (seat,)
    choosing = state.stage is Stage.MISSIONS
    state.turn = data.get("to_act", order[-1]).choice(state.seats if choosing else order[-1:])
    spent = state.stage in (Stage.NEXT_PLAYER, Stage.OVER)
    most = 0 if spent else state.config.track[len(order) - 1]
    state.actions_left = data.get("actions_left", most).integer(min(most, 1), most)

    check_stage_keys(data, state.stage, _STAGES_OF_KEY)
    if choosing and len(order) > 1:
        raise data["order"].fault(Message("fault-wrong-stage", stage=state.stage.value))
    state.crane = data["crane"].choice(TERRITORIES) if "crane" in data else None
    state.ploy = data["ploy"].choice((Ploy.MOVE, Ploy.TRANSFER)) if "ploy" in data else None
    state.went_on = data.get("went_on", False).flag()
    if state.stage is Stage.CLAIM:
        state.built = data["built"].lookup(AREA_OF_WORD)


def _read_projects(data: Field, state: State) -> None:
    by_id = {project.id: project for project in state.config.components.projects}
    stock = Stock(by_id.values(), lambda item: item.lookup(by_id))
    state.claimed = tuple(map(stock.take, data.each_seat("claimed", len(state.seats), ())))
    row = stock.take(data.get("projects", ()), 0, PROJECTS_SHOWN)
    # What is not listed is dealt as in a new game, less the cards that lie elsewhere.
    shuffled = chain(state.row, state.deck)
    deck = stock.take(data["deck"]) if "deck" in data else stock.take_any(shuffled)
    if "projects" not in data:
        row, deck = deck[:PROJECTS_SHOWN], deck[PROJECTS_SHOWN:]
    state.row, state.deck = row, deck


def _read_missions(data: Field, state: State) -> None:
    components, seats = state.config.components, len(state.seats)
    by_id = {mission.id: mission for mission in components.missions}
    stock = Stock(components.missions, lambda item: item.lookup(by_id))
    missions, spare = [], []
    for listed in data.each_seat("missions", seats, ()):
        missions.append(kept := stock.take(listed, 0, MISSIONS_KEPT))
        listed.check_distinct(kept)
    for kept, listed in zip(missions, data.each_seat("spare_missions", seats, ()), strict=True):
        rest = MISSIONS_DEALT - len(kept)
        spare.append(stock.take(listed, rest if state.stage is Stage.MISSIONS else 0, rest))
    state.missions, state.spare = tuple(missions), tuple(spare)
    if state.stage is Stage.MISSIONS and len(missions[state.turn]) == MISSIONS_KEPT:
        raise data.fault(Message("fault-no-move"))
