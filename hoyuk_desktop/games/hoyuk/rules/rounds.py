"""A round, as the ordered list of its steps."""

from typing import Protocol

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.chance import Rng

from ..terms import BUILDABLE, Piece, Stage
from . import cards, catastrophes, construction, inspection, marker, powers, returning, scoring
from .building import parse_piece_word
from .model.events import CatastropheSkipped
from .model.state import State, config_of
from .model.village import Village


class RoundStep(Protocol):
    """What the module for one step of a round provides.

    `begin` and `play` change the state in place, and return whether the step awaits a move.
    """

    def begin(self, state: State, events: list[Event]) -> bool: ...
    def moves(self, state: State) -> list[str]: ...
    def refusal(self, state: State, words: Words) -> Refusal | None: ...
    def play(self, state: State, words: list[str], events: list[Event]) -> bool: ...


ROUND: dict[Stage, RoundStep] = {
    Stage.CARDS_1: cards,
    Stage.BUILD_1: construction,
    Stage.BUILD_2: construction,
    Stage.CARDS_2: cards,
    Stage.CATASTROPHE: catastrophes,
    Stage.CARDS_3: cards,
    Stage.INSPECTION: inspection,
    Stage.CARDS_4: cards,
    Stage.RETURN: returning,
    Stage.MARKER: marker,
}
_FOLLOWING = dict(zip(ROUND, [*list(ROUND)[1:], Stage.CARDS_1], strict=True))


def set_table(setup: Setup, seed: int) -> State:
    """Returns the initial state, with everything shuffled and nothing dealt yet."""
    config, seats = config_of(setup), setup.players
    decks: list[tuple[Piece, ...]] = []
    for aspects, tier in config.components.cards.items():
        shuffled = Rng.stream(seed, f"cards-{aspects[0]}").shuffled(tier)
        decks += [shuffled[index :: len(aspects)] for index in range(len(aspects))]
    boards = Rng.stream(seed, "boards")
    pile = boards.shuffled(config.components.boards)
    first = Rng.stream(seed, "first-player").below(seats)
    return State(
        config=config,
        village=Village(config.components.grid, (0,) * seats),
        round=1,
        stage=Stage.BUILD_1,
        first=first,
        turn=first,
        points=(0,) * seats,
        lost_tiles=(0,) * seats,
        board_pile=pile,
        chance=boards.state,
        decks=tuple(decks),
        hands=((),) * seats,
        spent=((),) * seats,
        catastrophe_pile=Rng.stream(seed, "catastrophes").shuffled(config.components.catastrophes),
    )


def start(setup: Setup, seed: int) -> State:
    state = set_table(setup, seed)
    construction.begin(state, [])
    return state


def to_act(state: State) -> Seat | None:
    return None if state.stage is Stage.OVER else state.turn


def legal_moves(state: State) -> list[str]:
    return [] if state.stage is Stage.OVER else ROUND[state.stage].moves(state)


def apply(state: State, move: str) -> tuple[State, list[Event]]:
    """Plays a legal move on a copy of the state, and runs on to the next decision."""
    state = state.copy()
    events: list[Event] = []
    awaits_move = ROUND[state.stage].play(state, move.split(), events)
    while not awaits_move:
        if state.stage is Stage.CARDS_4 and state.last_round:
            scoring.end_game(state, events)
            break
        state.stage = _FOLLOWING[state.stage]
        if state.stage is Stage.CARDS_2 and state.round == 1:
            events.append(CatastropheSkipped())
            state.stage = Stage.CARDS_3
        awaits_move = ROUND[state.stage].begin(state, events)
    return state, events


def stop(state: State) -> tuple[State, list[Event]]:
    """Ends the game now. A set already laid scores, and all else that was pending is dropped."""
    state = state.copy()
    events: list[Event] = []
    if state.laid_set:
        cards.score_set(state, events)
    state.board_discards += state.boards_aside + state.dealt
    state.boards_aside, state.dealt, state.to_build, state.losses = (), (), (), ()
    state.played, state.power, state.uninspected, state.leaders, state.won = 0, None, 0, (), ()
    scoring.end_game(state, events)
    return state, events


def refusal(state: State, words: Words) -> Refusal | None:
    found = ROUND[state.stage].refusal(state, words)
    if found == not_a_move():
        return _belongs_elsewhere(state, words[0]) or found
    return found


def _belongs_elsewhere(state: State, word: str) -> Refusal | None:
    """The refusal of a word that begins a move in another step."""
    step = ROUND[state.stage]
    if word in BUILDABLE and step is not construction:
        return Refusal("board-not-now")
    if (word in cards.CARD_OF_WORD or word == "score") and step is not cards:
        return Refusal("cards-not-now")
    if (word in powers.GIFT_OF_WORD or word in ("raid", "done")) and not state.power:
        return Refusal("power-not-now")
    if parse_piece_word(state, word) and step is not catastrophes:
        return Refusal("pieces-stay")
    if word.startswith("block-") and step is not inspection:
        return Refusal("inspection-not-now")
    if word == "spent" and step is not returning:
        return Refusal("return-not-now")
    if word == "marker" and step is not marker:
        return Refusal("marker-not-now")
    return None
