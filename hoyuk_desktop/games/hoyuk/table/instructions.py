"""Words a move as an instruction, for the steps of a hint."""

from hoyuk_desktop.core.data.messages import Message, Words
from hoyuk_desktop.core.engine.events import Event

from ..rules.model.events import CardSpent


def instruction(_: Words, event: Event, line: Message | None) -> Message | None:
    if isinstance(event, CardSpent) and event.in_set:
        return Message("step-set", piece=event.card)
    told = line.params if line else {}
    match line and line.code:
        case "builds":
            return Message("step-build", what=told["what"], block=told["block"])
        case "plays-card":
            return Message("step-card", piece=told["piece"])
        case "takes-from":
            return Message(
                "step-take", piece=told["piece"], other=told["other"], block=told["block"]
            )
        case "loses" | "loses-in":
            return Message("step-lose", piece=told["piece"])
        case "chooses-block" | "chooses-idle-block":
            return Message("step-inspect", block=told["block"])
        case "returns-cards":
            return Message("step-return", count=told["count"], deck=told["deck"])
        case "passes-marker":
            return Message("step-marker", other=told["other"])
    return None
