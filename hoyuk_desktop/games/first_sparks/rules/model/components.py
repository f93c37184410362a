"""The game's components, read and checked from plain data."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from hoyuk_desktop.core.data.faces import FACE_KEYS, Face, check_pictures_in_all, read_face
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Message

from ...box import BOX
from ...terms import FOODS, PREY, TOOLS, Food, Kind
from .landscape import (
    CELLS,
    CORNERS,
    SIDES,
    Hexagon,
    Landscape,
    PlacedTile,
    Spaces,
    Tile,
    landscape,
)


class Card(NamedTuple):
    """A technology card: a tool or a piece of knowledge. Cards sort by rank."""

    rank: int
    kind: Kind
    face: Face
    price: int = 0
    crops: int = 0
    #: The stock needed for each token that it takes.
    takes: tuple[int, ...] = ()
    stand_in: bool = False

    @property
    def id(self) -> str:
        return "shuffle" if self.kind is Kind.SHUFFLE else str(self.rank)

    @property
    def word(self) -> str:
        return f"card-{self.id}"

    @property
    def is_tool(self) -> bool:
        return self.kind in TOOLS


def usual_face(kind: Kind) -> Face:
    """The face of a card that has none of its own: its kind says what it does."""
    return Face(Message("card-name", kind=kind), f"first-sparks/{kind}")


SHUFFLE = Card(100, Kind.SHUFFLE, usual_face(Kind.SHUFFLE))
_RANKS = {str(rank): rank for rank in range(1, SHUFFLE.rank)}


class FoodSupply(NamedTuple):
    """One food's tokens: what each is worth, how many exist, and the opening stock."""

    worth: int
    in_box: int
    opening: int


class PlayerCountPreset(NamedTuple):
    """The set-up for one number of players."""

    #: The cards in each row of the market.
    row: int
    herbs: tuple[Card, ...]
    #: All the other cards that may come into play, by rank.
    cards: tuple[Card, ...]
    #: What the tools among them cost, from the cheapest.
    tool_prices: tuple[int, ...]
    #: The ranks of the cards that stay in the box, and how many more do, unseen.
    without: tuple[int, ...]
    boxed: int
    on_top: tuple[Card, ...]
    resupply: tuple[int, ...]
    tiles: tuple[Tile, ...]
    tiles_laid: int
    ready_map: Landscape
    starts: tuple[Spaces, ...]


@dataclass(frozen=True)
class Components:
    """The food, tiles and cards that the game is played with."""

    starting_food: int
    foods: dict[Food, FoodSupply]
    presets: dict[int, PlayerCountPreset]


@lru_cache(maxsize=2)  # each lesson and diagram has a position of its own
def read_components(data: Field) -> Components:
    data.only("game", "starting_food", "foods", "tiles", "tables", "cards")
    check_pictures_in_all(data)
    for key in ("tiles", "cards"):
        data[key].check_length(len(data[key].mapping()), 1, len(_RANKS))
    tiles = [_tile(number, entry) for number, entry in data["tiles"].keyed(_RANKS).items()]
    cards = sorted(_card(rank, entry) for rank, entry in data["cards"].keyed(_RANKS).items())
    presets = data["tables"].numbered(BOX.players)
    return Components(
        starting_food=data["starting_food"].integer(0, 99),
        foods={food: _tokens(data["foods"].only(*FOODS)[food]) for food in FOODS},
        presets={n: _preset(data, entry, n, tiles, cards) for n, entry in presets.items()},
    )


def _are_known(listed: Field, key: str) -> bool:
    """Whether each entry's number, and its value under this key, could be read."""
    entries = listed.entries()
    return (
        all(entry.get(key, None).is_sound for _, entry in entries) if entries else listed.is_sound
    )


def _tokens(entry: Field) -> FoodSupply:
    in_box = entry.only("worth", "tokens", "opening")["tokens"].integer(1, 30)
    opening = entry["opening"].integer(0, in_box if entry["tokens"].is_sound else 30)
    return FoodSupply(entry["worth"].integer(1, 9), in_box, opening)


def _tile(number: int, entry: Field) -> Tile:
    entry.only("west", "east", "players", "stand_in")
    players, stand_in = entry.get("players", 2).choice(BOX.players), entry.get("stand_in", False)
    return Tile(number, _hexagon(entry["west"]), _hexagon(entry["east"]), players, stand_in.flag())


def _hexagon(entry: Field) -> Hexagon:
    entry.only("food", "space", "mountains", "ridges")
    corner = CORNERS.index(entry["space"].choice(CORNERS)) % 2
    between = CORNERS[1 - corner :: 2] if entry["space"].is_sound else CORNERS
    return Hexagon(
        entry["food"].choice(Food),
        corner,
        frozenset(SIDES.index(side.choice(SIDES)) for side in entry.get("mountains", ()).items()),
        frozenset(CORNERS.index(end.choice(between)) for end in entry.get("ridges", ()).items()),
    )


