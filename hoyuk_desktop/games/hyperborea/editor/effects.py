"""The rows with which effects and lines are composed from the game's vocabulary."""

from collections.abc import Iterator
from functools import cache, partial

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.editing import forms
from hoyuk_desktop.core.editing.forms import Control, Option, Pick, Press, Row
from hoyuk_desktop.core.editing.nodes import Node

from ..rules.model.effects import Gain, Loss, Mode
from ..table.art import art
from ..table.icons import gain_art, loss_art
from ..table.phrases import colour_name, loss_name
from ..terms import COLOURS, Colour

_MOST_GAINS, _MOST_ALTERNATIVES, _SLOTS = 3, 3, 3
_MODIFYING = (Mode.INSTEAD, Mode.BONUS)


@cache
def _gain_option(gain: Gain) -> Option:
    if gain.value in COLOURS:
        name = Message("edit-gain-cube", colour=colour_name(Colour(gain.value)))
    else:
        name = Message("edit-gain-name", gain=gain)
    return Option(gain, name, gain_art(gain))


def _gain_rows(label: Message, gains: Node, whole: Node | None = None) -> Iterator[Row]:
    """A row for each gain of one option. Removing its only gain removes the `whole`."""
    listed = gains.among(Gain)
    taken = {each.key.lower() for each in listed}
    for index, each in enumerate(listed):
        name = Message("edit-and") if index else label
        free = (gain for gain in Gain if gain == each.key.lower() or gain not in taken)
        controls: list[Control] = [
            forms.pick_key(name, each, map(_gain_option, free), 1),
            forms.number(Message("edit-how-many"), each, 1, 9),
        ]
        if len(listed) > 1 or whole:
            controls.append(forms.remover(whole if whole and len(listed) == 1 else each))
        yield Row(name, each, tuple(controls))


def _and_button(gains: Node) -> list[Control]:
    taken = [each.key.lower() for each in gains.among(Gain)]
    free = next(gain for gain in Gain if gain not in taken)
    return [forms.adder(Message("edit-add-gain"), gains[free], 1)] * (len(taken) < _MOST_GAINS)


def _buttons(node: Node, buttons: list[Control]) -> list[Row]:
    return [Row(None, node, tuple(buttons))] * bool(buttons)


def _losses(but: Loss) -> list[Option]:
    losses = (Option(loss, loss_name(loss), loss_art(loss)) for loss in Loss if loss is not but)
    return [forms.none_option(), *losses]


def effect_rows(effect: Node) -> Iterator[Row]:
    others = effect["or"].items
    options = [effect, *others]

    def add_option() -> None:
        effect["or"].append({Gain.GEM: 1})

    for option in options:
        if option is effect:
            yield from _gain_rows(Message("edit-gives"), option)
        else:
            yield from _gain_rows(
                Message("edit-or"), option, option if others[1:] else effect["or"]
            )
        buttons = _and_button(option)
        if option is options[-1] and len(others) < _MOST_ALTERNATIVES:
            buttons.append(Press(Message("edit-add-option"), "app/plus", add_option))
        yield from _buttons(option, buttons)
    yield forms.pick_row(Message("edit-pay"), effect["pay"], _losses(but=Loss.REGRESS))
    yield forms.pick_row(Message("edit-rivals"), effect["rivals"], _losses(but=Loss.WASTE))


def _slots_row(slots: Node, fewest: int) -> Row:
    def change(index: int, colour: str) -> None:
        slots[min(index, len(slots.items))].set(colour or None)

    name = Message("edit-slots")
    colours = [Option(each, colour_name(each), art(f"slot-{each}")) for each in Colour]
    picks = (
        Pick(
            forms.nth(name, index),
            slots[index].word,
            (*[forms.none_option()] * (index >= fewest), *colours),
            partial(change, index),
        )
        for index in range(max(_SLOTS, len(slots.items)))
    )
    return Row(name, slots, tuple(picks))


def _set_mode(line: Node, new: str) -> None:
    """Changes when a line works, and keeps what it gives."""
    old = line.one_of(Mode)
    was_modifying = old.key.lower() in _MODIFYING
    body = old.value
    if was_modifying and new not in _MODIFYING:
        body = old.one_of(Gain).value
    elif new in _MODIFYING and not was_modifying:
        body = {Gain.MOVE: {each.key: each.value for each in old.among(Gain)}}
    for each in line.among(Mode):
        each.remove()
    line[new].set(body or {Gain.MOVE: {Gain.MOVE: 1} if new in _MODIFYING else 1})


def line_rows(line: Node, fewest_slots: int = 1) -> Iterator[Row]:
    body, name = line.one_of(Mode), Message("edit-when")
    mode = body.key.lower() if body.exists else ""
    modes = tuple(Option(each, Message("edit-when-name", mode=each)) for each in Mode)
    yield _slots_row(line["slots"], fewest_slots)
    yield Row(name, body, (Pick(name, mode, modes, partial(_set_mode, line)),))
    if mode not in _MODIFYING:
        yield from effect_rows(body)
        return
    gains, name = body.one_of(Gain), Message("edit-trigger", mode=mode)
    yield Row(name, None, (forms.pick_key(name, gains, map(_gain_option, Gain), {Gain.MOVE: 1}),))
    yield from _gain_rows(Message("edit-gives"), gains)
    yield from _buttons(gains, _and_button(gains))
