"""Running an effect: its price, the choice among its gains, the permanents, the opponents."""

from collections import Counter

from ...core.events import Event
from ...core.messages import Seat
from ...core.records import capped
from . import bag, losses
from .effects import POOLED, Effect, Gain, Gains, Line, Loss, Mode
from .events import Fizzled, Gained, Triggered
from .state import Realm, State, Task
from .terms import Ask, Colour

#: Asked in this order, and not in that of an effect's keys, which a JSON file does not keep.
_QUESTIONS = {Gain.GENERATE: Ask.GENERATE, Gain.SPY: Ask.SPY}


def trigger(state: State, seat: Seat, effect: Effect) -> None:
    state.push(Task(Ask.FIRE, seat, effect))


def fire(state: State, task: Task, events: list[Event]) -> None:
    """The price comes first, and the effect is lost if it cannot be paid."""
    seat, price = task.seat, task.effect.price
    if price and not losses.choices(state, seat, price):
        events.append(Fizzled(seat, price))
        return
    events.append(Triggered(seat, task.effect))
    state.push(task._replace(ask=Ask.REWARD))
    if price:
        _impose(state, task._replace(ask=Ask.PAY), price, events)


def _impose(state: State, task: Task, loss: Loss, events: list[Event]) -> None:
    if loss is not Loss.GEM:
        state.push(task)
    elif state.realms[task.seat].gems:
        losses.suffer(state, task.seat, loss, "gem", events)


def reward(state: State, task: Task, events: list[Event]) -> None:
    if len(task.effect.options) > 1:
        state.push(task._replace(ask=Ask.OPTION))
    else:
        grant(state, task, task.effect.options[0], events)


def with_permanents(realm: Realm, gains: Gains) -> Gains:
    """Each bonus comes once for an effect, and never earns another."""
    bonuses, insteads = realm.permanent(Mode.BONUS), realm.permanent(Mode.INSTEAD)
    if not (bonuses or insteads):
        return gains
    stands_for = {line.trigger: line.effect.options[0] for line in insteads}

    def replaced(some: Gains) -> Counter[Gain]:
        total: Counter[Gain] = Counter()
        for gain, count in some:
            total.update({new: count * each for new, each in stands_for.get(gain, [(gain, 1)])})
        return total

    total = replaced(gains)
    earned = {*dict(gains), *total}
    for line in bonuses:
        if line.trigger in earned:
            total += replaced(line.effect.options[0])
    return tuple(total.items())


def _at_work(realm: Realm, printed: Gains) -> tuple[Line, ...]:
    """The permanent lines without which an effect would give something else."""
    gains = dict(with_permanents(realm, printed))

    def matters(line: Line) -> bool:
        rest = realm._replace(lines=tuple(other for other in realm.lines if other is not line))
        return dict(with_permanents(rest, printed)) != gains

    return tuple(line for line in realm.lines if line.trigger and matters(line))


def grant(state: State, task: Task, gains: Gains, events: list[Event]) -> None:
    seat = task.seat
    printed, gains = gains, with_permanents(state.realms[seat], gains)
    at_work = _at_work(state.realms[seat], printed) if gains != printed else ()
    events.append(Gained(seat, gains, printed, at_work))
    if loss := task.effect.rivals:
        for rival in reversed(losses.adjacent_rivals(state, seat)):
            _impose(state, Task(Ask.LOSE, rival, task.effect), loss, events)
    for gain, count in gains:
        if gain in POOLED:
            state.spend(gain, -count)
        elif gain is Gain.GEM:
            state.change(seat, gems=capped(state.realms[seat].gems + count))
        elif gain not in _QUESTIONS:
            bag.generate(state, seat, Colour(gain.value), count, events)
    counts = dict(gains)
    for gain, ask in reversed(_QUESTIONS.items()):
        if gain in counts:
            state.push(*[Task(ask, seat)] * counts[gain])
