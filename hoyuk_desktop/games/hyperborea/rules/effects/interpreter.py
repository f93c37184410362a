"""Running an effect: its price, the choice among its gains, the permanents, the opponents."""

from collections import Counter

from hoyuk_desktop.core.data.fields import LONGEST_LIST
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import without

from ...terms import COLOURS, Ask, Colour
from ..model.effects import POOLED, Effect, Gain, Gains, Line, Loss, Mode
from ..model.events import ChoicePooled, EffectTriggered, Fizzled, Gained
from ..model.state import Choice, State, Task
from . import bag, gems, losses

#: Asked in this order, and not in that of an effect's keys, which a JSON file does not keep.
_QUESTIONS = {Gain.GENERATE: Ask.GENERATE, Gain.SPY: Ask.SPY}


def trigger(state: State, seat: Seat, effect: Effect) -> None:
    """Queues an effect, ahead of the other tasks."""
    state.push(Task(Ask.FIRE, seat, effect))


def fire(state: State, task: Task, events: list[Event]) -> None:
    """Starts an effect. The price comes first, and the effect is lost if it cannot be paid."""
    seat, price = task.seat, task.effect.price
    if price and not losses.choices(state, seat, price):
        permanents = state.realms[seat].modifiers()
        options = tuple(with_permanents(permanents, gains) for gains in task.effect.options)
        events.append(Fizzled(seat, price, options))
        return
    events.append(EffectTriggered(seat, task.effect))
    state.push(task._replace(ask=Ask.REWARD))
    if price:
        _impose(state, task._replace(ask=Ask.PAY), price, events)


def _impose(state: State, task: Task, loss: Loss, events: list[Event]) -> None:
    """Takes a gem at once, or queues the question of what to lose."""
    if loss is not Loss.GEM:
        state.push(task)
    elif state.realms[task.seat].gems:
        losses.apply_loss(state, task.seat, loss, "gem", events)


def reward(state: State, task: Task, events: list[Event]) -> None:
    """Grants an effect that is paid for, or asks which of its options to take."""
    if len(task.effect.options) == 1:
        grant(state, task.seat, choice_of(state, task), task.effect.options[0], events)
    else:
        state.push(task._replace(ask=Ask.OPTION))


def choice_of(state: State, task: Task) -> Choice:
    return Choice(task.effect, state.realms[task.seat].modifiers())


def pool_choice(state: State, task: Task, events: list[Event]) -> None:
    """Puts off a choice: it waits in the pool."""
    choice = choice_of(state, task)
    state.choices = (choice, *state.choices)[:LONGEST_LIST]
    events.append(ChoicePooled(task.seat, task.effect._replace(price=None)))


def pool_lone_choice(state: State, events: list[Event]) -> None:
    """Moves a choice to the pool if no other task waits.

    A choice is asked about only ahead of other effects, on which it may bear.
    """
    if len(state.tasks) == 1 and state.ask is Ask.OPTION:
        task, state.tasks = state.tasks[0], ()
        pool_choice(state, task, events)


def with_permanents(permanents: tuple[Line, ...], gains: Gains) -> Gains:
    """Returns the gains as the permanent lines change them.

    Each bonus comes once for an effect, and never earns another.
    """
    if not permanents:
        return gains
    insteads = (line for line in permanents if line.mode is Mode.INSTEAD)
    stands_for = {line.trigger: line.effect.options[0] for line in insteads}

    def replaced(some: Gains) -> Counter[Gain]:
        total: Counter[Gain] = Counter()
        for gain, count in some:
            total.update({new: count * each for new, each in stands_for.get(gain, [(gain, 1)])})
        return total

    total = replaced(gains)
    earned = {*dict(gains), *total}
    for line in permanents:
        if line.mode is Mode.BONUS and line.trigger in earned:
            total += replaced(line.effect.options[0])
    return tuple(total.items())


def _contributing_permanents(permanents: tuple[Line, ...], printed: Gains) -> tuple[Line, ...]:
    """The permanent lines without which an effect would give something else."""
    gains = dict(with_permanents(permanents, printed))
    return tuple(
        line
        for line in permanents
        if dict(with_permanents(without(permanents, line), printed)) != gains
    )


def grant(state: State, seat: Seat, choice: Choice, printed: Gains, events: list[Event]) -> None:
    """Give one of an effect's options."""
    gains = with_permanents(choice.permanents, printed)
    contributing = _contributing_permanents(choice.permanents, printed) if gains != printed else ()
    counts = dict(gains)
    asked = gems.count_ending_game(state, seat, counts.get(Gain.GEM, 0))
    if sure := (tuple((Counter(counts) - Counter({Gain.GEM: asked})).items()) if asked else gains):
        events.append(Gained(seat, sure, printed, contributing))
    if loss := choice.effect.rivals:
        for rival in reversed(losses.adjacent_rivals(state, seat)):
            _impose(state, Task(Ask.LOSE, rival, choice.effect), loss, events)
    for gain, count in gains:
        if gain in POOLED:
            state.spend(gain, -count)
        elif gain.value in COLOURS:
            bag.generate(state, seat, Colour(gain.value), count, events)
    for gain, ask in reversed(_QUESTIONS.items()):
        if gain in counts:
            state.push(*[Task(ask, seat)] * counts[gain])
    if Gain.GEM in counts:
        gems.gain(state, seat, counts[Gain.GEM], events)
