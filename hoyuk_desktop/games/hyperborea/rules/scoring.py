"""The seven sources of points, and the three tie-breaks."""

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.engine.events import Event, final_count
from hoyuk_desktop.core.kit.standings import ScoreSource, best, totals

from ..terms import GHOST, Colour, Region
from .model.events import ControlledHex, Counted, Tally, TieBroken
from .model.geography import HEX_WORDS, Place
from .model.state import Realm, State

HEX_POINTS = {Region.HOMELAND: 1, Region.BORDERLAND: 2, Region.CENTRE: 4}
OBJECTIVE_POINTS = 2
_NO_SEAT = (None, GHOST)


def ghost_points(ghosts: int) -> int:
    return (0, 1, 3)[ghosts] if ghosts < 3 else ghosts + 3


def next_ghost_points(ghosts: int) -> int:
    """Returns what one more ghost adds to the points of so many."""
    return ghost_points(ghosts + 1) - ghost_points(ghosts)


def controller(state: State, place: Place) -> Seat | None:
    """Returns the seat with strictly more figures on a hex than any rival and than the ghosts."""
    figures = [counts[place] for counts in state.warriors] + [0]
    for who in state.occupants[2 * place : 2 * place + 2]:
        if who is not None:
            figures[who] += 1
    most = max(figures)
    return figures.index(most) if figures.count(most) == 1 and figures[GHOST] < most else None


def controlled(state: State) -> list[list[Place]]:
    """Returns the hexes that each seat controls."""
    held: list[list[Place]] = [[] for _ in state.seats]
    places = {place for counts in state.warriors for place, count in enumerate(counts) if count}
    places.update([site // 2 for site, who in enumerate(state.occupants) if who not in _NO_SEAT])
    for place in sorted(places):
        if (seat := controller(state, place)) is not None:
            held[seat].append(place)
    return held


def coloured_cubes(realm: Realm) -> int:
    cubes = realm.cubes()
    return len(cubes) - cubes.count(Colour.GREY)


def points(state: State, realm: Realm, held: list[Place]) -> tuple[int, ...]:
    """Returns a seat's points from each source, in the order of `SOURCES`."""
    return (
        realm.gems,
        ghost_points(realm.ghosts),
        len(realm.trophies),
        coloured_cubes(realm),
        OBJECTIVE_POINTS * len(realm.objectives),
        sum([card.gems for card in realm.cards]),
        sum([HEX_POINTS[state.config.map.region(place)] for place in held]),
    )


#: Each source of points, and its icon.
SOURCES = {
    "gems": "gem",
    "ghosts": "ghost",
    "trophies": "trophy",
    "cubes": "cube-any",
    "objectives": "objective",
    "technologies": "technology",
    "territory": "control",
}


def sources(state: State) -> tuple[ScoreSource, ...]:
    """Returns every seat's points, by source."""
    rows = (points(state, *own) for own in zip(state.realms, controlled(state), strict=True))
    return tuple(
        ScoreSource(Message("source", source=name), f"hyperborea/{icon}", column)
        for (name, icon), column in zip(SOURCES.items(), zip(*rows, strict=True), strict=True)
    )


def scores(state: State) -> tuple[ScoreSource, ...]:
    """Returns the points by source, as they stand.

    The final count adds them up again, one by one.
    """
    return sources(state)[: state.counted or None]


def outlook(state: State) -> list[int]:
    return totals(sources(state))


def end_game(state: State, events: list[Event]) -> None:
    state.is_over, state.tasks = True, ()
    tallies = tuple(_tally(state, *own) for own in enumerate(controlled(state)))
    parts: list[Event] = [Counted(source, tallies) for source in sources(state)]
    if verdict := tie_break(state):
        ranks = sorted(enumerate(_ranks(state)), key=lambda each: each[1], reverse=True)
        parts.append(TieBroken(verdict, tuple(r for r in ranks if r[1][0] == ranks[0][1][0])))
    events += final_count(state, parts)


def _tally(state: State, seat: Seat, held: list[Place]) -> Tally:
    def controlled_hex(place: Place) -> ControlledHex:
        other = max(state.present(who, place) for who in (GHOST, *state.seats) if who != seat)
        region = state.config.map.region(place)
        return ControlledHex(HEX_WORDS[place], region, state.present(seat, place), other)

    realm = state.realms[seat]
    return Tally(
        realm.ghosts,
        tuple(sorted(realm.trophies)),
        tuple(realm.cubes()),
        tuple(sorted(realm.objectives)),
        realm.cards,
        tuple(map(controlled_hex, held)),
    )


def _ranks(state: State) -> list[tuple[int, ...]]:
    """Returns each seat's sort key: its points, then the three tie-breaks."""
    order, held, total = state.in_order(state.first), controlled(state), outlook(state)
    return [
        (total[seat], len(held[seat]), coloured_cubes(realm), order.index(seat))
        for seat, realm in enumerate(state.realms)
    ]


def leader(state: State) -> Seat:
    """Who would win if the game ended now. The last tie-break leaves no tie."""
    return best(_ranks(state))[0]


def winners(state: State) -> list[Seat]:
    return [leader(state)] if state.is_over else []


def tie_rank(view: State, seat: Seat) -> tuple[int, ...]:
    return _ranks(view)[seat][1:]


def tie_break(state: State) -> Message | None:
    if not state.is_over:
        return None
    second, first = sorted(_ranks(state))[-2:]
    step = next(n for n in range(4) if first[n] != second[n])
    if not step:
        return None
    by, winner = ("hexes", "cubes", "order")[step - 1], Who(winners(state)[0])
    return Message("tie-broken", who=winner, by=by, own=first[step], other=second[step])
