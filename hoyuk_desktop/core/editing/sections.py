"""The contract between a game and the editor: its kinds of component, their forms and faces."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import Art, Sprite
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.geometry import Corners, Rect

from .forms import Change, Row
from .nodes import Node


class Spot(NamedTuple):
    """A part of a face that a click changes. Later spots lie over earlier ones."""

    name: Message
    rect: Rect
    change: Change
    corners: Corners = ()


class Preview(NamedTuple):
    """A component as the game would draw and word it."""

    face: Sprite
    text: InfoCard
    #: What the list says under its title, such as its deck.
    caption: Message | None = None
    spots: tuple[Spot, ...] = ()
    #: The art of its picture, for one whose picture can be chosen.
    art: str = ""


class StandIns(NamedTuple):
    """How the data tells our own designs from what is printed."""

    is_one: Callable[[Node], bool]
    mark: Callable[[Node, bool], object]


def flagged(holders: Callable[[Node], list[Node]] = lambda entry: [entry]) -> StandIns:
    """For components that have `stand_in: true`, or whose parts do."""

    def mark(entry: Node, is_one: bool) -> None:
        for each in holders(entry):
            each["stand_in"].set(is_one or None)

    return StandIns(lambda entry: any(each["stand_in"].is_on for each in holders(entry)), mark)


@dataclass(frozen=True, kw_only=True)
class Section:
    """One kind of component. Each function takes the node of one, unless it says otherwise.

    None may fail on faulty data.
    """

    title: Message
    #: The top-level keys that hold them.
    keys: tuple[str, ...]
    #: Given the root, all of them.
    entries: Callable[[Node], list[Node]]
    form: Callable[[Node], Iterable[Row]]
    preview: Callable[[Node], Preview]
    stand_ins: StandIns | None = None
    #: How many pieces of the box it stands for.
    copies: Callable[[Node], int] = lambda _: 1
    #: Whether it takes a name and a picture of the owner's.
    is_named: bool = False
    #: The names that stand for one of our own, which is translated.
    keywords: Collection[str] = ()
    #: What a new one holds; None where their number is fixed.
    blank: Data | None = None
    #: Given the root, the one in hand and the new one's data, puts that in the set.
    add: Callable[[Node, Node | None, Data], Node] | None = None
    #: Also mends what referred to it.
    remove: Callable[[Node], object] = Node.remove
    #: Whether this one belongs to a fixed group, among others that come and go.
    is_fixed: Callable[[Node], bool] = lambda _: False
    #: What `Editor.uses` calls it; empty if a trial does not follow it.
    tag: Callable[[Node], str] = lambda _: ""
    #: Given a first state and a tag, whether that component comes up at once.
    opens_with: Callable[[Any, str], bool] | None = None


@dataclass(frozen=True, kw_only=True)
class Editor:
    """All that the editor knows of a game."""

    sections: tuple[Section, ...]
    #: Given the root, spells out what a file says in short, with no change to the game.
    spell_out: Callable[[Node], object] = lambda _: None
    #: Given the root after a change, makes what depends on it follow.
    follow: Callable[[Node], object] = lambda _: None
    #: The tags of the components that an event uses.
    uses: Callable[[Event], Iterable[str]]
    #: Given a state, the tags of the components that the rules have stopped in a loop.
    looping: Callable[[Any], Iterable[str]] = lambda _: ()
    #: The options under which a trial plays with the most components.
    trial_options: Data = field(default_factory=dict)
    #: The round at which the rules stop a game that nobody ends, if there is one.
    last_round: int | None = None


class Figure(NamedTuple):
    """Numbers that belong to no card, under one top-level key."""

    title: Message
    icon: str
    form: Callable[[Node], Iterable[Row]]
    about: Message | None = None


def icon_preview(title: Message, icon: str, *notes: Message) -> Preview:
    face = Sprite("face", Rect(0, 0, 60, 60), Art(icon))
    return Preview(face, InfoCard(title, tuple(map(Note, notes))))


def figures_section(figures: Mapping[str, Figure]) -> Section:
    def preview(entry: Node) -> Preview:
        figure = figures[entry.key]
        return icon_preview(figure.title, figure.icon, *filter(None, [figure.about]))

    return Section(
        title=Message("section-figures"),
        keys=tuple(figures),
        entries=lambda root: [root[key] for key in figures],
        form=lambda entry: figures[entry.key].form(entry),
        preview=preview,
    )


def appending(key: str) -> Callable[[Node, Node | None, Data], Node]:
    """Adds to the list that holds the component in hand, or else to that under this key."""
    return lambda root, beside, data: (beside.parent if beside else root[key]).append(data)
