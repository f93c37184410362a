"""The game's components, read from plain data."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from hoyuk_desktop.core.data.faces import FACE_KEYS, Face, check_pictures_in_all, read_face
from hoyuk_desktop.core.data.fields import Field, quoted
from hoyuk_desktop.core.data.messages import Message

from ...box import BOX
from ...terms import DECKS, FAMILIES, Metal, People, Terrain, Trait
from .card_faces import card_face, card_id
from .effects import Effect, Line, read_effect, read_line
from .geography import Map, build_map

_SECTIONS = ("centres", "borderlands", "homelands", "tokens", "cards")
#: The tokens on each ruin: in the centre, and elsewhere.
CENTRAL_PILE_SIZE, PILE_SIZE = 3, 2
_LARGEST_DECK = 99


class Card(NamedTuple):
    """An advanced technology."""

    id: str
    deck: int
    gems: int
    line: Line
    face: Face

    @property
    def word(self) -> str:
        return f"card-{self.id}"


class HexFace(NamedTuple):
    """A hex as it is printed. A site is a city's effect, or a ruin's metal."""

    id: str
    terrain: Terrain
    sites: tuple[Effect | Metal, ...]
    stand_in: bool = False


class Token(NamedTuple):
    """A ruin token. One that lies face down has its metal for an id."""

    id: str
    metal: Metal
    effect: Effect
    stand_in: bool = False

    @property
    def is_known(self) -> bool:
        return self.id != self.metal

    def face_down(self) -> "Token":
        return _BACKS[self.metal]


_BACKS = {metal: Token(metal.value, metal, Effect()) for metal in Metal}


class Tile(NamedTuple):
    """One of a people's two tiles."""

    id: str
    #: With no picture, it shows that of what it gives.
    face: Face
    trait: Trait | None = None
    gems: int = 0
    #: The technologies of which it gives one.
    cards: tuple[Card, ...] = ()
    line: Line | None = None
    power: Effect | None = None
    #: How often the power can be used, or 0 for no limit; and whether a reset renews it.
    uses: int = 0
    renews: bool = False


NO_TILE = Tile("", Face(Message("tile-name", letter="")))


@dataclass(frozen=True)
class Components:
    """Everything that the components file describes."""

    cubes: int
    waste: int
    warriors: int
    fortresses: int
    base: tuple[Line, ...]
    tiles: dict[People, tuple[Tile, ...]]
    maps: dict[int, Map]
    centres: tuple[HexFace, ...]
    borderlands: tuple[HexFace, ...]
    #: By people, and under `common`.
    homelands: dict[str, tuple[HexFace, ...]]
    tokens: dict[Metal, tuple[Token, ...]]
    cards: dict[str, Card]


@lru_cache(maxsize=2)  # each lesson and diagram has a position of its own
def read_components(data: Field) -> Components:
    """Reads and checks a components file."""
    data.only("game", "stand_ins", "counts", "base", "peoples", "maps", *_SECTIONS)
    check_pictures_in_all(data)
    counts = data["counts"].only("cubes", "waste", "warriors", "fortresses")
    stand_ins = frozenset(item.choice(_SECTIONS) for item in data.get("stand_ins", ()).items())
    cards = _cards(data["cards"], "cards" in stand_ins)
    # With a deck unread, there is no telling whether a people's card exists.
    known = (
        cards
        if all(deck.mapping() for deck in data["cards"].numbered(DECKS).values())
        or data["cards"].is_sound
        else None
    )
    maps = {n: _map(entry, n) for n, entry in data["maps"].numbered(BOX.players).items()}
    homelands = data["homelands"].only("common", *People)
    components = Components(
        cubes=counts["cubes"].integer(2 * BOX.players[-1], 99),
        waste=counts["waste"].integer(0, 99),
        warriors=counts["warriors"].integer(9, 30),
        fortresses=counts["fortresses"].integer(0, 30),
        base=tuple(_base_lines(data["base"].only(*FAMILIES))),
        tiles={p: _tiles(data["peoples"].only(*People)[p], p, known) for p in People},
        maps=maps,
        centres=_faces(data["centres"], "centre", "centres" in stand_ins, 1),
        borderlands=_faces(
            data["borderlands"],
            "border",
            "borderlands" in stand_ins,
            max(m.homelands for m in maps.values()) - 1,
        ),
        homelands={
            name: _homeland(homelands[name], name, "homelands" in stand_ins)
            for name in ("common", *People)
        },
        tokens={
            m: tuple(_tokens(data["tokens"].only(*Metal)[m], m, "tokens" in stand_ins))
            for m in Metal
        },
        cards=cards,
    )
    if all(data[key].is_sound for key in ("maps", "centres", "borderlands", "homelands")):
        for metal in Metal:
            is_short = _most_tokens_needed(components, metal) > len(components.tokens[metal])
            if is_short and data["tokens"][metal].is_sound:
                data["tokens"][metal].report(Message("fault-too-few-tokens"))
    return components


