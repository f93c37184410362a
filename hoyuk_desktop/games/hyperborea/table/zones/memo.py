"""Parts of a layout that are kept, since a pick-up or a move changes few of them."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from ...rules.model.state import Config

T = TypeVar("T")
_MOST_KEPT = 400


class Memo(Generic[T]):
    """For one match at a time. A key must hold all else that its part depends on."""

    def __init__(self) -> None:
        self._rules: Config | None = None
        self._parts: dict[Hashable, T] = {}

    def get(self, config: Config, key: Hashable, make: Callable[[], T]) -> T:
        if config is not self._rules or len(self._parts) > _MOST_KEPT:
            self._rules, self._parts = config, {}
        if key not in self._parts:
            self._parts[key] = make()
        return self._parts[key]
