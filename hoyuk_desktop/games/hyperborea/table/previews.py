"""What a move would change, said to the player about to make it."""

from collections.abc import Iterator, Sequence

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.reports import Note, Tone
from hoyuk_desktop.core.engine.events import Event

from ..rules import development, scoring
from ..rules.effects import losses
from ..rules.model import events as ev
from ..rules.model.effects import Effect, Gain, Mode
from ..rules.model.state import State
from ..terms import GHOST
from .art import POINTS, art
from .icons import gain_art, loss_art
from .phrases import amount, colour_name, cost_text, effect_text, line_text, loss_name


def preview(view: State, events: Sequence[Event]) -> tuple[Note, ...]:
    return tuple(note for event in events for note in _notes(view, event))


def _notes(view: State, event: Event) -> Iterator[Note]:
    match event:
        case ev.CubePlaced(line=line, missing=missing):
            if missing:
                text = line_text(line, within=True)
                yield Note(Message("preview-missing", count=missing, effect=text))
                if line.twin and line.id not in view.realm.placed:
                    yield Note(Message("preview-closes"), art("lock"), tone=Tone.QUIET)
            elif line.mode is not Mode.GAIN:
                yield Note(line_text(line), art("permanent"), tone=Tone.GOOD)
        case ev.EffectTriggered(seat=seat, effect=effect):
            if len(effect.options) > 1 or effect.price:
                yield Note(effect_text(effect), gain_art(effect.options[0][0][0]), tone=Tone.GOOD)
            if effect.rivals:
                rivals = tuple(map(Who, losses.adjacent_rivals(view, seat)))
                hit = Message(
                    "preview-rivals",
                    count=len(rivals),
                    who=rivals or "",
                    loss=loss_name(effect.rivals),
                )
                yield Note(hit, art("adjacent"))
        case ev.Gained(gains=gains):
            text = effect_text(Effect((gains,)))
            yield Note(text, gain_art(gains[0][0]), tone=Tone.GOOD)
        case ev.ChoicePooled():
            yield Note(Message("preview-choice"), art("or"), tone=Tone.QUIET)
        case ev.GemsOffered(count=count):
            yield Note(Message("preview-gems-offered", count=count), art("gem"))
        case ev.GemsDeclined(count=count):
            yield Note(Message("preview-gems-declined", count=count), art("gem"))
        case ev.Fizzled(price=price):
            yield Note(
                Message("preview-fizzles", loss=loss_name(price)),
                loss_art(price),
                tone=Tone.WARNING,
            )
        case ev.WarriorMoved():
            yield from _walk(event)
        case ev.SiteEntered(is_city=is_city):
            if not is_city:
                yield Note(Message("preview-ruin"), art("ruin"), tone=Tone.GOOD)
            yield Note(Message("preview-locked"), art("lock"))
        case ev.Attacked(victim=victim, outcome=outcome):
            points = scoring.next_ghost_points(view.realm.ghosts)
            text = Message(
                "preview-strike", outcome=outcome, count=points if victim == GHOST else 1
            )
            yield Note(text, art("attack"))
        case ev.MarkerMoved(level=level, wasted=wasted) if not view.tasks:
            cubes = development.cubes_at(level)
            yield Note(Message("preview-level", level=level, count=cubes), art("step"))
            if wasted:
                yield Note(
                    Message("preview-wasted", count=wasted), "app/warning", tone=Tone.WARNING
                )
        case ev.CubesGenerated(count=0):
            yield Note(Message("no-cube-left"), "app/warning", tone=Tone.WARNING)
        case ev.CubesGenerated(colour=colour, count=count):
            cubes_text = Message("gain-cube", count=count, colour=colour_name(colour))
            text = Message("preview-cubes", cubes=cubes_text)
            yield Note(text, art(f"cube-{colour}"), tone=Tone.GOOD)
        case ev.CardLearnt(card=card, with_waste=with_waste):
            yield Note(line_text(card.line), card.face.picture)
            yield Note(cost_text(card.line))
            text = Message("card-scores", count=card.gems)
            yield Note(text, POINTS, tone=Tone.GOOD)
            if with_waste:
                yield Note(Message("comes-with-waste"), art("cube-grey"))
        case ev.OfferSwapped():
            yield Note(Message("swap-rule"), art("swap"))
        case ev.Fortified():
            yield Note(Message("gain-rule", gain=Gain.FORTRESS), art("fortress"))
        case ev.ObjectiveMet(objective=objective):
            text = Message("objective-held", objective=objective)
            yield Note(text, art("objective"), tone=Tone.GOOD)
        case ev.LastRound(seat=int()):
            yield Note(Message("preview-last-turn"), "app/hourglass", tone=Tone.WARNING)


def _walk(walked: ev.WarriorMoved) -> Iterator[Note]:
    yield Note(Message("preview-spend", spent=amount(walked.by, walked.cost)), art(walked.by))
    if walked.stopped:
        yield Note(Message("preview-stopped"), art("stopped"), tone=Tone.WARNING)
    if walked.scouts:
        yield Note(Message("preview-scouts"), art("hex-hidden"), tone=Tone.GOOD)
