"""Says each move of a plan in a line, as the log would once it is made."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from hoyuk_desktop.core.data.messages import Message, Seat, Words
from hoyuk_desktop.core.engine.events import Pause, foreseeable
from hoyuk_desktop.core.engine.game import AnyGame

from .outcomes import Moves, deals, steps


def move_lines(game: AnyGame, view: Any, plan: Moves, onlooker: bool) -> Iterator[Message]:
    """Yields a line for each move of a plan, which tells nothing that the move would turn up."""
    viewer = None if onlooker else game.rules.to_act(view)
    for move, before, _ in steps(game, deals(game, view)[0], plan):
        yield _line(game, before, move, viewer)


def button_label(game: AnyGame, view: Any, move: str) -> Message | None:
    """The label of the button that makes a move, if it has no piece."""
    buttons = game.presenter.layout(view, ()).buttons
    return next((button.label for button in buttons if button.word == move), None)


def _line(game: AnyGame, world: Any, move: str, viewer: Seat | None) -> Message:
    view = game.rules.view(world, viewer)
    if label := button_label(game, view, move):
        return Message("hint-press", button=label)
    # The log is silent on a choice among secrets.
    is_private = game.rules.decision(view).private
    known = [] if is_private else foreseeable(game.rules.apply(world, move)[1], viewer)
    for event in takewhile(lambda event: not isinstance(event, Pause), known):
        if notes := game.presenter.report(view, event).notes:
            return notes[0].message
    words = tuple(move.split())
    piece, *places = (name_of(game, view, words[: count + 1]) for count in range(len(words)))
    if places:
        return Message("hint-put", piece=piece, place=places[0])
    return Message("hint-choose", piece=piece)


def name_of(game: AnyGame, view: Any, words: Words) -> Message:
    """What the last of a move's words so far is called on the table."""
    layout = game.presenter.layout(view, words[:-1])
    for sprite in (*layout.offer, *(s for zone in layout.zones for s in zone.sprites)):
        if sprite.word == words[-1] and sprite.tip:
            return sprite.tip.messages[0]
    return Message("hint-outlined")
