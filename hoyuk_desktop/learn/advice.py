"""Says why one plan is better than another, in the game's own terms."""

from typing import Any

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.contrasts import Contrast
from hoyuk_desktop.core.display.reports import Note, Tone, quiet
from hoyuk_desktop.core.engine.game import AnyGame

from .outcomes import Outcomes, has_gain, viewer_for
from .review.sequels import Sequel, sequel
from .review.turns import Moves

_MOST_GAINS, _MOST_COSTS = 3, 2
_LATER = "app/hourglass"


def compare(
    game: AnyGame,
    view: Any,
    plan: Moves,
    other: Moves = (),
    onlooker: bool = False,
    known: Sequel | None = None,
) -> list[Note]:
    """What a plan gains over another, then what it gives up, the weightiest first.

    Both begin in the acting seat's `view`. An empty `other` is the position as it stands. For an
    `onlooker`, nothing is said that rests on a secret. Two plans between which no gain can be
    counted either come to the same, or are played on, which is slow unless their sequel is `known`.
    """
    outcomes = Outcomes(game, view, plan, other, onlooker)
    found = outcomes.contrasts()
    if has_gain(found) or not other:
        notes = worded(found)
    elif not known and (tally := outcomes.common_tally()):
        notes = [Note(Message("hint-same"), "app/hint"), Note(tally)]
    else:
        later = known or sequel(game, view, viewer_for(game, view, onlooker), plan, other)
        return _played_on(later, found)
    return [*notes, quiet(Message("hint-part-counted"))] if outcomes.breaks_off else notes


def tells_gain(notes: list[Note]) -> bool:
    """Whether a comparison favours its first plan."""
    return any(note.tone is Tone.GOOD for note in notes)


def worded(found: list[Contrast]) -> list[Note]:
    """The weightiest gains, then the weightiest costs under a heading of their own."""
    gains = [Note(c.message, c.icon, tone=Tone.GOOD) for c in found if c.weight > 0]
    return _with_costs(gains[:_MOST_GAINS], found)


def _with_costs(notes: list[Note], found: list[Contrast]) -> list[Note]:
    costs = [Note(c.message, c.icon) for c in found if c.weight < 0][:_MOST_COSTS]
    heading = Message("hint-in-return") if tells_gain(notes) else Message("hint-cost")
    return [*notes, quiet(heading), *costs] if costs else notes


def _played_on(later: Sequel, found: list[Contrast]) -> list[Note]:
    if later.is_gain:
        return _with_costs([Note(_sequel_text(later), _LATER, tone=Tone.GOOD)], found)
    fair = Note(Message("hint-fair-choice"), "app/hint")
    return _with_costs([fair, Note(_sequel_text(later), _LATER)], found)


def _sequel_text(later: Sequel) -> Message:
    if later.wins[0] != later.wins[1]:
        count, instead = later.wins
        return Message("hint-sequel-wins", trials=later.trials, count=count, instead=instead)
    (score, other_score), (rival, other_rival) = later.scores, later.rival_scores
    if (score, rival) == (other_score, other_rival):
        return Message(
            "hint-sequel-level", trials=later.trials, round=later.round, score=score, rival=rival
        )
    return Message(
        "hint-sequel",
        trials=later.trials,
        round=later.round,
        score=score,
        rival=rival,
        other_score=other_score,
        other_rival=other_rival,
    )
