"""Words a move as an instruction, for the steps of a hint."""

from hoyuk_desktop.core.data.messages import Message, Words
from hoyuk_desktop.core.engine.events import Event


def instruction(_: Words, __: Event, line: Message | None) -> Message | None:
    told = line.params if line else {}
    match line and line.code:
        case "builds":
            return Message(
                "step-build",
                what=told["what"],
                place=told["place"],
                price=told["price"],
                floors=told["floors"],
            )
        case "abandons":
            return Message("step-abandon", place=told["place"], count=told["count"])
        case "invades":
            return Message(
                "step-invade", place=told["place"], count=told["count"], other=told["other"]
            )
        case "moves-crane":
            return Message("step-crane", how=told["how"], territory=told["territory"])
        case "moves-roof":
            return Message("step-roof", source=told["source"], target=told["target"])
        case "claims":
            return Message("step-claim", name=told["name"], count=told["count"])
        case "chooses-next":
            return Message("step-next", other=told["other"])
    return None
