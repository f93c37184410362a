"""Setting up, and handing each move to the step that it belongs to."""

from collections.abc import Callable

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.engine.stages import StageRules
from hoyuk_desktop.core.kit.chance import Rng

from ..terms import BUYING, Stage
from . import bureaucracy, buying, hunt, laying, scoring, spreading
from .model.components import SHUFFLE
from .model.landscape import landscape
from .model.state import Config, State, config_of

STEPS: dict[Stage, StageRules[State]] = {
    Stage.TILE: laying,
    Stage.FIRST_MEMBER: spreading,
    Stage.SECOND_MEMBER: spreading,
    **dict.fromkeys(BUYING, buying),
    Stage.STARVE: hunt,
    Stage.SPREAD: spreading,
}
_AUTOMATIC: dict[Stage, Callable[[State, list[Event]], None]] = {
    Stage.MARKET: buying.begin,
    Stage.SPOIL: hunt.spoil,
    Stage.HUNT: hunt.hunt,
    Stage.BUREAUCRACY: bureaucracy.end_round,
}
#: How a move begins, at one stage or another.
_OPENINGS = (
    *("tile", "member", "neutral", "done", "card"),
    *("pass", "take", "decline", "buy", "discard"),
)


def start(setup: Setup, seed: int) -> State:
    return set_table(config_of(setup), seed)


def set_table(config: Config, seed: int) -> State:
    """Returns the initial state, with the cards and tiles shuffled and the herbs dealt."""
    preset, seats = config.preset, range(len(config.clans))
    herbs = Rng.stream(seed, "herbs").shuffled(preset.herbs)
    order = tuple(sorted(seats, key=herbs.__getitem__, reverse=True))
    market, others = preset.cards[: 2 * preset.row], preset.cards[2 * preset.row :]
    deck = Rng.stream(seed, "cards").shuffled(c for c in others if c not in preset.on_top)
    tiles = Rng.stream(seed, "tiles").shuffled(preset.tiles)[: preset.tiles_laid]
    return State(
        config=config,
        land=preset.ready_map if config.ready_map else landscape(()),
        pile=() if config.ready_map else tiles,
        members=(0,) * max(len(seats), 3),
        food=(config.components.starting_food,) * len(seats),
        cards=tuple((card,) for card in herbs),
        stock=tuple(tokens.opening for tokens in config.components.foods.values()),
        market=market,
        deck=(*preset.on_top, *deck[preset.boxed :], SHUFFLE),
        boxed=deck[: preset.boxed],
        discarded=frozenset(),
        shuffler=Rng.stream(seed, "shuffle").state,
        order=order,
        turn=order[-1 if config.ready_map else 0],
        stage=Stage.FIRST_MEMBER if config.ready_map else Stage.TILE,
    )


def to_act(state: State) -> Seat | None:
    return None if state.stage is Stage.OVER else state.turn


def legal_moves(state: State) -> list[str]:
    return STEPS[state.stage].moves(state) if state.stage in STEPS else []


def apply(state: State, move: str) -> tuple[State, list[Event]]:
    """Plays a legal move on a copy of the state, and runs on to the next decision."""
    state = state.copy()
    events: list[Event] = []
    STEPS[state.stage].play(state, move.split(), events)
    while state.stage in _AUTOMATIC:
        _AUTOMATIC[state.stage](state, events)
    return state, events


def is_set_up(state: State) -> bool:
    return state.stage not in (Stage.TILE, Stage.FIRST_MEMBER, Stage.SECOND_MEMBER)


def stop(state: State) -> tuple[State, list[Event]]:
    """Ends the game now. An offer lapses, and members that have yet to starve are spared."""
    state = state.copy()
    events: list[Event] = []
    state.bonus, state.finished, state.offer, state.may_discard = None, frozenset(), None, False
    state.placed, state.starving, state.hauls = 0, 0, ()
    scoring.end_game(state, events)
    return state, events


def refusal(state: State, words: Words) -> Refusal | None:
    found = STEPS[state.stage].refusal(state, words)
    if found == not_a_move() and words[0].partition("-")[0] in _OPENINGS:
        return Refusal("not-now", stage=state.stage)
    return found
