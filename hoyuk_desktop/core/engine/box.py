"""What is printed on a game's box, and the choices made before the first move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.reports import Note


class Choice(NamedTuple):
    """One value of an option."""

    value: str | int
    label: Message
    about: Message | None = None


class Option(NamedTuple):
    """A setting of a new game, with its choices."""

    key: str
    label: Message
    #: The first is the default.
    choices: tuple[Choice, ...]
    #: What the new-game sheet proposes for a first game, where that is not the default.
    first_game: str | int | None = None
    house_rule: bool = False
    #: Whether a saved game's title names it, unless it is a house rule.
    in_titles: bool = True


#: For every game that has secrets.
SECRETS = Option(
    "secrets",
    Message("secrets"),
    (
        Choice("hidden", Message("secrets-hidden"), Message("secrets-hidden-about")),
        Choice("open", Message("secrets-open"), Message("secrets-open-about")),
    ),
    in_titles=False,
)


class Side(NamedTuple):
    """A clan, a people: what a seat plays as."""

    id: str
    label: Message
    colour: str
    emblem: str
    about: Message
    #: What lessons call a rival of this side, where that is not its label.
    nickname: Message | None = None


@dataclass(frozen=True)
class Box:
    """All that the home screen and the new-game sheet need, without loading the rules."""

    id: str
    title: Message
    tagline: Message
    designers: tuple[str, ...]
    players: range
    #: How one wins with these options, in a few lines that open a new game.
    aims: Callable[[Data], tuple[Note, ...]]
    #: The option that lists each seat's side.
    sides_key: str
    sides: tuple[Side, ...]
    options: tuple[Option, ...]
    #: What begins its deal codes; empty for a game without any. A game takes a new letter when a
    #: change to its player counts, options, sides or set-up would make an old code deal otherwise.
    deal_letter: str = ""
    #: Gives a seat's score in the game's own unit.
    standing: Callable[[Who, int], Message] = lambda who, n: Message("standing", who=who, count=n)

    def read_options(self, given: Field, players: int) -> Data:
        """Every option, checked, with defaults for those not given."""
        given.only(self.sides_key, *(option.key for option in self.options))
        options: Data = {}
        for option in self.options:
            values = [choice.value for choice in option.choices]
            options[option.key] = given.get(option.key, values[0]).choice(values)
        ids = [side.id for side in self.sides]
        listed = given.get(self.sides_key, ids[:players])
        if isinstance(listed.value, str):
            listed = Field(listed.value.split(","), listed.path)
        sides = [item.choice(ids) for item in listed.items(players, players)]
        listed.check_distinct(sides)
        return options | {self.sides_key: sides}

    def read_players(self, given: Field) -> int:
        return given.integer(self.players[0], self.players[-1])

    def seated(self, options: Data) -> tuple[Side, ...]:
        """The side of each seat."""
        by_id = {side.id: side for side in self.sides}
        return tuple(by_id[side] for side in options[self.sides_key])

    def chosen(self, options: Mapping[str, object]) -> tuple[Message, ...]:
        """The main options in a few words each."""
        return tuple(
            choice.label
            for option in self.options
            if option.in_titles and not option.house_rule
            for choice in option.choices
            if choice.value == options[option.key]
        )


class Setup(NamedTuple):
    """What stays the same through a match."""

    players: int
    options: Data
    components: Field
