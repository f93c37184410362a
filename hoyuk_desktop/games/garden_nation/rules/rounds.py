"""Setting up, and handing each move to the step that it belongs to."""

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.engine.stages import StageRules
from hoyuk_desktop.core.kit.chance import Rng

from ..terms import MISSIONS_DEALT, PROJECTS_SHOWN, TERRITORIES, Stage
from . import actions, missions, projects, scoring, turns
from .model.garden import Tile, lay_garden
from .model.state import Config, State, config_of

STEPS: dict[Stage, StageRules[State]] = {
    Stage.MISSIONS: missions,
    Stage.ACTION: actions,
    Stage.CLAIM: projects,
    Stage.NEXT_PLAYER: turns,
}


def start(setup: Setup, seed: int) -> State:
    rng = Rng.stream(seed, "territories")
    tiles = tuple(Tile(territory, rng.below(6)) for territory in rng.shuffled(TERRITORIES))
    first = Rng.stream(seed, "first-player").below(setup.players)
    return set_table(config_of(setup), tiles, first, seed)


def set_table(config: Config, tiles: tuple[Tile, ...], first: Seat, seed: int) -> State:
    """Returns the initial state for these tiles, with the cards shuffled and dealt."""
    components, seats = config.components, range(len(config.peoples))
    garden = lay_garden(components, tiles)
    deck = Rng.stream(seed, "projects").shuffled(components.projects)
    secrets = Rng.stream(seed, "missions").shuffled(components.missions)
    return State(
        config=config,
        garden=garden,
        terrains=tuple(plot.terrain for plot in garden.plots),
        buildings=(None,) * len(garden.plots),
        inhabitants=tuple(
            components.first_inhabitants if seat == first else components.other_inhabitants
            for seat in seats
        ),
        floors=(config.floors,) * len(seats),
        ploys=(components.ploys,) * len(seats),
        row=deck[:PROJECTS_SHOWN],
        deck=deck[PROJECTS_SHOWN:],
        claimed=((),) * len(seats),
        missions=((),) * len(seats),
        spare=tuple(secrets[MISSIONS_DEALT * seat :][:MISSIONS_DEALT] for seat in seats),
        order=(first,),
        turn=first,
        actions_left=config.track[0],
    )


def to_act(state: State) -> Seat | None:
    return None if state.stage is Stage.OVER else state.turn


def legal_moves(state: State) -> list[str]:
    return STEPS[state.stage].moves(state) if state.stage in STEPS else []


def apply(state: State, move: str) -> tuple[State, list[Event]]:
    """Plays a legal move on a copy of the state, and returns that with the events."""
    state = state.copy()
    events: list[Event] = []
    STEPS[state.stage].play(state, move.split(), events)
    return state, events


def is_set_up(state: State) -> bool:
    return state.stage is not Stage.MISSIONS


def stop(state: State) -> tuple[State, list[Event]]:
    """Ends the game now, without the rest of the turn or the territories' rewards."""
    state = state.copy()
    events: list[Event] = []
    state.actions_left, state.ploy, state.went_on, state.built = 0, None, False, None
    scoring.end_game(state, events)
    return state, events


def refusal(state: State, words: Words) -> Refusal | None:
    step = STEPS[state.stage]
    found = step.refusal(state, words)
    meant = _step_of(words[0])
    if found != not_a_move() or meant in (None, step):
        return found
    if step is not actions:
        return Refusal("not-now", stage=state.stage)
    if meant is projects:
        return Refusal("claim-after-building")
    return Refusal("missions-are-kept") if meant is missions else Refusal("act-first")


def _step_of(word: str) -> StageRules[State] | None:
    """The step in which this word begins a move."""
    if word in actions.AREA_RULES or word in ("crane", "pass"):
        return actions
    steps: dict[str, StageRules[State]] = {"mission": missions, "project": projects, "seat": turns}
    return projects if word == "done" else steps.get(word.partition("-")[0])
