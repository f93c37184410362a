"""A game: its box, and three contracts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from hoyuk_desktop.core.data.documents import shipped_components
from hoyuk_desktop.core.data.fields import Field

from .box import Box

if TYPE_CHECKING:  # the home screen needs none of the contracts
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

    @property
    def components(self) -> Field:
        """The components that ship with the app."""
        return shipped_components(self.box.id)

    def with_strategy(self, strategy: Strategy[S]) -> Game[S]:
        return replace(self, strategy=strategy)

    def with_evaluator(self, evaluator: Evaluator[S]) -> Game[S]:
        return self.with_strategy(replace(self.strategy, evaluator=evaluator))


AnyGame: TypeAlias = Game[Any]
