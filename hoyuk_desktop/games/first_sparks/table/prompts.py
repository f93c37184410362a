"""What to do now, and where the round stands."""

from hoyuk_desktop.core.data.messages import Message, Who, Words
from hoyuk_desktop.core.display.reports import PollText, Progress, Prompt
from hoyuk_desktop.core.engine.rules import Poll

from ..rules import buying, spreading
from ..rules.model.state import State
from ..terms import OPENING, Stage
from .outlook import ending
from .tips import card_title

_PHASES = {Stage.HUNT: 1, Stage.STARVE: 1, Stage.SPREAD: 2, Stage.BUREAUCRACY: 3, Stage.OVER: None}


def progress(view: State) -> Progress:
    if view.stage in OPENING:
        opening = Message("phase-landscape"), Message("phase-settle")
        return Progress(opening, int(view.stage is not Stage.TILE), ending(view))
    phases = (
        Message("phase-buy"),
        Message("phase-hunt"),
        Message("phase-spread"),
        Message("phase-bureaucracy"),
    )
    return Progress(phases, _PHASES.get(view.stage, 0), ending(view))


def prompt(view: State, words: Words) -> Prompt:
    if offer := view.offer:
        card, price = card_title(offer.card), buying.price(view, offer.card)
        if view.stage is Stage.KEEP:
            return Prompt(Message("prompt-keep", card=card, count=price))
        return Prompt(Message("prompt-offer", card=card, count=price, who=Who(offer.buyer)))
    if view.stage is Stage.TILE:
        return Prompt(Message("prompt-tile", words=len(words)))
    if view.stage is Stage.STARVE:
        return Prompt(Message("prompt-starve", count=view.starving))
    if owed := spreading.neutrals_owed(view):
        return Prompt(Message("prompt-neutral", count=int(owed)))
    if words:
        return Prompt(Message("prompt-space"))
    return Prompt(Message("prompt-stage", stage=step(view)))


def poll_text(view: State, poll: Poll) -> PollText:
    return PollText(Message("button-nobody"))


def step(view: State) -> str:
    """The stage, or the variety of it that needs words of its own."""
    if spreading.neutrals_owed(view):
        return "neutral"
    return "last-spread" if view.stage is Stage.SPREAD and view.last_round else view.stage
