"""Scores by source, winners, and how a seat compares with its rivals."""

from collections.abc import Sequence
from math import exp, log
from operator import mul
from typing import Any, NamedTuple

from hoyuk_desktop.core.data.messages import Message, Seat


class ScoreSource(NamedTuple):
    """One source of points, with a number a seat."""

    label: Message
    icon: str
    points: tuple[int, ...]


def totals(sources: Sequence[ScoreSource]) -> list[int]:
    return [sum(points) for points in zip(*(source.points for source in sources), strict=True)]


def best(ranks: Sequence[Any]) -> list[Seat]:
    """The seats that share the highest rank."""
    highest = max(ranks)
    return [seat for seat, rank in enumerate(ranks) if rank == highest]


def advantage(prospects: Sequence[float], seat: Seat, rivalry: float) -> float:
    """A seat's prospects, less a share of its rivals', among whom the leader counts most."""
    rivals = [*prospects[:seat], *prospects[seat + 1 :]]
    return prospects[seat] - rivalry * (max(rivals) + sum(rivals) / len(rivals)) / 2


def with_rival_features(rows: Sequence[Sequence[float]], seat: Seat, gap: float) -> list[float]:
    """A seat's features, then a blend of its rivals'.

    Each row begins with its seat's prospects. A rival counts less for each `gap` that it lags.
    """
    rivals = [*rows[:seat], *rows[seat + 1 :]]
    if len(rivals) == 1:
        return [*rows[seat], *rivals[0], 0]
    leader = max([row[0] for row in rivals])
    shares = [exp((row[0] - leader) / gap) for row in rivals]
    total = sum(shares)
    blend = [sum(map(mul, shares, column)) / total for column in zip(*rivals, strict=True)]
    return [*rows[seat], *blend, log(len(rivals))]
