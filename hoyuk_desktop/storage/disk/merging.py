"""A three-way merge, so that two windows can change one file without undoing each other."""

from dataclasses import is_dataclass, replace
from typing import Any


def merged(before: Any, ours: Any, theirs: Any) -> Any:
    """`theirs`, with whatever `ours` has changed or added since `before`.

    Dataclasses and dictionaries are merged key by key, and sets are joined.
    """
    if ours == before:
        return theirs
    if is_dataclass(ours):
        return replace(theirs, **merged(vars(before), vars(ours), vars(theirs)))
    if isinstance(ours, dict):
        shared = ours.keys() & theirs.keys()
        return theirs | ours | {k: merged(before.get(k), ours[k], theirs[k]) for k in shared}
    return ours | theirs if isinstance(ours, set) else ours
