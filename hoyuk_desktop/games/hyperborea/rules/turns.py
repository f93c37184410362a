"""The start and the end of a turn, and the reset."""

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event, RoundBegan
from hoyuk_desktop.core.kit.records import replaced

from ..terms import HAND, LAST_ROUND, MIN_WARRIORS, Ask
from . import growth, science, scoring
from .effects import bag
from .model.effects import Mode
from .model.events import DawnTriggered, FortressesExpired, Lapsed, LastRound, Recruited, Reset
from .model.geography import HEX_WORDS, SITE_WORDS
from .model.state import State, Task


def deal(state: State, task: Task, events: list[Event]) -> None:
    """Ends the setting up: deals the cards on offer and each seat's first cubes."""
    for index in range(len(state.decks)):
        science.refill(state, index, events)
    for seat in state.in_order(state.first):
        bag.draw(state, seat, HAND, events)


def end_turn(state: State, events: list[Event]) -> None:
    seat, realm = state.turn, state.realm
    state.change(seat, hand=(), unused=bag.with_cubes(realm.unused, *realm.hand))
    if state.pool or state.choices:
        events.append(Lapsed(seat, tuple(sorted(state.pool.items())), len(state.choices)))
    state.forget_turn()
    state.push(Task(Ask.PASS, seat))
    if not realm.bag:
        _reset(state, seat, events)


def _reset(state: State, seat: Seat, events: list[Event]) -> None:
    """Frees a seat's warriors from their sites, and refills its bag.

    The player then chooses which of the cubes left on lines return too.
    """
    realm = state.realms[seat]
    sites = [site for site, who in enumerate(state.occupants) if who == seat]
    for site in sites:
        state.occupants = replaced(state.occupants, site, None)
        state.add_warriors(seat, site // 2, 1)
    fired = {line.id for line in realm.lines if line.mode is Mode.GAIN and realm.is_full(line)}
    cubes = [cube for name in fired for cube in realm.placed[name] if cube]
    state.change(
        seat,
        bag=bag.with_cubes(realm.unused, *cubes),
        unused=(),
        placed={name: slots for name, slots in realm.placed.items() if name not in fired},
        uses=realm.tile.uses if realm.tile.renews else realm.uses,
    )
    events.append(Reset(seat, len(realm.unused), len(cubes), tuple(SITE_WORDS[s] for s in sites)))
    if state.realms[seat].placed and not is_last_turn(state):
        state.push(Task(Ask.RESET, seat))


def is_last_turn(state: State) -> bool:
    """Returns whether this is its player's last turn, after which no cube is drawn."""
    return state.last_seat is not None


def pass_turn(state: State, task: Task, events: list[Event]) -> None:
    """Draws the next hand and begins the next seat's turn, or ends the game."""
    if not is_last_turn(state):
        bag.draw(state, task.seat, HAND, events)
    following = (task.seat + 1) % len(state.seats)
    out_of_rounds = following == state.first and state.round == LAST_ROUND
    if following == state.last_seat or out_of_rounds:
        scoring.end_game(state, events)
        return
    state.turn = following
    if following == state.first:
        state.round += 1
        events.append(RoundBegan(state.round))
        if state.round >= LAST_ROUND and state.last_seat is None:
            state.last_seat = following
            events.append(LastRound(None))
    _begin_turn(state, following, events)


def _begin_turn(state: State, seat: Seat, events: list[Event]) -> None:
    if any(fortresses := state.fortresses[seat]):
        places = tuple(HEX_WORDS[place] for place, count in enumerate(fortresses) if count)
        events.append(FortressesExpired(seat, places))
    state.fortresses = replaced(state.fortresses, seat, (0,) * len(state.faces))
    capital = state.config.map.capital(seat)
    for _ in range(MIN_WARRIORS - state.on_map(seat)):
        events.append(Recruited(seat, HEX_WORDS[capital], None))
        growth.arrive(state, seat, capital, events)
    dawns = state.realms[seat].permanent(Mode.DAWN)
    events += (DawnTriggered(seat, line) for line in dawns)
    state.push(*(Task(Ask.FIRE, seat, line.effect) for line in dawns))
