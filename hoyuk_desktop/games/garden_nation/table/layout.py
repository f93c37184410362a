"""The whole table: the board, the panels, and a tray of pieces and missions."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who, Words
from hoyuk_desktop.core.display.layout_parts import (
    TRAY_WIDTH,
    heading,
    icon,
    illustrated_caption,
    inert,
    tool,
    waiting_caption,
)
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    TRAY_HEIGHT,
    Art,
    Button,
    Layout,
    Role,
    Sprite,
    Zone,
    seat_word,
)
from hoyuk_desktop.core.kit.geometry import Rect

from ..rules import missions, ploys, turns
from ..rules.model.garden import AREA_WORDS
from ..rules.model.state import State
from ..terms import COLOURS, Stage
from .art import art, own_art
from .tips import action_tip, mission_tip
from .zones.board import board_zone
from .zones.cards import MISSION_HEIGHT, MISSION_WIDTH, mission_face
from .zones.panels import aid, panel, supply

_MISSIONS = 2 * MISSION_WIDTH + 8
_BENCH = TRAY_WIDTH - _MISSIONS - 50
_PLOYS = {"crane": "ploy-move", "transfer": "ploy-roof", "invade": "ploy-invade"}


def layout(view: State, words: Words) -> Layout:
    """Lays out the table for a view. `words` are those of the move being composed."""
    choosing = view.stage is Stage.MISSIONS
    return Layout(
        board=board_zone(view, words),
        panels=tuple(panel(view, seat) for seat in view.seats),
        supply=supply(view),
        tray=_mission_choice(view)
        if choosing
        else (_bench(view), _missions(view, _mission_holder(view))),
        buttons=(
            Button("pass", Message("button-pass"), gives_up=True),
            Button("done", Message("button-decline"), gives_up=True),
        ),
        offer=tuple(_tokens()) if len(words) == 2 and words[0] == "floor" else (),
        aid=aid(view),
    )


def look_at(view: State, seat: Seat) -> Layout:
    """Returns the layout with this seat's missions in the tray, where nothing can be picked up."""
    table = layout(view, ())
    if seat == view.turn:
        return table
    bench = Zone("bench", _BENCH, TRAY_HEIGHT, tuple(waiting_caption(view.turn, _BENCH)))
    return table._replace(tray=(bench, inert(_missions(view, seat))))


def _tokens() -> Iterator[Sprite]:
    for terrain in COLOURS:
        tip = InfoCard(Message("terrain-title", terrain=terrain), (Note(Message("bramble-rule")),))
        look = Art(art(f"token-{terrain}"))
        yield Sprite(terrain, Rect(0, 0, 40, 40), look, role=Role.PIECE, word=terrain, tip=tip)


def _card(index: int) -> Rect:
    return Rect((MISSION_WIDTH + 8) * index, 23, MISSION_WIDTH, MISSION_HEIGHT)


def _mission_choice(view: State) -> tuple[Zone, Zone]:
    """The four missions dealt, two to a zone, which keep their places as two are ticked."""
    seat, kept = view.turn, list(view.missions[view.turn])
    title = Message("missions-of", who=Who(seat))
    sprites = [heading("choice-title", 0, _MISSIONS, title, raised=True)]
    dealt = sorted((*kept, *view.spare[seat]), key=lambda mission: mission.id if mission else "")
    for index, mission in enumerate(dealt):
        face, tip = mission_face(mission), mission_tip(view, seat, mission)
        card = Sprite(f"dealt-{index}", _card(index % 2), None, face, tip=tip, group="missions")
        if mission and mission in kept:
            kept.remove(mission)
            card = card._replace(children=(*face, icon(MISSION_WIDTH - 12, 10, 26, "app/check")))
        elif mission:
            card = card._replace(role=Role.PIECE, word=missions.mission_word(mission))
        sprites.append(card)
    return (
        Zone("choice", _MISSIONS, TRAY_HEIGHT, tuple(sprites[:3])),
        Zone("more-choice", TRAY_WIDTH + 14 - _MISSIONS, TRAY_HEIGHT, tuple(sprites[3:])),
    )


def _mission_holder(view: State) -> Seat:
    """Returns whose missions the tray shows.

    The seat being counted, or the only one whose missions can be seen, or the acting one.
    """
    owners = [seat for seat in view.seats for _ in view.missions[seat]]
    if view.counted and view.counted <= len(owners):
        return owners[view.counted - 1]
    known = [seat for seat in view.seats if any(view.missions[seat])]
    return known[0] if len(known) == 1 else view.turn


@per_view
def _missions(view: State, seat: Seat) -> Zone:
    sprites = [heading("missions-title", 0, _MISSIONS, Message("missions-of", who=Who(seat)))]
    for index, mission in enumerate(view.missions[seat]):
        points, areas = missions.score(view, seat, mission) if mission else (0, ())
        sprites.append(
            Sprite(
                f"kept-{index}",
                _card(index),
                children=mission_face(mission, points, opens=view.stage is not Stage.OVER),
                role=Role.SCENERY if view.config.open_secrets else Role.SECRET,
                word=f"secret-{index}",
                tip=mission_tip(view, seat, mission),
                lights=tuple(AREA_WORDS[area] for area in areas),
                group="missions",
            )
        )
    return Zone("missions", _MISSIONS, TRAY_HEIGHT, tuple(sprites))


@per_view
def _bench(view: State) -> Zone:
    if view.stage is Stage.ACTION:
        sprites = _action_pieces(view)
    elif view.stage is Stage.NEXT_PLAYER:
        sprites = _next_player_choices(view)
    else:
        sprites = _explained_step(view)
    return Zone("bench", _BENCH, TRAY_HEIGHT, tuple(sprites))


def _action_pieces(view: State) -> Iterator[Sprite]:
    yield heading("actions-title", 0, 150, Message("actions-title", count=view.actions_left))
    yield heading("ploys-title", 164, 220, Message("ploys-left", count=view.ploys[view.turn]))
    pictures = {"floor": own_art(view, view.turn, "floor"), "abandon": art("abandon")}
    pictures |= {piece: art(picture) for piece, picture in _PLOYS.items()}
    for index, (piece, picture) in enumerate(pictures.items()):
        named = "onward" if piece == "crane" and ploys.free_crane_targets(view) else piece
        x = 72 * index + 20 * (piece in _PLOYS)
        yield from tool(piece, x, picture, Message("tool-label", piece=named), action_tip(named))


def _next_player_choices(view: State) -> Iterator[Sprite]:
    yield heading("next-title", 0, _BENCH, Message("next-title"))
    for index, seat in enumerate(turns.waiting(view)):
        name, picture = Message("name", who=Who(seat)), own_art(view, seat, "hedgehog")
        tip = InfoCard(name, (Note(Message("turn-track-rule")),))
        yield from tool(seat_word(seat), 72 * index, picture, name, tip)


def _explained_step(view: State) -> Iterator[Sprite]:
    if view.stage is Stage.CLAIM:
        title, text, picture = Message("projects-title"), Message("claim-rule"), art("roof")
    elif view.stage is Stage.CONTROL:
        title, text, picture = Message("phase-control"), Message("control-rule"), art("majority")
    else:
        title, text, picture = Message("final-count"), Message("final-rule"), "app/trophy"
    yield from illustrated_caption(view.stage, 0, _BENCH, title, text, picture)