def _base_lines(listed: Field) -> Iterator[Line]:
    for family in FAMILIES:
        for number, entry in enumerate(listed[family].items(2, 2), 1):
            yield read_line(entry, f"{family}-{number}")._replace(twin=f"{family}-{3 - number}")


def _cards(decks: Field, stand_in: bool) -> dict[str, Card]:
    cards: dict[str, Card] = {}
    for deck, listed in decks.numbered(DECKS).items():
        listed.check_length(len(listed.mapping()), 0, _LARGEST_DECK)
        for number, (key, entry) in enumerate(listed.entries()[:_LARGEST_DECK], 1):
            if (name := card_id(key)) in cards:
                entry.report(Message("fault-repeated"))
            line = read_line(entry, name, *FACE_KEYS, "gems")
            face = card_face(key, entry, line, f"{deck}.{number}")
            line = line._replace(stand_in=stand_in or line.stand_in, face=face)
            cards[name] = Card(name, deck, entry["gems"].integer(0, 9), line, face)
    return cards


def _card_named(given: Field, cards: dict[str, Card]) -> Card | None:
    card = cards.get(card_id(given))
    if card is None:
        given.report(Message("fault-no-card", found=quoted(given.value)))
    return card


def _tiles(listed: Field, people: People, cards: dict[str, Card] | None) -> tuple[Tile, ...]:
    def tile(entry: Field, tile_id: str) -> Tile:
        entry.only(*FACE_KEYS, "trait", "gems", "cards", "line", "power", "uses", "renews")
        given = entry.get("cards", ()).items(0, 3)
        return Tile(
            tile_id,
            read_face(entry, Face(Message("tile-name", letter=tile_id[-1].upper()))),
            entry["trait"].choice(Trait) if "trait" in entry else None,
            entry.get("gems", 0).integer(0, 9),
            ()
            if cards is None
            else tuple(filter(None, (_card_named(item, cards) for item in given))),
            read_line(entry["line"], "people", fewest_slots=0) if "line" in entry else None,
            read_effect(entry["power"]) if "power" in entry else None,
            entry.get("uses", 0).integer(0, 9),
            entry.get("renews", False).flag(),
        )

    return tuple(map(tile, listed.items(2, 2), (f"{people}-a", f"{people}-b")))


def _map(entry: Field, players: int) -> Map:
    entry.only("homelands", "extra")
    homelands = [item.integer(0, 11) for item in entry["homelands"].items(players, players)]
    extra = [item.integer(0, 11) for item in entry.get("extra", ()).items(0, 12)]
    used = [*homelands, *((place + 1) % 12 for place in homelands), *extra]
    entry.check_distinct(used)
    return build_map(homelands, extra) if entry.is_sound else build_map((), ())


def _faces(
    listed: Field, name: str, stand_in: bool, fewest: int, most: int = 99
) -> tuple[HexFace, ...]:
    def site(entry: Field) -> Effect | Metal:
        kind, body = entry.one_of(("city", "ruin"))
        return read_effect(body) if kind == "city" else body.choice(Metal)

    faces = []
    for number, entry in enumerate(listed.items(fewest, most), 1):
        terrain, sites = entry.one_of(Terrain, "stand_in")
        found = tuple(map(site, sites.items(0, 2)))
        is_ours = entry.get("stand_in", False).flag() or stand_in
        faces.append(HexFace(f"{name}-{number}", terrain, found, is_ours))
    return tuple(faces)


def _homeland(listed: Field, name: str, stand_in: bool) -> tuple[HexFace, ...]:
    faces = _faces(listed, name, stand_in, 3, 3)
    capital = listed.items(3, 3)[-1]
    if capital.is_sound and not any(isinstance(site, Effect) for site in faces[-1].sites):
        capital.report(Message("fault-capital-without-city"))
    return faces


def _tokens(listed: Field, metal: Metal, stand_in: bool) -> Iterator[Token]:
    for number, entry in enumerate(listed.items(0, 99), 1):
        effect = read_effect(entry.only("count", "gain", "stand_in")["gain"])
        is_ours = entry.get("stand_in", False).flag() or stand_in
        token = Token(f"{metal}-{number}", metal, effect, is_ours)
        yield from [token] * entry.get("count", 1).integer(1, 40)


def _most_tokens_needed(components: Components, metal: Metal) -> int:
    """Returns the most tokens of a metal that any map could need."""

    def ruins(faces: tuple[HexFace, ...]) -> list[int]:
        return sorted((face.sites.count(metal) for face in faces), reverse=True)

    common = sum(ruins(components.homelands["common"]))
    peoples = sorted((sum(ruins(components.homelands[people])) for people in People), reverse=True)
    return CENTRAL_PILE_SIZE * ruins(components.centres)[0] + PILE_SIZE * max(
        sum(ruins(components.borderlands)[: game_map.homelands - 1])
        + max(common * n, sum(peoples[:n]))
        for n, game_map in components.maps.items()
    )
