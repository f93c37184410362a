"""Setting up, placing a fig, and the final count."""

from dataclasses import dataclass

from hoyuk_desktop.core.data.messages import Message, Refusal, Seat, Words, not_a_move, unfinished
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.engine.events import Event, GameEnded, Pause, RoundBegan, Wait
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.records import replaced
from hoyuk_desktop.core.kit.standings import ScoreSource, best

from .state import BASKET_SIZE, BASKETS, Basket, Fig, State, read_figs

BASKET_WORDS = tuple(f"basket-{basket + 1}" for basket in BASKETS)


@dataclass(slots=True)
class Placed(Event):
    seat: Seat
    fig: Fig
    basket: Basket


@dataclass(slots=True)
class Drawn(Event):
    reveals = True
    fig: Fig | None


def start(setup: Setup, seed: int) -> State:
    figs = read_figs(setup.components)
    return State(
        all_figs=figs,
        open_secrets=setup.options["secrets"] == "open",
        bag=Rng.stream(seed, "figs").shuffled(figs),
        baskets=((),) * len(BASKETS),
        owned=Rng.stream(seed, "baskets").shuffled(BASKETS)[: setup.players],
    )


def to_act(state: State) -> Seat | None:
    return None if state.is_over else state.placed % len(state.owned)


def refusal(state: State, words: Words) -> Refusal | None:
    match words:
        case ("fig",):
            return unfinished()
        case ("fig", word) if word in BASKET_WORDS:
            if len(state.baskets[BASKET_WORDS.index(word)]) == BASKET_SIZE:
                return Refusal("basket-is-full", most=BASKET_SIZE).with_culprits((word,))
            return None
    return not_a_move()


def legal_moves(state: State) -> list[str]:
    return [f"fig {word}" for word in BASKET_WORDS if not refusal(state, ("fig", word))]


def apply(state: State, move: str) -> tuple[State, list[Event]]:
    seat, fig, basket = to_act(state), state.bag[0], BASKET_WORDS.index(move.split()[1])
    assert seat is not None
    assert fig is not None
    after = state.copy()
    after.baskets = replaced(state.baskets, basket, (*state.baskets[basket], fig))
    after.bag = state.bag[1:]
    events: list[Event] = [Placed(seat, fig, basket), Drawn(after.bag[0])]
    if after.round > state.round:
        events.append(RoundBegan(after.round))
    if after.is_over:
        events += GameEnded(), Pause(Wait.CONTINUE, after)
    return after, events


def outlook(state: State) -> list[int]:
    return [0 if own is None else sum(state.baskets[own]) for own in state.owned]


def scores(state: State) -> tuple[ScoreSource, ...]:
    """Nothing is counted before the end, since a score would give its basket away."""
    points = outlook(state) if state.is_over else [0] * len(state.owned)
    return (ScoreSource(Message("figs-title"), "figs/fig", tuple(points)),)


def winners(state: State) -> list[Seat]:
    return best(outlook(state)) if state.is_over else []
