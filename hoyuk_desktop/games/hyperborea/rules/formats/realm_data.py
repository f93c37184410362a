"""One player's board as plain data."""

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.stock import Stock

from ...terms import COLOURS, CUBES, TWO_CUBES, Objective
from ..model.components import NO_TILE, Card, Token
from ..model.state import Cubes, Realm, State, lines_of

_KEYS = (
    *("bag", "hand", "unused", "lines", "markers", "gems", "cards", "ghosts", "trophies"),
    *("objectives", "kept", "tile", "uses", "luck"),
)


def write_realm(realm: Realm) -> Data:
    return {
        "bag": [cube.value for cube in realm.bag],
        "hand": [cube.value for cube in realm.hand],
        "unused": [cube.value for cube in realm.unused],
        "lines": {
            line.id: [cube and cube.value for cube in realm.slots(line)]
            for line in realm.lines
            if line.id in realm.placed
        },
        "markers": {c.value: level for c, level in zip(COLOURS, realm.markers, strict=True)},
        "gems": realm.gems,
        "cards": [card.id for card in realm.cards],
        "ghosts": realm.ghosts,
        "trophies": sorted(realm.trophies),
        "objectives": sorted(objective.value for objective in realm.objectives),
        "kept": realm.kept and realm.kept.id,
        "tile": realm.tile.id[-1:] or None,
        "uses": realm.uses,
        "luck": f"{realm.rng_state:x}",
    }


def _cubes(listed: Field) -> Cubes:
    return tuple(sorted(item.choice(CUBES) for item in listed.items()))


def read_realm(
    data: Field, state: State, seat: Seat, cards: Stock[Card], tokens: Stock[Token]
) -> Realm:
    components, fresh = state.config.components, state.realms[seat]
    data.only(*_KEYS)
    tiles = {tile.id[-1]: tile for tile in components.tiles[state.config.peoples[seat]]}
    tile = data["tile"].lookup(tiles) if "tile" in data else NO_TILE
    owned = cards.take(data.get("cards", ()))
    lines = lines_of(components, tile, owned)
    placed = {}
    for line, listed in data.get("lines", {}).keyed({line.id: line for line in lines}).items():
        slots = listed.items(len(line.slots), len(line.slots))
        if any(cubes := tuple(slot.choice(CUBES) if slot.value else None for slot in slots)):
            placed[line.id] = cubes
        if line.id in placed and line.twin in placed:
            raise listed.fault(Message("fault-both-lines"))
    markers = data.get("markers", {}).only(*COLOURS)
    rivals = [other for other in state.seats if other != seat]
    return Realm(
        lines=lines,
        bag=_cubes(data.get("bag", fresh.bag)),
        rng_state=Rng.read(data.get("luck", f"{fresh.rng_state:x}")).state,
        hand=_cubes(data.get("hand", ())),
        unused=_cubes(data.get("unused", ())),
        placed=placed,
        markers=tuple(markers.get(colour, 0).integer(0, TWO_CUBES) for colour in COLOURS),
        gems=data.get("gems", 0).integer(),
        cards=owned,
        ghosts=data.get("ghosts", 0).integer(),
        trophies=frozenset(item.choice(rivals) for item in data.get("trophies", ()).items()),
        objectives=frozenset(item.choice(Objective) for item in data.get("objectives", ()).items()),
        kept=tokens.take_one(data["kept"]) if "kept" in data else None,
        tile=tile,
        uses=data.get("uses", tile.uses).integer(0, tile.uses),
    )
