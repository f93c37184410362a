"""A game as one text, which can go to another process and names its review in the cache."""

import json
from functools import lru_cache

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.positions import read_position, write_position
from hoyuk_desktop.games import find_game


def write_record(match: Match) -> str:
    """The first position and the moves. Who played them makes no difference to a review."""
    moves = [step.move for step in match.played]
    ended_under = match.played[-1].ended_under if moves else None
    return json.dumps([write_position(match, match.start), moves, ended_under])


@lru_cache(maxsize=1)
def read_record(record: str) -> Match:
    """Replays a record, once for all the tasks of a review. The match must not be changed."""
    start, moves, ended_under = json.loads(record)
    match = read_position(Field(start), find_game)
    for move in moves:
        match.play_recorded(move)
    if ended_under:
        match.end_under(ended_under)
    return match
