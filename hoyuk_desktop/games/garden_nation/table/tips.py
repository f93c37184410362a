"""The tooltips of the things on the table."""

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note, Tone, quiet

from ..rules import control, missions
from ..rules.building import floor_price, worth
from ..rules.model.components import Mission, Project, Requirement, Tally
from ..rules.model.garden import DIRECTIONS, Area, Territory, territory_of
from ..rules.model.state import State
from ..rules.scoring import inhabitant_points
from ..terms import Terrain
from .art import art, own_art

_WHERE = {None: "anywhere", True: "central", False: "outer"}


def terrain_name(terrain: Terrain) -> Message:
    return Message("terrain", terrain=terrain)


def area_name(area: Area) -> Message:
    """Names an area by its territory and its place there."""
    direction = list(DIRECTIONS)[area % 7]
    return Message("area-name", territory=territory_of(area), direction=direction)


def territories_name(territories: tuple[Territory, ...]) -> Message:
    return Message("territories", count=len(territories), numbers=territories)


@per_view
def area_tip(view: State, area: Area) -> InfoCard:
    plot, terrain, building = view.garden.plots[area], view.terrains[area], view.buildings[area]
    notes: list[Note] = []
    if building:
        standing = Message("standing-building", who=Who(building.owner), count=building.floors)
        notes += (
            Note(standing, own_art(view, building.owner, "floor")),
            Note(Message("building-worth", count=worth(view, area)), art("abandon")),
        )
    if building and building.roof:
        notes.append(Note(Message("roof-rule"), art("roof")))
    else:
        notes.append(
            Note(Message("floor-costs", count=floor_price(view, area)), art("inhabitants"))
        )
    if terrain is Terrain.BRAMBLE:
        notes.append(Note(Message("bramble-rule"), art("token-green")))
    notes.append(
        Note(Message("sends-crane", territory=view.garden.sends_crane(area)), art("crane"))
    )
    if plot.stand_in:
        notes.append(quiet(Message("stand-in-cost")))
    return InfoCard(Message("terrain-title", terrain=terrain), tuple(notes))


def territory_tip(view: State, territory: Territory) -> InfoCard:
    notes = [
        Note(Message("standing-building", who=Who(seat), count=count), own_art(view, seat, "floor"))
        for seat, count in enumerate(control.floors_in(view, territory))
        if count
    ]
    return InfoCard(
        Message("territory", number=territory), (*notes, quiet(Message("control-rule")))
    )


def project_name(project: Project) -> Message:
    return project.face.name


def _need(need: Requirement) -> Message:
    return Message("need", floors=need.floors, terrain=terrain_name(need.terrain))


def project_text(project: Project) -> Message:
    main = _need(project.building)
    if project.beside:
        return Message("project-beside", main=main, others=tuple(map(_need, project.beside)))
    return Message("project-alone", main=main, where=_WHERE[project.central])


def project_brief(project: Project) -> Message:
    """Returns a project's pattern in few enough words for its card."""
    terrain, floors = project.building
    main = Message("brief-main", floors=floors, colour=Message("colour", terrain=terrain))
    if project.beside:
        return Message("brief-beside", main=main, others=tuple(map(_brief_need, project.beside)))
    return Message("brief-alone", main=main, where=_WHERE[project.central])


def _brief_need(need: Requirement) -> Message:
    return Message("brief-need", floors=need.floors, colour=Message("colour", terrain=need.terrain))


def project_tip(project: Project, *more: Note) -> InfoCard:
    notes = Note(project_text(project)), Note(Message("project-scores", count=project.points))
    return InfoCard(project_name(project), (*notes, *more), project.face.picture)


def mission_name(mission: Mission) -> Message:
    return mission.face.name


def mission_text(mission: Mission) -> Message:
    points, floors = mission.points[0], mission.floors
    if mission.tally is Tally.MAJORITY:
        one, other = mission.territories
        return Message(
            "mission-majority", one=one, other=other, points=points, both=mission.points[1]
        )
    if mission.terrain is None:
        return Message("mission-territory", points=points, floors=floors)
    terrain = terrain_name(mission.terrain)
    if mission.tally is Tally.FLOOR:
        return Message("mission-floor", points=points, terrain=terrain)
    return Message("mission-building", points=points, floors=floors, terrain=terrain)


def mission_roofs(mission: Mission) -> Message:
    """Returns the message on whether roofed buildings count for a mission."""
    if mission.territories:
        return Message("mission-roofs-count")
    return Message("mission-roofs-do-not")


def mission_tip(view: State, seat: Seat, mission: Mission | None) -> InfoCard:
    if mission is None:
        return InfoCard(Message("mission-title"), (Note(Message("mission-rule")),))
    so_far = Message("worth-so-far", count=missions.score(view, seat, mission)[0])
    notes = Note(mission_text(mission)), quiet(mission_roofs(mission)), Note(so_far, tone=Tone.GOOD)
    return InfoCard(mission_name(mission), notes, mission.face.picture)


def inhabitants_tip(view: State, seat: Seat) -> InfoCard:
    count = view.inhabitants[seat]
    notes = Note(Message("inhabitants-rule")), final_worth(view, count)
    return InfoCard(Message("inhabitants"), notes)


def final_worth(view: State, inhabitants: int) -> Note:
    """Returns a note on what so many inhabitants would score at the end."""
    points = inhabitant_points(view.config.components, inhabitants)
    if points < 0:
        return Note(Message("red-zone", count=inhabitants, lost=-points), tone=Tone.WARNING)
    return quiet(Message("inhabitants-worth", count=inhabitants, points=points))


def action_tip(piece: str) -> InfoCard:
    return InfoCard(Message("tool-name", piece=piece), (Note(Message("tool-rule", piece=piece)),))
