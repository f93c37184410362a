"""A position of the game, and the options and components of its match."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from hoyuk_desktop.core.data.fields import LONGEST_LIST
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.kit.records import Record, added, capped, replaced

from ...terms import GHOST, LENGTHS, Ask, Colour, Metal, Objective, People, Trait
from .components import NO_TILE, Card, Components, HexFace, Tile, Token, read_components
from .effects import Effect, Gain, Line, Mode
from .geography import Map, Place, Site

Cubes: TypeAlias = tuple[Colour, ...]
#: By seat, and then by place.
Figures: TypeAlias = tuple[tuple[int, ...], ...]


class Config(NamedTuple):
    """The options and components of one match."""

    components: Components
    map: Map
    peoples: tuple[People, ...]
    #: How many different objectives end the game.
    length: int
    races: bool
    tiles_by_lot: bool
    fog: bool
    open_secrets: bool

    @property
    def gems_to_end(self) -> int:
        return 15 if len(self.peoples) == 2 else 12


def config_of(setup: Setup) -> Config:
    components, options = read_components(setup.components), setup.options
    return Config(
        components,
        components.maps[setup.players],
        tuple(map(People, options["peoples"])),
        LENGTHS[options["length"]],
        races=options["mode"] == "races",
        tiles_by_lot=options["tiles"] == "drawn",
        fog=options["fog"] == "on",
        open_secrets=options["secrets"] == "open",
    )


class Realm(NamedTuple):
    """What lies on one player's board. Cubes are kept sorted."""

    #: The base lines, the people's and the cards', as they are for this player.
    lines: tuple[Line, ...]
    bag: Cubes
    #: The state of the random generator that draws from the bag.
    rng_state: int
    hand: Cubes = ()
    unused: Cubes = ()
    #: The slots of each line that holds a cube.
    placed: Mapping[str, tuple[Colour | None, ...]] = {}
    markers: tuple[int, ...] = (0,) * 6
    gems: int = 0
    cards: tuple[Card, ...] = ()
    ghosts: int = 0
    #: The seats of which it holds a warrior.
    trophies: frozenset[Seat] = frozenset()
    objectives: frozenset[Objective] = frozenset()
    kept: Token | None = None
    tile: Tile = NO_TILE
    #: What is left of the tile's uses.
    uses: int = 0

    def slots(self, line: Line) -> tuple[Colour | None, ...]:
        """Returns the cube on each slot of a line, or None where it is empty."""
        return self.placed.get(line.id) or (None,) * len(line.slots)

    def is_full(self, line: Line) -> bool:
        return None not in self.slots(line)

    def permanent(self, mode: Mode) -> list[Line]:
        """Returns the full lines of this mode."""
        return [line for line in self.lines if line.mode is mode and self.is_full(line)]

    def modifiers(self) -> tuple[Line, ...]:
        """The full permanent lines that add to a gain, or replace it."""
        return tuple([line for line in self.lines if line.trigger and self.is_full(line)])

    def cubes(self) -> list[Colour]:
        """Returns every cube that the player owns, wherever it is."""
        on_lines = [cube for slots in self.placed.values() for cube in slots if cube]
        return [*self.bag, *self.hand, *self.unused, *on_lines]

    def cards_learnt(self) -> int:
        """Counts the technologies, without the one that a people starts with."""
        return len(self.cards) - any(card in self.tile.cards for card in self.cards[:1])


def lines_of(components: Components, tile: Tile, cards: tuple[Card, ...]) -> tuple[Line, ...]:
    """Returns a player's lines: the base ones, the tile's and the cards'."""
    lines = (*components.base, *filter(None, [tile.line]), *(card.line for card in cards))
    return tuple(map(_cheaper, lines)) if tile.trait is Trait.CHEAP_ATTACKS else lines


def _cheaper(line: Line) -> Line:
    """Removes one slot of any colour from a line that attacks."""
    slots = list(line.slots)
    if line.effect.gives(Gain.ATTACK) and Colour.ANY in slots and len(slots) > 1:
        slots.remove(Colour.ANY)
    return line._replace(slots=tuple(slots))


class Task(NamedTuple):
    """A pending step of a turn: a question to a seat, or a step that runs by itself."""

    ask: Ask
    seat: Seat
    effect: Effect = Effect()
    #: The ruin token in question.
    token: Token | None = None
    #: The gems in question.
    gems: int = 0


class Choice(NamedTuple):
    """An effect that has been paid for, and of which one option is still to be taken."""

    effect: Effect
    #: The lines that were modifying gains when it came.
    permanents: tuple[Line, ...]


class Means(NamedTuple):
    """What a turn can use up."""

    refreshes: int
    #: The cubes in hand and the draws.
    placements: int
    #: The rest of the pool.
    effects: int
    choices: int
    #: The lines that can still fire.
    lines: int
    cubes: int
    waste: int
    levels: int
    gems: int
    uses: int
    warriors: int
    #: The sites that the player is not in, and the tokens and cards still to be had.
    sites: int
    tokens: int
    cards: int


class Lap(NamedTuple):
    """A repeated use of a line, a power or a city, and what the player had just before it."""

    name: str
    means: Means


