"""A game: its box, and three contracts."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.shipped import shipped

from .box import Box
from .presenter import Presenter
from .rules import Rules
from .strategy import Evaluator, Strategy

S = TypeVar("S")


@dataclass(frozen=True)
class Game(Generic[S]):
    """All that the table, the bots and the saves know of a game, whose state is an `S`."""

    box: Box
    rules: Rules[S]
    presenter: Presenter[S]
    strategy: Strategy[S]

    @cached_property
    def components(self) -> Field:
        """The components that ship with the app."""
        return read_yaml(shipped("rules", self.box.id, "components.yaml"))

    def with_strategy(self, strategy: Strategy[S]) -> "Game[S]":
        return replace(self, strategy=strategy)

    def with_evaluator(self, evaluator: Evaluator[S]) -> "Game[S]":
        return self.with_strategy(replace(self.strategy, evaluator=evaluator))


AnyGame: TypeAlias = Game[Any]
