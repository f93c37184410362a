"""What to do now, and where the round stands."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who, Words
from hoyuk_desktop.core.display.reports import PollText, Progress, Prompt
from hoyuk_desktop.core.engine.rules import Poll

from ..rules import cards, catastrophes, construction, powers
from ..rules.model.state import State
from ..terms import CONSTRUCTION, WINDOWS, Piece, Stage
from .cautions import unplayed_set
from .overview import ending
from .zones.board import held_piece

_PHASE_OF_STAGE = {
    Stage.CARDS_1: 0,
    Stage.BUILD_1: 0,
    Stage.BUILD_2: 0,
    Stage.CARDS_2: 1,
    Stage.CATASTROPHE: 1,
    Stage.CARDS_3: 2,
    Stage.INSPECTION: 2,
    Stage.CARDS_4: 3,
    Stage.RETURN: 3,
    Stage.MARKER: 3,
}


def progress(view: State) -> Progress:
    step = CONSTRUCTION.index(view.stage) + 1 if view.stage in CONSTRUCTION else 0
    phases = (
        Message("phase-construction", step=step),
        Message("phase-catastrophe"),
        Message("phase-inspection"),
        Message("phase-end"),
    )
    return Progress(phases, _PHASE_OF_STAGE.get(view.stage), ending(view))


def prompt(view: State, words: Words) -> Prompt:
    at_risk = view.village.grid.names(catastrophes.at_risk(view))
    return Prompt(_holding(view, words) if words else _empty_handed(view), at_risk)


def _empty_handed(view: State) -> Message:
    if view.stage in CONSTRUCTION:
        if construction.refusal(view, ("pass",)) is None:
            return Message("prompt-build-or-decline")
        return Message("prompt-build", count=len(view.to_build))
    if view.power:
        return Message("prompt-power", clan=powers.acting_clan(view))
    if view.laid_set:
        return Message("prompt-set")
    if view.stage is Stage.CARDS_4 and view.last_round:
        return Message("prompt-last-cards")
    if view.stage in WINDOWS:
        return Message("prompt-cards", phase=_PHASE_OF_STAGE[view.stage])
    if view.stage is Stage.CATASTROPHE:
        owed = sum(loss.owed for loss in view.losses if loss.seat == view.turn)
        return Message("prompt-lose", pieces=some(view.catastrophes_seen[-1].piece, owed))
    if view.stage is Stage.INSPECTION:
        return Message("prompt-inspect")
    return Message("prompt-return") if view.stage is Stage.RETURN else Message("prompt-marker")


def some(piece: Piece, count: int) -> Message:
    """A number of pieces in words: an oven, 3 ovens."""
    if count == 1:
        return Message("a-piece", piece=piece)
    return Message("pieces", piece=piece, count=count)


def _holding(view: State, words: Words) -> Message:
    piece = held_piece(view, words)
    if words[0] == "raid":
        return Message("prompt-raid")
    if piece is None:
        return _empty_handed(view)
    if len(words) > 1:
        return Message("prompt-pen-house") if piece is Piece.PEN else Message("prompt-wild")
    if words[0] in cards.CARD_OF_WORD:
        return Message("prompt-add-to-set") if view.laid_set else Message("prompt-card")
    return Message("prompt-place", piece=piece)


def _sets_lost(view: State, seats: tuple[Seat, ...]) -> Iterator[tuple[Seat, Message]]:
    for seat in seats:
        if lost := unplayed_set(view, seat):
            yield seat, Message("caution-set-of", who=Who(seat), points=lost[1])


def poll_text(view: State, poll: Poll) -> PollText:
    again = Message("button-ask-again")
    if view.stage is Stage.INSPECTION:
        return PollText(Message("button-any-order"), (), Message("button-any-order-no-card"), again)
    decline = Message("button-no-more-cards") if view.played else Message("button-not-this-round")
    return PollText(Message("button-all-pass"), tuple(_sets_lost(view, poll.seats)), decline, again)
