"""The game's components, read and checked from plain data."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple, TypeAlias

from hoyuk_desktop.core.data.documents import shipped_components
from hoyuk_desktop.core.data.faces import (
    FACE_KEYS,
    Face,
    check_pictures_in_all,
    keyword,
    read_face,
    read_id,
)
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.kit.grid import SquareGrid, square_grid

from ...terms import (
    ADDED_ASPECTS,
    ADVANCED_PIECES,
    BASIC_PIECES,
    CATASTROPHE_NAMES,
    PIECE_OF,
    Aspect,
    Mode,
    Piece,
)

Board: TypeAlias = tuple[Piece, ...]
Cards: TypeAlias = tuple[Piece, ...]

#: Five players, two steps, and no board of the first step dealt again in the second.
_FEWEST_BOARDS = 10


class Effect(StrEnum):
    """What a catastrophe does: destroy one piece or half, withhold cards, or recall the shaman."""

    ONE = "one"
    HALF = "half"
    NO_CARDS = "no-cards"
    SHAMAN_LEAVES = "shaman-leaves"


class Catastrophe(NamedTuple):
    """A catastrophe card: which blocks it strikes, and what it does to them."""

    id: str
    face: Face
    effect: Effect
    #: It strikes the blocks with the most of this aspect, or else the fewest.
    aspect: Aspect
    most: bool
    piece: Piece


#: The fields of a `Catastrophe` that the rules read.
_Harm: TypeAlias = tuple[Effect, Aspect, bool, Piece]


@dataclass(frozen=True)
class Components:
    """The grid, supply, boards and cards that one mode plays with."""

    grid: SquareGrid
    supply: dict[Piece, int]
    set_points: tuple[int, ...]
    boards: tuple[Board, ...]
    #: The cards that are shuffled together, under the decks that they go to.
    cards: dict[tuple[Aspect, ...], Cards]
    catastrophes: tuple[Catastrophe, ...]
    stand_in_grid: bool
    stand_in_boards: frozenset[Board]
    stand_in_cards: frozenset[Piece]


def check_components(data: Field) -> None:
    """Refuses components that any of the modes cannot read."""
    check_pictures_in_all(data)
    for mode in Mode:
        read_components(data, mode)


def read_components(data: Field, mode: Mode) -> Components:
    data.only(
        "game",
        "grid",
        "supply",
        "set_points",
        "construction_boards",
        "aspect_cards",
        "catastrophes",
    )
    pieces = ADVANCED_PIECES if mode is Mode.ADVANCED else BASIC_PIECES
    grid = data["grid"].only("columns", "rows", "stand_in")
    supply = data["supply"].only(*ADVANCED_PIECES[1:])
    boards, stand_in_boards = _boards(data["construction_boards"], mode, pieces)
    cards, stand_in_cards = _cards(data["aspect_cards"], mode, pieces)
    return Components(
        grid=square_grid(grid["columns"].integer(4, 26), grid["rows"].integer(4, 26)),
        supply={piece: supply[piece].integer(0, 200) for piece in pieces[1:]},
        set_points=tuple(points.integer(0, 99) for points in data["set_points"].items(1, 6)),
        boards=boards,
        cards=cards,
        catastrophes=_catastrophes(data["catastrophes"], mode),
        stand_in_grid=_is_stand_in(grid),
        stand_in_boards=stand_in_boards,
        stand_in_cards=stand_in_cards,
    )


def _is_stand_in(entry: Field) -> bool:
    return entry.get("stand_in", False).flag()


def _is_used(entry: Field, mode: Mode) -> bool:
    modes = {each.value: each for each in Mode}
    return mode in [item.find(modes) for item in entry["modes"].items(0, len(Mode))]


def _boards(
    listed: Field, mode: Mode, pieces: tuple[Piece, ...]
) -> tuple[tuple[Board, ...], frozenset[Board]]:
    elements = tuple(Piece) if mode is Mode.ADVANCED else (*pieces, Piece.WILD)
    boards: list[Board] = []
    stand_ins = set()
    for entry in listed.items(0, 50):
        if _is_used(entry.only("elements", "count", "modes", "stand_in"), mode):
            board = tuple(item.choice(elements) for item in entry["elements"].items(3, 3))
            if Piece.HOUSE not in board and entry["elements"].is_sound:  # a game might never end
                entry.report(Message("hoyuk-fault-board-without-house"))
            boards += [board] * entry.get("count", 1).integer(0, 20)
            if _is_stand_in(entry):
                stand_ins.add(board)
    if len(boards) < _FEWEST_BOARDS and listed.is_sound:
        listed.report(Message("hoyuk-fault-too-few", fewest=_FEWEST_BOARDS, mode=mode.value))
    return tuple(boards), frozenset(stand_ins)


def _cards(
    listed: Field, mode: Mode, pieces: tuple[Piece, ...]
) -> tuple[dict[tuple[Aspect, ...], Cards], frozenset[Piece]]:
    cards = {}
    stand_ins: set[Piece] = set()
    for tier, aspects in ADDED_ASPECTS.items():
        entry = listed.only(*Mode)[tier].only("cards", "stand_in")
        counts = Counter[Piece]()
        for symbol, count in entry["cards"].entries():
            counts[symbol.choice((*pieces, Piece.WILD))] += count.integer(0, 50)
        cards[aspects] = tuple(sorted(counts.elements()))
        if _is_stand_in(entry):
            stand_ins.update(counts)
        if tier is mode:
            break
    return cards, frozenset(stand_ins)


def _catastrophes(listed: Field, mode: Mode) -> tuple[Catastrophe, ...]:
    seen = Counter[str]()
    cards = []
    for entry in listed.items(0, 200):
        entry.only("id", *FACE_KEYS, "strikes", "destroys", "effect", "modes")
        stem, harm = read_id(entry), _harm(entry)
        seen[stem] += 1
        card = Catastrophe(f"{stem}-{seen[stem]}", _face(entry, stem, harm), *harm)
        if _is_used(entry, mode):
            cards.append(card)
    if not cards and listed.is_sound:
        listed.report(Message("hoyuk-fault-too-few", fewest=1, mode=mode.value))
    return tuple(cards)


def _face(entry: Field, stem: str, harm: _Harm) -> Face:
    """A card's face. Unless it asks for one, it has our picture only if it does what ours does."""
    name = Message("catastrophe-name", name=keyword(entry, CATASTROPHE_NAMES) or "")
    picture = f"hoyuk/catastrophe-{stem if (stem, harm) in _shipped_harms() else 'back'}"
    return read_face(entry, Face(name, picture), CATASTROPHE_NAMES)


@cache
def _shipped_harms() -> set[tuple[str, _Harm]]:
    listed = shipped_components("hoyuk")["catastrophes"]
    return {(read_id(entry), _harm(entry)) for entry in listed.items()}


def _harm(entry: Field) -> _Harm:
    piece = Piece.HOUSE
    if "effect" in entry and "destroys" not in entry:
        effect = entry["effect"].choice((Effect.NO_CARDS, Effect.SHAMAN_LEAVES))
    else:
        effect, victim = entry["destroys"].one_of((Effect.ONE, Effect.HALF))
        entry.only("id", *FACE_KEYS, "strikes", "destroys", "modes")
        piece = PIECE_OF[victim.choice(PIECE_OF)]
    if effect is Effect.SHAMAN_LEAVES or not entry.get("effect", None).is_sound:
        return effect, Aspect.HOUSES, True, piece
    extreme, aspect = entry["strikes"].one_of(("most", "fewest"))
    return effect, aspect.choice(Aspect), extreme == "most", piece
