"""The description of a form: rows of controls, each with the change that it makes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

from hoyuk_desktop.core.data.messages import Message

from .nodes import Node

T = TypeVar("T")

#: Changes the set. If that moves the component in hand, it returns the `Node` of its new place.
Change: TypeAlias = Callable[[], object]


class Option(NamedTuple):
    """One value of a `Pick`."""

    value: str
    label: Message | str
    icon: str = ""


class Text(NamedTuple):
    """A line of text. Whatever is typed is kept, right or wrong."""

    name: Message
    text: str
    change: Callable[[str], object]
    longest: int
    placeholder: Message | None = None


class Number(NamedTuple):
    """A whole number. Its steps keep within the bounds, but anything can be typed."""

    name: Message
    text: str
    change: Callable[[str], object]
    low: int
    high: int


class Pick(NamedTuple):
    """One of several values."""

    name: Message
    value: str
    options: tuple[Option, ...]
    change: Callable[[str], object]


class Tick(NamedTuple):
    """Yes or no."""

    name: Message
    is_on: bool
    change: Callable[[bool], object]


class Press(NamedTuple):
    """A button. It shows its name, unless it `is_small`."""

    name: Message
    icon: str
    change: Change
    is_small: bool = False


class Illustration(NamedTuple):
    """A picture: one of our icons, or the owner's own."""

    name: Message
    #: The art that is shown now.
    art: str
    #: Where the choice is written.
    node: Node


Control: TypeAlias = Text | Number | Pick | Tick | Press | Illustration


class Row(NamedTuple):
    """A line of a form. The faults at or under its node are shown beneath it."""

    label: Message | None
    node: Node | None
    controls: tuple[Control, ...]
    hint: Message | None = None


def number(name: Message, node: Node, low: int, high: int, default: int | None = None) -> Number:
    def change(text: str) -> None:
        try:
            node.set(int(text))
        except ValueError:
            node.set(text)

    shown = node.value if node.exists else "" if default is None else default
    return Number(name, str(shown), change, low, high)


def number_row(
    name: Message,
    node: Node,
    low: int,
    high: int,
    default: int | None = None,
    hint: Message | None = None,
) -> Row:
    return Row(name, node, (number(name, node, low, high, default),), hint)


def pick(name: Message, node: Node, options: Iterable[Option], default: str = "") -> Pick:
    """Picks a node's value. An option whose value is empty removes it."""

    def change(word: str) -> None:
        node.set(int(word) if word.isdecimal() else word or None)

    return Pick(name, node.word or default, tuple(options), change)


def pick_row(name: Message, node: Node, options: Iterable[Option], default: str = "") -> Row:
    return Row(name, node, (pick(name, node, options, default),))


def pick_key(name: Message, node: Node, options: Iterable[Option], default: object) -> Pick:
    """Picks the key under which a node lies, as `forest` in `{forest: 2}`."""

    def change(key: str) -> None:
        node.rekey(key, default)

    return Pick(name, node.key.lower() if node.exists else "", tuple(options), change)


def none_option() -> Option:
    return Option("", Message("form-none"))


def numbers(values: Iterable[int]) -> tuple[Option, ...]:
    return tuple(Option(str(value), str(value)) for value in values)


def nth(name: Message, index: int) -> Message:
    """Names one of a row's alike controls, for a screen reader."""
    return Message("form-nth", name=name, number=index + 1)


def toggle(node: Node, word: str) -> None:
    """Add a word to a list, or take it out."""
    if word in node.words:
        node[node.words.index(word)].remove()
    else:
        node.append(int(word) if word.isdecimal() else word)


def ticks_row(name: Message, node: Node, options: dict[str, Message]) -> Row:
    """A list of words, with a box to tick for each."""

    def change(word: str, _: bool) -> None:
        toggle(node, word)

    ticks = (
        Tick(text, word in node.words, partial(change, word)) for word, text in options.items()
    )
    return Row(name, node, tuple(ticks))


def list_row(
    name: Message,
    node: Node,
    control: Callable[[Message, Node], Control],
    lengths: tuple[int, int],
    new: object = None,
    hint: Message | None = None,
) -> Row:
    """A list, with buttons that add the `new` item and drop the last, within these lengths."""
    (fewest, most), length = lengths, len(node.items)
    controls = [control(nth(name, index), node[index]) for index in range(max(length, fewest))]

    def add() -> None:
        node.append(new)

    if length > fewest:
        drop = Message("form-drop-last", name=name)
        controls.append(Press(drop, "app/trash", node[length - 1].remove, is_small=True))
    if fewest <= length < most and new is not None:
        controls.append(Press(Message("form-add-to", name=name), "app/plus", add, is_small=True))
    return Row(name, node, tuple(controls), hint)


def numbers_row(
    name: Message,
    node: Node,
    bounds: tuple[int, int],
    lengths: tuple[int, int],
    hint: Message | None = None,
) -> Row:
    """A list of numbers. A new one is one more than the last."""
    low, high = bounds
    new = min(node.items[-1].number(low) + 1, high) if node.items else low
    return list_row(name, node, partial(number, low=low, high=high), lengths, new, hint)


def remover(node: Node) -> Press:
    return Press(Message("form-remove"), "app/close", node.remove, is_small=True)


def adder(name: Message, node: Node, value: object) -> Press:
    """A button that writes a value where there is none."""
    return Press(name, "app/plus", partial(node.set, value))


def following(values: Sequence[T], value: object) -> T:
    """The next of some values, and the first after the last: what a click on a picture gives."""
    index = next((index for index, each in enumerate(values) if each == value), -1)
    return values[(index + 1) % len(values)]
