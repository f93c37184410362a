"""A game: its box, and three contracts."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.shipped import shipped

from .box import Box
from .presenter import Presenter
from .rules import Rules
from .strategy import Strategy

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

    @cached_property
    def fitted_weights(self) -> Any:
        path = shipped("rules", self.box.id, "weights.yaml")
        data = read_yaml(path) if path.exists() else Field({})
        fitted = {
            name: data[name].decimal() for name in self.strategy.weights._fields if name in data
        }
        return self.strategy.weights._replace(**fitted)


AnyGame: TypeAlias = Game[Any]
