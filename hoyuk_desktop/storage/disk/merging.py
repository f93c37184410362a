"""A three-way merge, so that two windows can change one file without undoing each other."""

from dataclasses import is_dataclass, replace
from typing import Any


def merged(before: Any, ours: Any, theirs: Any) -> Any:
    """`theirs`, with whatever `ours` has changed, added or removed since `before`.

    Dataclasses and dictionaries are merged key by key, and sets are joined.
    """
    if ours == before:
        return theirs
    if is_dataclass(ours):
        return replace(theirs, **merged(vars(before), vars(ours), vars(theirs)))
    if isinstance(ours, dict):
        known, shared = before or {}, ours.keys() & theirs.keys()
        both = theirs | ours | {k: merged(known.get(k), ours[k], theirs[k]) for k in shared}
        removed = known.keys() - ours.keys()
        removed |= {k for k in known.keys() - theirs.keys() if ours.get(k) == known[k]}
        return {key: value for key, value in both.items() if key not in removed}
    return ours | theirs if isinstance(ours, set) else ours
