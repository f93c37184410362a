"""Words a move as an instruction, for the steps of a hint."""

from hoyuk_desktop.core.data.messages import Message, Words
from hoyuk_desktop.core.engine.events import Event

from ..rules.model.events import CubePlaced, CubesGenerated
from .phrases import colour_name, line_name


def instruction(words: Words, event: Event, line: Message | None) -> Message | None:
    if isinstance(event, CubePlaced):
        return Message("step-cube", colour=colour_name(event.colour), line=line_name(event.line))
    if isinstance(event, CubesGenerated) and words[0].startswith("marker-"):
        return Message("step-exchange", colour=colour_name(event.colour), count=event.count)
    told = line.params if line else {}
    match line and line.code:
        case "steps":
            return Message("step-marker", colour=told["colour"], level=told["level"])
        case "chooses-tile":
            return Message("step-tile", tile=told["tile"])
        case "advances":
            return Message("step-advance", colour=told["colour"])
        case "gains":
            return Message("step-gain", gains=told["gains"])
        case "loses":
            return Message("step-lose", loss=told["loss"])
        case "loses-warrior":
            return Message("step-lose-warrior", where=told["where"])
        case "uses-power":
            return Message("step-power")
        case "spies":
            return Message("step-spy", card=told["card"])
        case "bags":
            return Message("step-bag", colour=told["colour"])
        case "generates":
            return Message("step-generate", cubes=told["cubes"])
        case "converts":
            return Message("step-convert", old=told["old"], new=told["new"])
        case "walks":
            return Message(
                "step-walk", source=told["source"], target=told["target"], spent=told["spent"]
            )
        case "enters":
            return Message("step-enter", site=told["site"], where=told["where"])
        case "keeps-token":
            return Message("step-keep")
        case "discards-token":
            return Message("step-discard")
        case "uses-token":
            return Message("step-token")
        case "strikes":
            return Message(
                "step-strike", outcome=told["outcome"], other=told["other"], where=told["where"]
            )
        case "fortifies":
            return Message("step-fortify", where=told["where"])
        case "recruits":
            return Message("step-recruit", by=told["by"], where=told["where"])
        case "learns":
            return Message("step-learn", card=told["card"])
        case "swaps":
            return Message("step-swap", deck=told["deck"])
    return None
