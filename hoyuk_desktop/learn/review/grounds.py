"""Holds a verdict to what can be shown: no turn is blamed, or praised, without a reason."""

from typing import Any

from hoyuk_desktop.core.engine.match import Match

from ..outcomes import Outcomes, has_gain, viewer_for
from .judge import Verdict
from .sequels import sequel
from .turns import moves_of


def grounded(match: Match, turn: range, verdict: Verdict) -> Verdict:
    """Keeps the blame if the better turn gains something, at once or when both are played on."""
    game, played, is_open = match.game, moves_of(match, turn), match.to_act is not None
    if verdict.middling and not verdict.better:
        found = Outcomes(game, view_at(match, turn.start), played, verdict.middling, is_open)
        return verdict if has_gain(found.contrasts()) else Verdict()
    if not verdict.better:
        return verdict
    view = view_at(match, turn.start + verdict.fork)
    plans = verdict.better[verdict.fork :], played[verdict.fork :]
    if has_gain(Outcomes(game, view, *plans, is_open).contrasts()):
        return verdict
    later = sequel(game, view, viewer_for(game, view, is_open), *plans)
    return verdict._replace(sequel=later) if later.is_gain else Verdict()


def view_at(match: Match, index: int) -> Any:
    """What the player of a move knew before making it."""
    return match.game.rules.view(match.state_before(index), match.played[index].seat)
