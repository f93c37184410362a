"""What to do now, and where the turn stands."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Words
from hoyuk_desktop.core.display.reports import Progress, Prompt

from ..rules import combat, development, growth, lines, movement, questions, science, turns
from ..rules.model.effects import POOLED
from ..rules.model.state import State, Task
from ..terms import SETTING_UP, Ask
from .ending import ending


def progress(view: State) -> Progress:
    ask = view.ask
    if ask in SETTING_UP:
        return Progress((Message("phase-setup"),), 0)
    phases: tuple[Message, ...] = Message("phase-actions"), Message("phase-reset")
    if turns.is_last_turn(view) and ask is not Ask.RESET:
        phases = phases[:1]
    phase = None if view.is_over else int(ask is Ask.RESET)
    return Progress(phases, phase, ending(view))


def prompt(view: State, words: Words) -> Prompt:
    if view.tasks:
        return Prompt(Message("prompt-to-bag") if words else _question(view, view.tasks[0]))
    if len(words) > 1:
        return Prompt(Message("prompt-last-word", piece=words[0]))
    if words:
        piece = "figure" if words[0].startswith("warrior-") else words[0].partition("-")[0]
        return Prompt(Message("prompt-holding", piece=piece))
    return Prompt(Message("prompt-turn", next=_next_thing(view)))


def _question(view: State, task: Task) -> Message:
    if loss := questions.loss_of(task):
        return Message("prompt-loss", loss=loss)
    if task.ask is Ask.MARKER:
        return Message("prompt-marker", level=questions.starting_marker_level(view, task))
    if task.ask is Ask.GEMS:
        return Message("prompt-gems", count=task.gems)
    if task.ask is Ask.TILE and view.config.tiles_by_lot:
        return Message("prompt-draw-tile")
    return Message("prompt-question", ask=task.ask)


def _next_thing(view: State) -> str:
    if view.choices:
        return "choice"
    if lines.placements(view):
        return "cubes"
    if any(move.partition(" ")[0] in POOLED for move in _spending(view)):
        return "pool"
    ways = {move.count(" ") for move in movement.moves(view)}
    return "walk" if 2 in ways else "enter" if ways else "end"


def _spending(view: State) -> Iterator[str]:
    """Only as many as are asked for, since the prompt is wanted many times over."""
    for action in (science, growth, development, combat, lines) if view.pool else ():
        yield from action.moves(view)
