"""Ratings, by OpenSkill's Plackett-Luce model, worked out anew from the records of one game."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from .record import Record

#: Scales OpenSkill's figures so that a newcomer has 1000.
_POINTS = 40


class Rating(NamedTuple):
    value: int
    #: One standard deviation.
    doubt: int


def rating_histories(records: Iterable[Record]) -> dict[int | str, list[Rating]]:
    """By player's id or computer's level: the rating at first, and after each game that counts.

    A guest counts as a newcomer, and a seat that changed hands is left out. The score of a
    game that was stopped proves nothing, so all that is rated of it is who had resigned.
    """
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    first = model.mu, model.sigma
    skills: dict[int | str, list[tuple[float, float]]] = defaultdict(lambda: [first])
    for record in records:
        seats = [seat for seat in record.seats if not seat.changed_hands]
        ranks = [float(seat.resigned if record.is_stopped else seat.place) for seat in seats]
        if not record.counts or len(seats) < 2 or (record.is_stopped and len(set(ranks)) < 2):
            continue
        who = [seat.bot or seat.player for seat in seats]
        teams = [[model.rating(*(skills[each][-1] if each else first))] for each in who]
        rated = model.rate(teams, ranks=ranks)
        after = defaultdict(list)
        for each, (rating,) in zip(who, rated, strict=True):
            if each:
                after[each].append((rating.mu, rating.sigma))
        for each, found in after.items():
            # A level that fills several seats gets their mean.
            mu, sigma = map(fmean, zip(*found, strict=True)) if len(found) > 1 else found[0]
            skills[each].append((mu, sigma))
    return {
        each: [Rating(round(_POINTS * mu), round(_POINTS * sigma)) for mu, sigma in history]
        for each, history in skills.items()
    }