@dataclass
class State(Record):
    """A position of the game.

    In a view, None is a card or a hex whose face is unknown, and tokens lie face down.
    """

    config: Config
    #: By place: the hexes that lie face up, and those that lie face down.
    faces: tuple[HexFace | None, ...]
    fog: tuple[HexFace | None, ...]
    #: By site: a seat, `GHOST` or nobody; and a ruin's tokens, the top one first.
    occupants: tuple[int | None, ...]
    piles: tuple[tuple[Token, ...], ...]
    #: The tokens not yet on the map, and those that have been shown.
    stacks: Mapping[Metal, tuple[Token, ...]]
    spent: tuple[Token, ...]
    #: The warriors outside any site.
    warriors: Figures
    fortresses: Figures

    realms: tuple[Realm, ...]
    decks: tuple[tuple[Card | None, ...], ...]
    offer: tuple[tuple[Card, ...], ...]
    #: The cards on offer for which no grey cube was left.
    without_waste: frozenset[str]

    first: Seat
    turn: Seat
    tasks: tuple[Task, ...]
    pool: Mapping[Gain, int]
    #: By place: how many of the acting seat's warriors walked in on an enemy this turn.
    stopped: tuple[int, ...]
    #: The choices that wait in the pool, the latest first.
    choices: tuple[Choice, ...] = ()
    #: The lines fired, the powers used and the cities that can loop entered, this turn.
    fired: tuple[str, ...] = ()
    #: The latest of those uses, once they are many enough to be watched for a loop.
    laps: tuple[Lap, ...] = ()
    #: Whether two cards have been swapped for the technology now being chosen.
    swapped: bool = False
    round: int = 1
    #: The game ends when the turn would come back to this seat.
    last_seat: Seat | None = None
    is_over: bool = False
    #: How many parts of the final count have been shown, at a pause within it.
    counted: int | None = None

    @property
    def seats(self) -> range:
        return range(len(self.realms))

    @property
    def acting(self) -> Seat:
        """The seat that must move: the one being asked, or else the one whose turn it is."""
        return self.tasks[0].seat if self.tasks else self.turn

    @property
    def ask(self) -> Ask | None:
        """What must be settled first, if anything."""
        return self.tasks[0].ask if self.tasks else None

    @property
    def realm(self) -> Realm:
        """The acting seat's board."""
        return self.realms[self.acting]

    def change(self, seat: Seat, **changes: Any) -> None:
        """Replaces fields of a seat's realm."""
        self.realms = replaced(self.realms, seat, self.realms[seat]._replace(**changes))

    def spend(self, gain: Gain, count: int = 1) -> None:
        """Takes a gain from the pool. A negative count adds to it."""
        pool = {**self.pool, gain: capped(self.pool.get(gain, 0) - count)}
        self.pool = {kind: left for kind, left in pool.items() if left}

    def push(self, *tasks: Task) -> None:
        """Puts tasks ahead of those that wait."""
        self.tasks = (*tasks, *self.tasks)[:LONGEST_LIST]

    def forget_turn(self) -> None:
        """Drops all that lasts only for a turn."""
        self.pool, self.choices, self.fired, self.laps, self.swapped = {}, (), (), (), False
        self.stopped = (0,) * len(self.stopped)

    def in_order(self, first: Seat) -> list[Seat]:
        """Returns the seats in turn order, starting from this one."""
        return [*self.seats[first:], *self.seats[:first]]

    def sites(self, place: Place) -> Iterator[tuple[Site, Effect | Metal]]:
        """Yields each site of a face-up hex, with its city's effect or its ruin's metal."""
        face = self.faces[place]
        return enumerate(face.sites if face else (), 2 * place)

    def present(self, who: int, place: Place) -> int:
        """Counts the figures of a seat or of the ghosts on a hex, in a site or not."""
        outside = 0 if who == GHOST else self.warriors[who][place]
        return outside + self.occupants[2 * place : 2 * place + 2].count(who)

    def presence(self, seat: Seat) -> list[int]:
        """By place: a seat's warriors, in a site or not."""
        counts = list(self.warriors[seat])
        for site, who in enumerate(self.occupants):
            counts[site // 2] += who == seat
        return counts

    def on_map(self, seat: Seat) -> int:
        return sum(self.warriors[seat]) + self.occupants.count(seat)

    def reserve(self, seat: Seat) -> int:
        """Counts a seat's warriors that are neither on the map nor held as trophies."""
        held = sum([seat in realm.trophies for realm in self.realms])
        return self.config.components.warriors - self.on_map(seat) - held

    def add_warriors(self, seat: Seat, place: Place, count: int) -> None:
        """Adds warriors to a hex, or removes them. A stopped one is the first to leave."""
        self.warriors = replaced(self.warriors, seat, added(self.warriors[seat], place, count))
        if count < 0 and seat == self.turn and self.stopped[place]:
            self.stopped = added(self.stopped, place, -1)

    def cubes_left(self, colour: Colour) -> int:
        """Counts the cubes of a colour in the common supply."""
        owned = sum([realm.cubes().count(colour) for realm in self.realms])
        if colour is not Colour.GREY:
            return self.config.components.cubes - owned
        return (
            self.config.components.waste
            - owned
            - sum(map(len, self.offer))
            + len(self.without_waste)
        )
