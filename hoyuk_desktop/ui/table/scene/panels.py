"""The part of each seat's panel that all games share, and the plates under the other zones."""

from collections.abc import Sequence

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    ACCENT,
    BORDER,
    INK,
    PANEL,
    PANEL_HEADER,
    TEXT,
    Align,
    Art,
    Label,
    Panel,
    Plate,
    Role,
    Sprite,
    Zone,
    part,
    seat_word,
)
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.standings import ScoreSource
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.kit.theme import mixed

#: The keyboard's group of the seats' panels.
SEATS = "seats"
#: The rosette grows much less than text, to stay within the header.
_ROSETTE_GROWTH = 0.3


def on_plate(zone: Zone) -> Zone:
    plate = Sprite("plate", Rect(0, 0, zone.width, zone.height), Plate(PANEL, 10, BORDER), z=-9)
    return zone._replace(sprites=(plate, *zone.sprites))


def seat_zone(
    style: UiStyle,
    seat: Seat,
    player: Player,
    panel: Panel,
    sources: Sequence[ScoreSource],
    acting: bool,
    asked: bool,
) -> Zone:
    """Add the header and the score to a seat's panel.

    `asked` marks a seat that could still answer the question going round the table.
    """
    side, zone, word = style.sides[seat], panel.zone, seat_word(seat)
    width, score = zone.width, sum(source.points[seat] for source in sources)
    parts = [
        Note(Message("named", name=source.label, text=source.points[seat]), source.icon)
        for source in sources
        if len(sources) > 1
    ]
    tint = Plate(mixed(side.colour, PANEL, 0.62), 9, fade=mixed(side.colour, PANEL, 0.9))
    status = []
    if asked:
        status.append(("app/hourglass", Message("seat-asked")))
    if player.bot:
        status.append(("app/computer", Message("seat-kind", kind=player.bot)))
    name_width = width - 82 - 19 * len(status)
    name = Label(Message("name", who=Who(seat)), 13.5, bold=True, align=Align.LEFT)
    # A lesson's rival may be named after its side, which need not be said twice.
    is_twice = player.name and player.name == style.tr(panel.subtitle)
    subtitle = Message("seat-kind", kind=player.bot or "person") if is_twice else panel.subtitle
    header = (
        part(Rect(1, 1, width - 2, PANEL_HEADER - 2), tint),
        part(Rect(6, 5, 28, 28), Art(side.emblem)),
        part(Rect(40, 1, name_width, 22), name),
        part(Rect(40, 20, width - 82, 16), Label(subtitle, 10.5, TEXT, align=Align.LEFT)),
    )
    border = Plate(PANEL, 10, ACCENT if acting else BORDER, thickness=2 if acting else 1)
    rosette = Rect.around(width - 21, PANEL_HEADER / 2, 32 * style.text**_ROSETTE_GROWTH)
    sprites = [
        Sprite(
            word,
            Rect(0, 0, width, zone.height),
            border,
            header,
            Role.PLACE,
            word,
            -9,
            group=SEATS,
        ),
        Sprite(
            "score",
            rosette,
            Art("app/rosette"),
            (
                part(
                    Rect.around(rosette.width / 2, rosette.height / 2, 24),
                    Label(str(score), 13, INK, bold=True),
                ),
            ),
            tip=InfoCard(None, (Note(Message("standing", who=Who(seat), count=score)), *parts)),
        ),
        *(
            Sprite(
                icon,
                Rect(width - 58 - 19 * i, 4, 17, 17),
                Art(icon),
                tip=InfoCard(None, (Note(text),)),
            )
            for i, (icon, text) in enumerate(status)
        ),
    ]
    return zone._replace(sprites=(*sprites, *zone.sprites))
