"""The progress bars of the objectives that end the game."""

from hoyuk_desktop.core.data.messages import Message, Who
from hoyuk_desktop.core.display.colours import GOLD, WELL
from hoyuk_desktop.core.display.layout_parts import INNER, LEFT, heading, icon
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note, Tone
from hoyuk_desktop.core.display.sprites import (
    PANEL_WIDTH,
    TRAY_HEIGHT,
    Align,
    Label,
    Plate,
    Sprite,
    Zone,
    part,
)
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules.effects import objectives
from ...rules.model.state import State
from ...terms import Objective
from ..art import art, people_art
from ..ending import nearest

_OBJECTIVES = {
    Objective.GEMS: "gem",
    Objective.TECHNOLOGIES: "technology",
    Objective.WARRIORS: "warrior",
}


@per_view
def end_conditions(view: State) -> Zone:
    """Returns a bar for each objective, which shows whoever is nearest to it."""
    met = objectives.met(view)
    title = Message("end-title", met=min(len(met), view.config.length), count=view.config.length)
    sprites = [heading("end-title", LEFT + 2, INNER - 2, title)]
    for index, (objective, picture) in enumerate(_OBJECTIVES.items()):
        progress = [objectives.progress(view, seat, objective) for seat in view.seats]
        leader, reached, needed = nearest(view, objective)
        bar, done = Rect(28, 8, 94, 9), objective in met
        filled = bar._replace(width=max(9, bar.width * (1 if done else min(1, reached / needed))))
        children = (
            icon(12, 12, 22, art(picture)),
            part(bar, Plate(WELL, 4.5)),
            part(filled, Plate(GOLD if done else "#5fc6d8", 4.5), bool(reached or done)),
            icon(
                137,
                12,
                19,
                "app/check" if done else people_art(view, leader, "badge"),
                bool(reached or done),
            ),
            part(
                Rect(148, 0, INNER - 148, 24),
                Label(f"{reached}/{needed}", 12, bold=True, align=Align.RIGHT),
            ),
        )
        rule = Message("objective-rule", objective=objective, gems=view.config.gems_to_end)
        notes = (
            Note(rule),
            *(
                Note(
                    Message("named", name=Message("name", who=Who(seat)), text=f"{a}/{b}"),
                    people_art(view, seat, "badge"),
                )
                for seat, (a, b) in enumerate(progress)
            ),
            Note(Message("hyper-length-about", count=view.config.length), tone=Tone.QUIET),
        )
        rect = Rect(LEFT, 23 + 25 * index, INNER, 24)
        sprites.append(Sprite(f"end-{objective}", rect, None, children, tip=InfoCard(None, notes)))
    return Zone("supply", PANEL_WIDTH, TRAY_HEIGHT, tuple(sprites))
