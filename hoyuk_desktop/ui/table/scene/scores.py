"""The scores in a panel's header: if the game ended now, banked, and who leads."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.colours import CHALK, GOLD, INK, MUTED, TEXT, WELL
from hoyuk_desktop.core.display.reports import InfoCard, Note, Tone, quiet
from hoyuk_desktop.core.display.sprites import PANEL_HEADER, Art, Label, Plate, Sprite, part
from hoyuk_desktop.core.engine.scoreboard import Standing
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.ui.kit.style import UiStyle

#: The id of the sprite whose tooltip explains a seat's score. It must be no word of a move.
SCORE = "score-badge"
#: The room that the two figures take at the right of the header.
SCORE_WIDTH, BANKED_WIDTH = 42, 30
#: The rosette grows much less than text, to stay within the header.
_ROSETTE_GROWTH = 0.3
_CAPTION = 8.5


def score_sprites(
    style: UiStyle, seat: Seat, standing: Standing, width: float, with_banked: bool
) -> Iterator[Sprite]:
    """Yields the projected score, and the banked one beside it if asked.

    Only a leader's score lies on a rosette.
    """
    projection, tip = standing.projection, _explanation(seat, standing)
    lights = tuple(place for each in projection.parts for place in each.places)
    size = 29 if with_banked else 32 * style.text**_ROSETTE_GROWTH
    x, y = SCORE_WIDTH / 2, 14.5 if with_banked else PANEL_HEADER / 2
    figure = Label(str(projection.total), 13.5, INK if standing.leads else TEXT, bold=True)
    parts = [
        part(Rect.around(x, y, size + 2), Art("app/rosette"))
        if standing.leads
        else part(Rect.around(x, y, size - 4), Plate(WELL, size / 2 - 2, MUTED)),
        part(Rect.around(x, y, 23), figure),
    ]
    if with_banked:
        parts.append(_caption(Rect(0, 28, SCORE_WIDTH - 1, 9), Message("score-projected")))
    if projection.unknown:
        corner = Rect(SCORE_WIDTH - 15, -3, 17, 12)
        parts += part(corner, Plate(CHALK, 6, WELL)), part(corner, Label("+?", 9.5, INK, bold=True))
    rect = Rect(width - SCORE_WIDTH, 0, SCORE_WIDTH, PANEL_HEADER)
    yield Sprite(SCORE, rect, None, tuple(parts), tip=tip, lights=lights)

    if with_banked:
        banked = (
            part(Rect(0, 0, BANKED_WIDTH, 12), Label(str(standing.banked), 11.5, bold=True)),
            _caption(Rect(0, 11, BANKED_WIDTH, 9), Message("score-banked")),
        )
        rect = Rect(rect.x - BANKED_WIDTH, 17, BANKED_WIDTH, 20)
        yield Sprite("banked", rect, None, banked, tip=tip, lights=lights)
    if standing.leads:
        word = Label(Message("score-leads"), 9, INK, bold=True, capitals=True)
        rect = Rect(width - 112, -5, 50, 11)
        yield Sprite("leads", rect, Plate(GOLD, 5.5), (part(Rect(0, -0.5, 50, 11), word),))


def _caption(rect: Rect, text: Message) -> Sprite:
    return part(rect, Label(text, _CAPTION))


def _explanation(seat: Seat, standing: Standing) -> InfoCard:
    """The score in a sentence, then its parts, then what cannot be counted."""
    projection, who = standing.projection, Who(seat)
    notes = [Note(standing.sentence)]
    if standing.leads:
        notes.append(Note(Message("score-leader", who=who), "app/rosette", tone=Tone.GOOD))
    notes += (
        Note(Message("named", name=each.label, text=each.points), each.icon)
        for each in projection.parts
        if len(projection.parts) > 1
    )
    notes += map(quiet, filter(None, (projection.unknown, projection.tie_break)))
    return InfoCard(None, tuple(notes))
