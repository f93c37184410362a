"""The choices between effects that wait in the pool."""

from hoyuk_desktop.core.data.messages import Refusal, Words
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import without

from ..model.effects import Gain, Gains
from ..model.state import Choice, State
from . import interpreter

PIECES = ("option",)


def options(state: State) -> dict[str, tuple[Choice, Gains]]:
    """Returns the options of the waiting choices, by move.

    They are numbered on from one choice to the next, and alike choices count once.
    """
    found = [(c, gains) for c in dict.fromkeys(state.choices) for gains in c.effect.options]
    return {f"option-{number}": option for number, option in enumerate(found, 1)}


def gains_of(choice: Choice) -> tuple[Gains, ...]:
    """Returns what each option of a choice would give."""
    return tuple(interpreter.with_permanents(choice.permanents, g) for g in choice.effect.options)


def pending_choice_refusal(state: State, *wanted: Gain) -> Refusal | None:
    """Returns the refusal for gains not in the pool, if a waiting choice could give one."""
    giving = tuple(
        move
        for move, (choice, printed) in options(state).items()
        if any(
            gain in wanted for gain, _ in interpreter.with_permanents(choice.permanents, printed)
        )
    )
    return Refusal("choose-first").with_culprits(giving) if giving else None


def moves(state: State) -> list[str]:
    return list(options(state)) if state.choices else []


def explain(state: State, words: Words) -> Refusal | None:
    return None if words[0] in options(state) else Refusal("no-such-choice")


def play(state: State, words: list[str], events: list[Event]) -> None:
    choice, gains = options(state)[words[0]]
    state.choices = without(state.choices, choice)
    interpreter.grant(state, state.turn, choice, gains, events)
