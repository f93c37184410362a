"""Hyperborea: a turn, or what is left of one."""

from collections.abc import Hashable, Iterator
from itertools import permutations

from hoyuk_desktop.games.hyperborea.rules import lines, rounds, scoring
from hoyuk_desktop.games.hyperborea.rules.model.events import CardsShown
from hoyuk_desktop.games.hyperborea.rules.model.geography import SITE_WORDS
from hoyuk_desktop.games.hyperborea.rules.model.state import Realm, State
from hoyuk_desktop.learn.review.turns import Moves

from .profile import Profile

_IDEAS = {
    "convert": "convert",
    "clone": "recruit",
    "warrior": "recruit",
    "technology": "technology",
}


def _begins(state: State) -> bool:
    return state.round > 3 and not state.tasks and len(state.realm.hand) > 1


def _options(state: State) -> Iterator[Moves]:
    """Leaves out what changes no figure, such as a fortress, and what is a gamble."""
    moves = rounds.legal_moves(state)
    if state.tasks:
        yield from ((move,) for move in moves)
        return
    placements = set(lines.placements(state))
    yield from _whole_lines(state.realm, placements)
    for move in moves:
        first, *rest = move.split()
        if first in ("step", "triple"):
            yield from _to_exchange(state, move)
        elif first == "convert":
            yield from [(move,)] * (rest[0].removeprefix("cube-") in state.realm.hand)
        elif not (move in placements or first in ("fortress", "draw") or _is_ruin(state, move)):
            yield (move,)


def _is_ruin(state: State, move: str) -> bool:
    first, *rest = move.split()
    is_entry = first.startswith("warrior-") and len(rest) == 1
    return is_entry and bool(state.piles[list(SITE_WORDS).index(rest[0])])


def _to_exchange(state: State, move: str) -> Iterator[Moves]:
    """The ways to go on moving one marker until it is exchanged."""
    after, track = rounds.apply(state, move)[0], move.split()[1]
    for following in rounds.legal_moves(after):
        if following == f"{track.replace('track', 'marker')} bag":
            yield move, following
        elif following in (f"step {track}", f"triple {track}"):
            yield from ((move, *rest) for rest in _to_exchange(after, following))


def _whole_lines(realm: Realm, placements: set[str]) -> Iterator[Moves]:
    """Each way to complete a line. One left unfinished does nothing this turn."""
    for line in realm.lines if placements else ():
        slots = [line.slot_word(at) for at, cube in enumerate(realm.slots(line)) if not cube]
        fillings = {}
        for cubes in permutations(realm.hand, len(slots)):
            filling = tuple(f"cube-{cube} {slot}" for cube, slot in zip(cubes, slots, strict=True))
            if filling and placements.issuperset(filling):
                fillings[tuple(sorted(cubes))] = filling
        yield from fillings.values()


def _key(state: State) -> Hashable:
    realm = state.realms[state.turn]
    placed = frozenset((line, frozenset(cubes)) for line, cubes in realm.placed.items())
    own = realm._replace(lines=(), placed={}, cards=())
    cards = tuple(card.id for card in (*realm.cards, *sum(state.offer, ())))
    board = state.occupants, state.warriors, state.fortresses, state.stopped
    turn = frozenset(state.pool.items()), state.tasks, state.choices, state.swapped
    cubes = own.bag, own.hand, own.unused, placed
    return cubes, own.markers, own.gems, own.ghosts, own.kept, own.uses, cards, board, turn


def _ideas(start: State, before: State, moves: Moves, after: State) -> Iterator[str]:
    first, *rest = moves[0].split()
    if idea := _IDEAS.get(first):
        yield idea
    if moves[-1].startswith("marker-") and moves[-1].endswith(" bag"):
        yield "exchange"
    if first in ("attack", "ranged") and scoring.controlled(after) != scoring.controlled(before):
        yield "clear"
    if first.startswith("cube-") and rest and rest[0].startswith(tuple(start.realm.placed)):
        yield "finish"
    if first.startswith("warrior-") and len(rest) == 1:
        yield "city" if before.warriors == start.warriors else "march-to-city"
    if first.startswith("warrior-") and len(rest) == 2:
        yield "flight" if rest[1] == "flight" else "march"


def _cuts(state: State) -> Iterator[State]:
    for top in range(max(map(len, state.decks))):
        cut = state.copy()
        cut.decks = tuple(deck[top:] + deck[:top] for deck in state.decks)
        yield cut


PROFILE = Profile(
    tables=(
        (2, {"length": "short"}),
        (3, {"length": "short", "fog": "off"}),
        (2, {"length": "regular", "fog": "off"}),
        (3, {"length": "short"}),
    ),
    begins=_begins,
    options=_options,
    key=_key,
    kinds={
        "points": (4, ()),
        "centre": (1, ("territory", "gems", "victories")),
        "territory": (3, ("gems", "victories", "cubes")),
        "victories": (1, ("gems", "cubes")),
        "gems": (3, ("cubes",)),
        "cubes": (2, ("gems",)),
    },
    prized=(("centre", 1),),
    ideas=(
        *("convert", "march-to-city", "clear", "flight", "recruit"),
        *("city", "finish", "exchange", "technology", "march"),
    ),
    bearing={
        "clear": ("points", "centre", "territory"),
        "recruit": ("points", "centre", "territory", "victories"),
        "exchange": ("points", "cubes"),
        "technology": ("points",),
    },
    ideas_of=_ideas,
    is_interrupted=lambda state: state.acting != state.turn,
    turns_one_card=lambda event: isinstance(event, CardsShown) and len(event.cards) == 1,
    cuts=_cuts,
)
