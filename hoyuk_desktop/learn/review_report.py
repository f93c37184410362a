"""A whole review as the command line prints it: as lines of text, or as data for JSON."""

from collections.abc import Iterable, Iterator

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.text import Translator

from .commentary import (
    beyond_graph_text,
    cost_text,
    figures_text,
    luck_text,
    played_text,
    rival_text,
    round_text,
    swing_text,
    text_beside,
    why,
)
from .review.results import Review, Turn
from .review.turns import moves_of
from .summaries import with_deeds


def review_data(match: Match, review: Review, tr: Translator) -> Data:
    def better(turn: Turn) -> Data | None:
        if not turn.better:
            return None
        played = moves_of(match, turn.moves)
        reasons = why(match, turn, turn.better, played)
        return {
            "moves": turn.better,
            "text": _joined(text_beside(match, turn, turn.better, played), tr),
            "why": _joined((note.message for note in reasons), tr),
        }

    review, seats = with_deeds(match, review), range(len(match.players))
    return {
        "game": match.game.box.id,
        "turns": [
            {
                "round": turn.round,
                "seat": turn.seat,
                "moves": moves_of(match, turn.moves),
                "text": _joined(played_text(match, turn), tr),
                "chances": turn.chances,
                "loss": turn.loss,
                "better": better(turn),
                "luck": turn.luck or [0] * len(seats),
            }
            for turn in review.turns
        ],
        "seats": [
            {
                "accuracy": review.accuracy(seat),
                "costliest": review.costliest(seat),
                "best": review.best_turn(seat),
            }
            for seat in seats
        ],
        "turning_points": review.turning_points(),
    }


def review_lines(match: Match, review: Review, tr: Translator) -> Iterator[str]:
    review = with_deeds(match, review)
    yield tr("review-title", game=match.game.box.title, turns=len(review.turns))
    if match.to_act is not None:
        yield tr("review-unfinished")
    yield from ("", tr("review-chances-by-round"))
    for number, chances in {turn.round: turn.chances for turn in review.turns}.items():
        yield f"  {tr(round_text(number, chances))}"
    if indices := review.turning_points():
        yield from ("", tr("review-turning-points"))
    for index in indices:
        turn = review.turns[index]
        swing = swing_text(turn, review.chances_before_deed(index))
        yield _entry(turn, (*(rival_text(match, turn) or played_text(match, turn)), swing), tr)
    if indices := review.strokes_of_luck():
        yield from ("", tr("review-luck"))
    for index in indices:
        yield _entry(review.turns[index], luck_text(match, review.turns[index]), tr)
    for seat in range(len(match.players)):
        yield from ("", *_seat_lines(match, review, seat, tr))


def _seat_lines(match: Match, review: Review, seat: Seat, tr: Translator) -> Iterator[str]:
    yield f"{tr.name(seat)} · {tr(figures_text(review, seat))}"
    for index in review.costliest(seat):
        turn = review.turns[index]
        played = moves_of(match, turn.moves)
        yield _entry(turn, [cost_text(turn), *beyond_graph_text(review, index)], tr)
        for title, moves, other in (
            (Message("review-played"), played, turn.better),
            (Message("review-better"), turn.better, played),
        ):
            text = f"{_joined(text_beside(match, turn, moves, other), tr)} [{', '.join(moves)}]"
            yield f"    {tr(title)} · {text}"
        if reasons := why(match, turn, turn.better, played):
            yield f"    {tr('review-why')} · {_joined((note.message for note in reasons), tr)}"
    if review.verdicts(seat) and not review.costliest(seat):
        yield f"  {tr('review-no-mistakes')}"
    if (best := review.best_turn(seat)) is not None:
        entry = _entry(review.turns[best], played_text(match, review.turns[best]), tr)
        yield f"  {tr('review-best-turn')} · {entry.lstrip()}"


def _entry(turn: Turn, sentences: Iterable[Message], tr: Translator) -> str:
    return f"  {tr('round', number=turn.round)} · {_joined(sentences, tr)}"


def _joined(sentences: Iterable[Message], tr: Translator) -> str:
    return " ".join(map(tr, sentences))
