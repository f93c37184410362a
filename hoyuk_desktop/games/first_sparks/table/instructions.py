"""Words a move as an instruction, for the steps of a hint."""

from hoyuk_desktop.core.data.messages import Message, Words
from hoyuk_desktop.core.engine.events import Event


def instruction(_: Words, __: Event, line: Message | None) -> Message | None:
    told = line.params if line else {}
    match line and line.code:
        case "lays-tile":
            return Message("step-lay", areas=told["areas"])
        case "settles":
            return Message("step-settle", count=told["count"], where=told["where"])
        case "places-neutral":
            return Message("step-neutral", where=told["where"])
        case "offers":
            return Message("step-offer", card=told["card"])
        case "wants-it":
            return Message("step-want", card=told["card"])
        case "buys":
            return Message("step-buy", card=told["card"], count=told["count"])
        case "discards" | "discards-with":
            return Message("step-discard", card=told["card"])
        case "starves":
            return Message("step-starve", where=told["where"])
    return None
