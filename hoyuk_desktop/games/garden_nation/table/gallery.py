"""Every card and token, for the rules reference."""

from collections import Counter
from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.display.sprites import Art, GalleryCard, Sprite
from hoyuk_desktop.core.kit.geometry import Rect

from ..rules.model.state import State
from ..terms import COLOURS
from .art import art
from .tips import mission_name, mission_roofs, mission_text, project_tip
from .zones.cards import (
    MISSION_HEIGHT,
    MISSION_WIDTH,
    PROJECT_HEIGHT,
    PROJECT_WIDTH,
    mission_face,
    project_face,
)


def gallery(view: State) -> tuple[GalleryCard, ...]:
    return *_projects(view), *_missions(view), *_tokens(view)


def _copies(count: int) -> Note:
    return quiet(Message("copies-in-box", count=count))


def _projects(view: State) -> Iterator[GalleryCard]:
    card = Rect(0, 0, PROJECT_WIDTH, PROJECT_HEIGHT)
    for project in sorted(view.config.components.projects, key=lambda project: project.points):
        face = Sprite(project.id, card, children=project_face(project))
        yield GalleryCard("projects", face, project_tip(project))


def _missions(view: State) -> Iterator[GalleryCard]:
    card = Rect(0, 0, MISSION_WIDTH, MISSION_HEIGHT)
    for mission, count in Counter(view.config.components.missions).items():
        notes = Note(mission_text(mission)), quiet(mission_roofs(mission)), _copies(count)
        face = Sprite(mission.id, card, children=mission_face(mission))
        yield GalleryCard("missions", face, InfoCard(mission_name(mission), notes))


def _tokens(view: State) -> Iterator[GalleryCard]:
    for terrain in COLOURS:
        face = Sprite(terrain, Rect(0, 0, 44, 44), Art(art(f"token-{terrain}")))
        title = Message("terrain-title", terrain=terrain)
        yield GalleryCard(
            "tokens", face, InfoCard(title, (_copies(view.config.components.bramble_tokens),))
        )