def _card(rank: int, entry: Field) -> Card:
    kind = entry["kind"].choice(kind for kind in Kind if kind is not Kind.SHUFFLE)
    face = read_face(entry, usual_face(kind))
    if not entry["kind"].is_sound:  # its other keys depend on it
        return Card(rank, kind, face)
    yields = ["takes"] if kind in PREY else ["crops"] if kind in TOOLS else []
    entry.only("kind", *FACE_KEYS, "price", "stand_in", *yields)
    takes = entry["takes"].items(1, 5) if kind in PREY else ()
    return Card(
        rank,
        kind,
        face,
        price=0 if kind is Kind.HERBS else entry["price"].integer(1, 99),
        crops=entry["crops"].integer(1, 99) if "crops" in yields else 0,
        takes=tuple(sorted(stock.integer(1, 30) for stock in takes)),
        stand_in=entry.get("stand_in", False).flag(),
    )


def _preset(
    data: Field, entry: Field, players: int, tiles: list[Tile], cards: list[Card]
) -> PlayerCountPreset:
    entry.only("market", "without", "boxed", "on_top", "resupply", "map", "starts")
    row, boxed = entry["market"].integer(2, 4), entry.get("boxed", 0).integer()
    has_deck = _are_known(data["cards"], "kind")
    herbs, used, on_top = _deck(entry, players, cards, row, boxed) if has_deck else ((), (), ())
    pool = tuple(tile for tile in tiles if tile.fewest_players <= players)
    count, ready, starts = max(players, 3), landscape(()), []
    if _are_known(data["tiles"], "players"):
        ready = read_landscape(entry["map"], pool, count, count)
    if entry["map"].is_sound and data["tiles"].is_sound:
        starts = [item.lookup(ready.named) for item in entry.get("starts", ()).items(0, count)]
    return PlayerCountPreset(
        row=row,
        herbs=herbs,
        cards=used,
        tool_prices=tuple(sorted(card.price for card in used if card.is_tool)) or (1,),
        without=tuple(c.rank for c in cards if c.kind is not Kind.HERBS and c not in used),
        boxed=boxed,
        on_top=on_top,
        resupply=tuple(item.integer(0, 30) for item in entry["resupply"].items(4, 4)),
        tiles=pool,
        tiles_laid=count,
        ready_map=ready,
        starts=tuple(starts),
    )


def _deck(
    entry: Field, players: int, cards: list[Card], row: int, boxed: int
) -> tuple[tuple[Card, ...], tuple[Card, ...], tuple[Card, ...]]:
    """A table's herbs, its other cards, and those of them that go on top of the deck."""
    herbs = tuple(card for card in cards if card.kind is Kind.HERBS)[:players]
    others = {card.id: card for card in cards if card.kind is not Kind.HERBS}
    without = [item.find(others) for item in entry.get("without", ()).items()]
    used = tuple(card for card in others.values() if card not in without)
    if len(herbs) < players:
        entry.report(Message("fault-too-few-herbs", players=players))
    if len(used) <= 2 * row + boxed:
        entry.report(Message("fault-too-few-cards"))
    elif "on_top" in entry:
        return herbs, used, (entry["on_top"].lookup({card.id: card for card in used[2 * row :]}),)
    return herbs, used, ()


def read_landscape(given: Field, pool: tuple[Tile, ...], fewest: int, most: int) -> Landscape:
    """Reads a map: each tile's number, with the cells of its two hexagons.

    A tile waits until it touches those laid, since many programs sort the keys of a file.
    """
    entries = given.keyed({str(tile.number): tile for tile in pool})
    given.check_length(len(given.mapping()), fewest, most)
    land, waiting = landscape(()), {}
    for tile, listed in entries.items():
        one, other = (item.lookup(CELLS) for item in listed.items(2, 2))
        waiting[tile] = one, other
    while waiting and given.is_sound:
        touching = (tile for tile, cells in waiting.items() if land.tiles_touched(cells))
        tile = next(touching, next(iter(waiting)))
        one, other = cells = waiting.pop(tile)
        overlaps = any(cell in land.hexagons for cell in cells)
        apart = land.tiles and not land.tiles_touched(cells)
        if one.distance(other) != 1 or overlaps or apart:
            entries[tile].report(Message("fault-tile-misplaced"))
        else:
            land = landscape((*land.tiles, PlacedTile(tile, cells)))
    return land
