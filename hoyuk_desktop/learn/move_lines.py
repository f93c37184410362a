"""Says each move of a plan in a line, as an instruction to its player."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

from hoyuk_desktop.core.data.messages import Message, Seat, Words
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.display.sprites import Label, Sprite
from hoyuk_desktop.core.engine.events import Pause, foreseeable
from hoyuk_desktop.core.engine.game import AnyGame

from .outcomes import steps, world_allowing
from .review.turns import Moves


def move_lines(game: AnyGame, view: Any, plan: Moves, onlooker: bool) -> Iterator[Message]:
    """Yields a line for each move of a plan, which tells nothing that the move would turn up."""
    viewer = None if onlooker else game.rules.to_act(view)
    for move, before, _ in steps(game, world_allowing(game, view, plan), plan):
        yield move_line(game, before, move, viewer)


def numbered(lines: Iterable[Message], first: int = 1) -> list[Message]:
    """Puts before each line the number that its move has on the table."""
    return [Message("hint-move", number=n, line=line) for n, line in enumerate(lines, first)]


def preview_of(game: AnyGame, view: Any, move: str, onlooker: bool) -> tuple[Note, ...]:
    """What the table's own preview says of a move, or else the tooltip of the one thing chosen."""
    viewer = None if onlooker else game.rules.to_act(view)
    shown, word = game.rules.view(view, viewer), move.split()[-1]
    for _, before, _ in steps(game, world_allowing(game, view, (move,)), (move,)):
        known = foreseeable(game.rules.apply(before, move)[1], viewer)
        if notes := game.presenter.preview(shown, known):
            return notes
    tips = (s.tip for s in _sprites(game, shown, (move,)) if s.tip and word == move)
    return next((tip.notes[:2] for tip in tips if tip.title), ())


def button_label(game: AnyGame, view: Any, move: str) -> Message | None:
    """The label of the button that makes a move, if it has no piece."""
    buttons = game.presenter.layout(view, ()).buttons
    return next((button.label for button in buttons if button.word == move), None)


def move_line(game: AnyGame, world: Any, move: str, viewer: Seat | None) -> Message:
    """The instruction for one move, in a state with nothing hidden."""
    view = game.rules.view(world, viewer)
    if label := button_label(game, view, move):
        return Message("hint-press", button=label)
    words = tuple(move.split())
    # The log is silent on a choice among secrets.
    is_private = game.rules.decision(view).private
    known = [] if is_private else foreseeable(game.rules.apply(world, move)[1], viewer)
    for event in takewhile(lambda event: not isinstance(event, Pause), known):
        logged = next((note.message for note in game.presenter.report(view, event).notes), None)
        if line := game.presenter.instruction(words, event, logged):
            return line
        if logged:  # what follows is a consequence
            break
    piece, *places = (name_of(game, view, words[: count + 1]) for count in range(len(words)))
    if places:
        return Message("hint-put", piece=piece, place=places[0])
    return Message("hint-choose", piece=piece)


def name_of(game: AnyGame, view: Any, words: Words) -> Message:
    """What the last of a move's words so far is called on the table."""
    for sprite in _sprites(game, view, words):
        looks = (each.look for each in (sprite, *sprite.children))
        labels = (x.text for x in looks if isinstance(x, Label) and isinstance(x.text, Message))
        if name := sprite.tip.messages[0] if sprite.tip else next(labels, None):
            return name
    return Message("hint-outlined")


def _sprites(game: AnyGame, view: Any, words: Words) -> list[Sprite]:
    """Those that the last of these words names, once the others are chosen."""
    layout = game.presenter.layout(view, words[:-1])
    sprites = (*layout.offer, *(sprite for zone in layout.zones for sprite in zone.sprites))
    return [sprite for sprite in sprites if sprite.word == words[-1]]
