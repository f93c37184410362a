"""What lies on either side of the garden: the projects, the turn track and the inhabitants."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import ACCENT, MUTED, TEXT
from hoyuk_desktop.core.display.layout_parts import BOARD_PLATE, board_title, icon, line, signed
from hoyuk_desktop.core.display.memo import each_per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.display.sprites import Align, Label, Plate, Role, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules import projects
from ...rules.model.components import Project
from ...rules.model.garden import AREA_WORDS
from ...rules.model.state import State
from ...terms import Stage
from ..art import art, own_art
from ..geometry import HEIGHT
from ..near_projects import one_floor_short
from ..tips import project_tip
from .cards import PROJECT_HEIGHT, PROJECT_WIDTH, project_face

_LEFT, _WIDTH = 1052, 194
_RED_ZONE = "#ffb3a6"


def project_rect(index: int) -> Rect:
    return Rect(6, 40 + (PROJECT_HEIGHT + 10) * index, PROJECT_WIDTH, PROJECT_HEIGHT)


@each_per_view
def project_row(view: State) -> Iterator[Sprite]:
    title = board_title(Message("projects-title"), PROJECT_WIDTH)
    yield Sprite("projects", Rect(6, -4, PROJECT_WIDTH, 36), BOARD_PLATE, (title,))
    for index, project in enumerate(view.row):
        word, near = projects.project_word(project), one_floor_short(view, project)
        hint = Message("project-within-reach") if near else Message("project-rule")
        met = _met(view, project)
        yield Sprite(
            word,
            project_rect(index),
            None,
            project_face(project),
            Role.PIECE,
            word,
            tip=project_tip(project, quiet(hint)),
            opacity=0.45 if view.stage is Stage.CLAIM and not met else 1,
            lights=near or met,
            group="projects",
        )


def _met(view: State, project: Project) -> tuple[str, ...]:
    """The areas with which a project can be claimed now."""
    areas = () if view.built is None else projects.pattern(view, view.turn, project, view.built)
    return tuple(AREA_WORDS[area] for area in areas)


@each_per_view
def tracks(view: State) -> Iterator[Sprite]:
    height = 44 + 48 * len(view.config.track)
    yield from _turn_track(view, Rect(_LEFT, -4, _WIDTH, height))
    yield from _inhabitants_track(view, Rect(_LEFT, height + 6, _WIDTH, HEIGHT - height - 6))


def _turn_track(view: State, frame: Rect) -> Iterator[Sprite]:
    children = [board_title(Message("turn-track"), frame.width)]
    acting = view.stage in (Stage.ACTION, Stage.CLAIM, Stage.NEXT_PLAYER)
    for space, actions in enumerate(view.config.track):
        y, now = 60 + 48 * space, len(view.order) - 1
        lit = ACCENT if acting and space == now else ""
        children.append(
            part(Rect(8, y - 22, frame.width - 16, 44), Plate("#3a3642", 10, lit, thickness=2.5))
        )
        left = actions if space > now else view.actions_left * (space == now)
        children += (
            icon(100 + 42 * index, y, 34, art("action"), 1 if index >= actions - left else 0.25)
            for index in range(actions)
        )
        if space <= now:
            hedgehog = icon(
                frame.x + 42, frame.y + y, 46, own_art(view, view.order[space], "hedgehog")
            )
            yield hedgehog._replace(id=f"hedgehog-{space}", z=1)
        else:
            children.append(part(Rect.around(42, y, 32), Plate("", 16, MUTED, dashed=True)))
    tip = InfoCard(Message("turn-track"), (Note(Message("turn-track-rule")),))
    yield Sprite("turn-track", frame, BOARD_PLATE, tuple(children), tip=tip)


def _inhabitants_track(view: State, frame: Rect) -> Iterator[Sprite]:
    scale = view.config.components.inhabitant_points
    pitch = (frame.height - 62) / len(scale)
    children = [
        board_title(Message("inhabitants"), frame.width),
        part(
            Rect(0, 29, frame.width - 10, 22),
            Label(Message("final-points"), 16, MUTED, align=Align.RIGHT),
        ),
    ]
    for index, (fewest, points) in enumerate(scale):
        y = frame.height - 8 - pitch * (index + 1)
        most = scale[index + 1][0] - 1 if scale[index + 1 :] else None
        span = f"{fewest}+" if most is None else "–".join(map(str, sorted({fewest, most})))
        fill, ink = (
            ("#b07a2018", _RED_ZONE) if points < 0 else (f"#{index % 2 * 20:02x}ffffff", TEXT)
        )
        children += (
            part(Rect(6, y, frame.width - 12, pitch), Plate(fill, 0)),
            line(Rect(12, y, 64, pitch), span, 17, MUTED if points >= 0 else ink),
            part(
                Rect(frame.width - 56, y, 44, pitch),
                Label(signed(points), 18, ink, True, Align.RIGHT),
            ),
        )
        here = [s for s, count in enumerate(view.inhabitants) if _is_in(count, index, fewest, most)]
        for place, seat in enumerate(here):
            x = frame.x + 106 + min(26, 44 / len(here) * 1.3) * (place - (len(here) - 1) / 2)
            marker = icon(x, frame.y + y + pitch / 2, 29, own_art(view, seat, "badge"))
            yield marker._replace(id=f"population-{seat}", z=1)
    tip = InfoCard(Message("inhabitants"), (Note(Message("inhabitants-rule")),))
    yield Sprite("inhabitants-track", frame, BOARD_PLATE, tuple(children), tip=tip)


def _is_in(count: int, index: int, fewest: int, most: int | None) -> bool:
    return (index == 0 or count >= fewest) and (most is None or count <= most)
