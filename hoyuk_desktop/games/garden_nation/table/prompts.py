"""What to do now, and where the round stands."""

from hoyuk_desktop.core.data.messages import Message, Who, Words
from hoyuk_desktop.core.display.reports import Ending, Progress, Prompt

from ..rules import ploys
from ..rules.model.state import State
from ..terms import LAST_ROUND, Stage


def progress(view: State) -> Progress:
    phases = [Message("phase-actions"), Message("phase-control")]
    phase = {Stage.CONTROL: 1, Stage.OVER: None}.get(view.stage, 0)
    if view.stage is Stage.MISSIONS:
        phases.insert(0, Message("phase-missions"))
    return Progress(tuple(phases), phase, None if view.stage is Stage.OVER else _ending(view))


def _ending(view: State) -> Ending:
    if view.last_round:
        return Ending(Message("ending-now"), Message("ending-now-detail"), 1)
    fewest = min(view.floors)
    if LAST_ROUND - view.round < fewest:
        detail = Message("ending-rounds-detail", last=LAST_ROUND)
        return Ending(Message("ending-rounds", last=LAST_ROUND), detail, view.round / LAST_ROUND)
    who = tuple(Who(seat) for seat in view.seats if view.floors[seat] == fewest)
    detail = Message("ending-floors-detail", count=fewest, who=who)
    return Ending(Message("ending-floors", count=fewest), detail, 1 - fewest / view.config.floors)


def prompt(view: State, words: Words) -> Prompt:
    if view.stage is Stage.MISSIONS:
        return Prompt(Message("prompt-missions", kept=len(view.missions[view.turn])))
    if view.stage is Stage.CLAIM:
        return Prompt(Message("prompt-claim"))
    if view.stage is Stage.NEXT_PLAYER:
        return Prompt(Message("prompt-next"))
    if len(words) > 1:
        return Prompt(Message("prompt-token") if words[0] == "floor" else Message("prompt-roof"))
    return Prompt(Message("prompt-holding", piece=words[0]) if words else _action(view))


def _action(view: State) -> Message:
    if view.crane is None:
        return Message("prompt-first")
    if ploys.can_build_in(view, view.crane):
        return Message("prompt-act", territory=view.crane)
    if ploys.is_committed(view):
        return Message("prompt-no-build", territory=view.crane)
    return Message("prompt-stuck") if ploys.may_pass(view) else Message("prompt-go-on")
