"""Höyük: a board to build, or a window for cards."""

from collections.abc import Hashable, Iterator

from hoyuk_desktop.games.hoyuk.rules import rounds
from hoyuk_desktop.games.hoyuk.rules.majorities import Census
from hoyuk_desktop.games.hoyuk.rules.model.state import State
from hoyuk_desktop.games.hoyuk.terms import CONSTRUCTION, Stage
from hoyuk_desktop.learn.review.turns import Moves

from .profile import Profile


def _begins(state: State) -> bool:
    if state.stage in CONSTRUCTION:
        return state.round > 1 and state.to_build == state.dealt[state.turn]
    return state.stage is Stage.CARDS_3 and not state.played and len(state.hands[state.turn]) > 1


def _options(state: State) -> Iterator[Moves]:
    """A house that founds a block is tried on one cell only, as far from the others as can be."""
    village, near = state.village, 0
    for block in village.blocks:
        near |= block.reach
    crowded = village.grid.beside(near)
    founding: dict[tuple[str, ...], str] = {}
    for move in rounds.legal_moves(state):
        first, *rest = move.split()
        cell = village.grid.cell.get(rest[0], 0) if rest else 0
        if not cell & ~near & ~village.houses or "house" not in move:
            yield (move,)
        elif (action := (first, *rest[1:])) not in founding or not cell & crowded:
            founding[action] = move
    yield from ((move,) for move in founding.values())


def _key(state: State) -> Hashable:
    v = state.village
    pieces = v.clans, v.storeys, v.ruins, v.gates, v.ovens, v.shrines, v.cattle, v.villagers
    held = tuple(sorted(state.to_build)), state.hands, tuple(sorted(state.laid_set))
    return pieces, v.shaman, held, state.points, state.power


def _ideas(start: State, before: State, moves: Moves, after: State) -> Iterator[str]:
    seat, old, new = start.turn, before.village, after.village
    first, *rest = moves[0].split()
    if not rest or not (cell := new.grid.cell.get(rest[0], 0)):
        return
    house = new.house_of(cell) if cell & new.pens else cell
    block, then, now = new.block_at(house), Census(start.config, old), Census(start.config, new)
    if first.startswith("card-"):
        yield "card"
    if len(new.families(seat)) < len(old.families(seat)):
        yield "join"
    if new.storeys & ~old.storeys:
        yield "storey"
    elif house & old.houses & ~start.village.houses:
        yield "foundation"
    if not now.is_shared(block):
        return
    if not block & old.clans[seat]:
        yield "move-in"
        return
    for aspect in start.config.aspects:
        was, lead = then.lead(block, aspect), now.lead(block, aspect)
        if lead.seat == seat != was.seat:
            yield "tie-break" if lead.tied else "overtake" if was.pieces else "first"
        elif lead.seat is None and was.seat not in (None, seat):
            yield "level"


PROFILE = Profile(
    tables=(
        (2, {"mode": "basic", "houses": 20}),
        (3, {"mode": "medium", "houses": 20}),
        (3, {"mode": "basic", "houses": 15}),
        (2, {"mode": "medium", "houses": 20}),
        (4, {"mode": "medium", "houses": 15}),
        (3, {"mode": "advanced", "houses": 20}),
    ),
    begins=_begins,
    options=_options,
    key=_key,
    kinds={
        "leads": (2, ("rival-leads", "families", "sets")),
        "block": (1, ("rival-leads", "families")),
        "rival-leads": (2, ("families", "sets")),
        "families": (3, ("leads",)),
    },
    prized=(("block", 3),),
    ideas=(
        *("tie-break", "join", "move-in", "level", "foundation"),
        *("storey", "card", "overtake", "first"),
    ),
    bearing={
        **dict.fromkeys(("tie-break", "move-in", "foundation", "first"), ("leads", "block")),
        "overtake": ("leads", "block", "rival-leads"),
        "level": ("rival-leads",),
        "join": ("families",),
    },
    ideas_of=_ideas,
)
