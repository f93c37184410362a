"""Setting up, and handing each move to the chapter that it belongs to."""

from collections.abc import Callable
from typing import Protocol

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move, unfinished
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.chance import Rng

from ..terms import COLOURS, DECKS, MIN_WARRIORS, Ask, Objective
from . import (
    combat,
    development,
    fog,
    growth,
    lines,
    movement,
    powers,
    questions,
    science,
    scoring,
    turns,
)
from .effects import bag, choices, interpreter, objectives
from .model.effects import POOLED, Gain
from .model.state import Config, Realm, State, Task, config_of


class Action(Protocol):
    """A kind of thing to do in a turn. `play` changes the state that it is given."""

    def moves(self, state: State) -> list[str]: ...
    def play(self, state: State, words: list[str], events: list[Event]) -> None: ...

    def explain(self, state: State, words: Words) -> Refusal | None:
        """Why words that begin no legal move are wrong; None if they are nonsense."""


_ACTIONS: tuple[Action, ...] = (
    choices,
    combat,
    movement,
    science,
    growth,
    development,
    lines,
    powers,
)
_ACTION_OF: dict[str, Action] = {
    **dict.fromkeys(choices.PIECES, choices),
    **dict.fromkeys(combat.PIECES, combat),
    **dict.fromkeys(science.PIECES, science),
    **dict.fromkeys(growth.PIECES, growth),
    **dict.fromkeys(development.PIECES, development),
    **dict.fromkeys(lines.PIECES, lines),
    **dict.fromkeys(powers.PIECES, powers),
}
AUTOMATIC: dict[Ask, Callable[[State, Task, list[Event]], None]] = {
    Ask.DEAL: turns.deal,
    Ask.FIRE: interpreter.fire,
    Ask.REWARD: interpreter.reward,
    Ask.PASS: turns.pass_turn,
}


def start(setup: Setup, seed: int) -> State:
    state = initial_state(config_of(setup), seed)
    order = state.in_order(state.first)
    asks = (Ask.BONUS_CUBE, Ask.MARKER, Ask.MARKER, Ask.MARKER)
    state.tasks = (
        *(Task(Ask.TILE, seat) for seat in order if state.config.races),
        *(Task(ask, seat) for seat in order for ask in asks),
        Task(Ask.DEAL, state.first),
    )
    for place in state.config.map.places:
        if not state.config.fog or place >= state.config.map.homelands:
            fog.turn_up(state, place)
    return state


def initial_state(config: Config, seed: int) -> State:
    """Returns the state before any choice is made, with every hex face down."""
    components, game_map, seats = config.components, config.map, range(len(config.peoples))
    rng, nowhere = Rng.stream(seed, "hexes"), (0,) * len(game_map.cells)
    faces = [
        rng.choice(components.centres),
        *rng.shuffled(components.borderlands)[: game_map.homelands - 1],
    ]
    for people in config.peoples:
        faces += components.homelands[people if config.races else "common"]
    first = Rng.stream(seed, "first-player").below(len(seats))
    cards = Rng.stream(seed, "cards").shuffled(components.cards.values())
    return State(
        config=config,
        faces=(None,) * len(faces),
        fog=tuple(faces),
        occupants=(None,) * 2 * len(faces),
        piles=((),) * 2 * len(faces),
        stacks={m: Rng.stream(seed, m).shuffled(tokens) for m, tokens in components.tokens.items()},
        spent=(),
        warriors=tuple(
            tuple(MIN_WARRIORS * (place == game_map.capital(seat)) for place in game_map.places)
            for seat in seats
        ),
        fortresses=(nowhere,) * len(seats),
        realms=tuple(
            Realm(components.base, bag.with_cubes(COLOURS), Rng.stream(seed, f"bag-{seat}").state)
            for seat in seats
        ),
        decks=tuple(tuple(card for card in cards if card.deck == deck) for deck in DECKS),
        offer=((),) * len(DECKS),
        without_waste=frozenset(),
        first=first,
        turn=first,
        tasks=(),
        pool={},
        stopped=nowhere,
    )


def to_act(state: State) -> Seat | None:
    return None if state.is_over else state.acting


def legal_moves(state: State) -> list[str]:
    if state.is_over:
        return []
    if state.tasks:
        return questions.answers(state, state.tasks[0])
    return [*(move for action in _ACTIONS for move in action.moves(state)), "end"]


def is_legal(state: State, move: str) -> bool:
    """Returns whether a move is legal, listing only the moves of its own kind."""
    if state.is_over or state.tasks:
        return move in legal_moves(state)
    action = _action_of(move.partition(" ")[0])
    return move in action.moves(state) if action else move == "end"


def _action_of(word: str) -> Action | None:
    if word.startswith("warrior-"):
        return movement
    return _ACTION_OF.get(word.partition("-")[0] if word.startswith(_PIECE_PREFIXES) else word)


_PIECE_PREFIXES = ("cube-", "unused-", "marker-", "option-")


def apply(state: State, move: str) -> tuple[State, list[Event]]:
    state, words = state.copy(), move.split()
    events: list[Event] = []
    if state.tasks:
        task, state.tasks = state.tasks[0], state.tasks[1:]
        questions.answer(state, task, words[0], events)
    elif action := _action_of(words[0]):
        action.play(state, words, events)
    else:
        turns.end_turn(state, events)
    settle(state, events)
    return state, events


def settle(state: State, events: list[Event]) -> None:
    """Runs the automatic tasks, up to the next real question."""
    while True:
        objectives.check(state, Objective.GEMS, events)
        interpreter.pool_lone_choice(state, events)
        if not state.tasks:
            return
        task = state.tasks[0]
        if task.ask not in AUTOMATIC and questions.answers(state, task):
            return
        state.tasks = state.tasks[1:]
        if task.ask in AUTOMATIC:
            AUTOMATIC[task.ask](state, task, events)


def is_set_up(state: State) -> bool:
    return all(task.ask is not Ask.DEAL for task in state.tasks)


def stop(state: State) -> tuple[State, list[Event]]:
    """Ends the game now. What the turn had yet to spend or settle lapses."""
    state = state.copy()
    events: list[Event] = []
    state.forget_turn()
    scoring.end_game(state, events)
    return state, events


def refusal(state: State, words: Words) -> Refusal | None:
    legal = [tuple(move.split()) for move in legal_moves(state)]
    if words in legal:
        return None
    if any(move[: len(words)] == words for move in legal):
        return unfinished()
    if state.tasks:
        if state.ask is Ask.TILE and state.config.tiles_by_lot:
            return Refusal("tile-is-drawn")
        return Refusal("answer-first", ask=state.tasks[0].ask)
    if words[0] in POOLED and words[0] not in state.pool:
        return choices.pending_choice_refusal(state, Gain(words[0])) or Refusal("not-in-pool")
    if words[0] in movement.MOVEMENT_GAINS:
        return Refusal("pick-up-a-warrior")
    if words[0].startswith("card-") and Gain.TECHNOLOGY not in state.pool:
        return choices.pending_choice_refusal(state, Gain.TECHNOLOGY) or Refusal("needs-science")
    action = _action_of(words[0])
    return (action and action.explain(state, words)) or not_a_move()
