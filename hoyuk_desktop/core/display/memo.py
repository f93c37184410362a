"""Memoisation for the parts of a layout that stay the same while a move is composed."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")


def per_view(build: Callable[Concatenate[S, P], T]) -> Callable[Concatenate[S, P], T]:
    """Cache a function of a view, and of hashable arguments, until it is given another view.

    A view never changes once made, so it is known by its identity.
    """
    latest: tuple[S | None, dict[Any, T]] = None, {}

    @wraps(build)
    def cached(view: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        nonlocal latest
        known, results = latest
        if known is not view:
            latest = view, (results := {})
        key = (args, *kwargs.items())
        if key not in results:
            results[key] = build(view, *args, **kwargs)
        return results[key]

    return cached


def each_per_view(
    build: Callable[Concatenate[S, P], Iterable[T]],
) -> Callable[Concatenate[S, P], tuple[T, ...]]:
    """`per_view` for a generator, whose items are kept as a tuple."""

    @wraps(build)
    def listed(view: S, /, *args: P.args, **kwargs: P.kwargs) -> tuple[T, ...]:
        return tuple(build(view, *args, **kwargs))

    return per_view(listed)
