"""The game's components, read and checked from plain data."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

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


SHUFFLE = Card(100, Kind.SHUFFLE)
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
    tiles = [_tile(number, entry) for number, entry in data["tiles"].keyed(_RANKS).items()]
    cards = sorted(_card(rank, entry) for rank, entry in data["cards"].keyed(_RANKS).items())
    presets = data["tables"].numbered(BOX.players)
    return Components(
        starting_food=data["starting_food"].integer(0, 99),
        foods={food: _tokens(data["foods"].only(*FOODS)[food]) for food in FOODS},
        presets={n: _preset(entry, n, tiles, cards) for n, entry in presets.items()},
    )


def _tokens(entry: Field) -> FoodSupply:
    in_box = entry.only("worth", "tokens", "opening")["tokens"].integer(1, 30)
    return FoodSupply(entry["worth"].integer(1, 9), in_box, entry["opening"].integer(0, in_box))


def _tile(number: int, entry: Field) -> Tile:
    entry.only("west", "east", "players", "stand_in")
    players, stand_in = entry.get("players", 2).choice(BOX.players), entry.get("stand_in", False)
    return Tile(number, _hexagon(entry["west"]), _hexagon(entry["east"]), players, stand_in.flag())


def _hexagon(entry: Field) -> Hexagon:
    entry.only("food", "space", "mountains", "ridges")
    corner = CORNERS.index(entry["space"].choice(CORNERS)) % 2
    between = CORNERS[1 - corner :: 2]
    return Hexagon(
        entry["food"].choice(Food),
        corner,
        frozenset(SIDES.index(side.choice(SIDES)) for side in entry.get("mountains", ()).items()),
        frozenset(CORNERS.index(end.choice(between)) for end in entry.get("ridges", ()).items()),
    )


def _card(rank: int, entry: Field) -> Card:
    kind = entry["kind"].choice(kind for kind in Kind if kind is not Kind.SHUFFLE)
    yields = ["takes"] if kind in PREY else ["crops"] if kind in TOOLS else []
    entry.only("kind", "price", "stand_in", *yields)
    takes = entry["takes"].items(1, 5) if kind in PREY else ()
    return Card(
        rank,
        kind,
        price=0 if kind is Kind.HERBS else entry["price"].integer(1, 99),
        crops=entry["crops"].integer(1, 99) if "crops" in yields else 0,
        takes=tuple(sorted(stock.integer(1, 30) for stock in takes)),
        stand_in=entry.get("stand_in", False).flag(),
    )


def _preset(entry: Field, players: int, tiles: list[Tile], cards: list[Card]) -> PlayerCountPreset:
    entry.only("market", "without", "boxed", "on_top", "resupply", "map", "starts")
    herbs = [card for card in cards if card.kind is Kind.HERBS][:players]
    others = {card.id: card for card in cards if card.kind is not Kind.HERBS}
    without = [item.lookup(others) for item in entry.get("without", ()).items()]
    used = tuple(card for card in others.values() if card not in without)
    row, boxed = entry["market"].integer(2, 4), entry.get("boxed", 0).integer()
    if len(herbs) < players or len(used) <= 2 * row + boxed:
        raise entry.fault(Message("fault-too-few-cards"))
    in_deck = {card.id: card for card in used[2 * row :]}
    pool, count = tuple(tile for tile in tiles if tile.fewest_players <= players), max(players, 3)
    ready = read_landscape(entry["map"], pool, count, count)
    return PlayerCountPreset(
        row=row,
        herbs=tuple(herbs),
        cards=used,
        tool_prices=tuple(sorted(card.price for card in used if card.is_tool)) or (1,),
        boxed=boxed,
        on_top=(entry["on_top"].lookup(in_deck),) if "on_top" in entry else (),
        resupply=tuple(item.integer(0, 30) for item in entry["resupply"].items(4, 4)),
        tiles=pool,
        tiles_laid=count,
        ready_map=ready,
        starts=tuple(item.lookup(ready.named) for item in entry.get("starts", ()).items(0, count)),
    )


def read_landscape(given: Field, pool: tuple[Tile, ...], fewest: int, most: int) -> Landscape:
    """Reads a map: each tile's number, with the cells of its two hexagons.

    A tile waits until it touches those laid, since many programs sort the keys of a file.
    """
    entries = given.keyed({str(tile.number): tile for tile in pool})
    Field(list(entries), given.path).items(fewest, most)
    land, waiting = landscape(()), {}
    for tile, listed in entries.items():
        one, other = (item.lookup(CELLS) for item in listed.items(2, 2))
        waiting[tile] = one, other
    while waiting:
        touching = (tile for tile, cells in waiting.items() if land.tiles_touched(cells))
        tile = next(touching, next(iter(waiting)))
        one, other = cells = waiting.pop(tile)
        overlaps = any(cell in land.hexagons for cell in cells)
        apart = land.tiles and not land.tiles_touched(cells)
        if one.distance(other) != 1 or overlaps or apart:
            raise entries[tile].fault(Message("fault-tile-misplaced"))
        land = landscape((*land.tiles, PlacedTile(tile, cells)))
    return land
