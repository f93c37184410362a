"""The whole table: the map, the panels, the market, and a player's board beside the map."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Words
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import Art, Button, Layout, Role, Sprite, Zone
from hoyuk_desktop.core.kit.geometry import Rect

from ..rules import combat, movement
from ..rules.model.effects import Gain
from ..rules.model.state import State
from ..terms import COLOURS
from . import unspent
from .art import art, people_art
from .phrases import colour_name
from .zones import realm
from .zones.board import board_zone
from .zones.column import market
from .zones.end_conditions import end_conditions
from .zones.panels import aid, panel
from .zones.turn_bar import belongings, turn_zone


def layout(view: State, words: Words) -> Layout:
    return Layout(
        board=board_zone(view, words),
        panels=tuple(panel(view, seat) for seat in view.seats),
        supply=end_conditions(view),
        tray=_tray(view, view.acting, words),
        market=market(view),
        buttons=(
            Button("end", Message("end-turn"), unspent.warning(view), unspent.is_any_left(view)),
            Button("done", Message("button-keep-cubes")),
            Button("later", Message("button-later")),
            Button("decline", Message("button-forgo"), gives_up=True),
        ),
        offer=tuple(_final_word_choices(view, words)) if len(words) == 2 else (),
        legend=(Note(Message("legend-fires"), art("glow-fire")),),
        aid=aid(),
    )


def look_at(view: State, seat: Seat) -> Layout:
    """Returns the layout with this seat's board in the tray, where nothing can be picked up."""
    if seat == view.acting:
        return layout(view, ())

    def inert(zone: Zone) -> Zone:
        sprites = (s._replace(role=Role.SCENERY, word="") for s in zone.sprites)
        return zone._replace(sprites=tuple(s for s in sprites if s.id != "use-token"))

    return layout(view, ())._replace(tray=tuple(map(inert, _tray(view, seat, ()))))


def _tray(view: State, seat: Seat, words: Words) -> tuple[Zone, Zone]:
    sprites = *realm.realm_sprites(view, view.realms[seat], words), *belongings(view, seat)
    return Zone("realm", realm.WIDTH, realm.HEIGHT, sprites), turn_zone(view, seat, words)


def _final_word_choices(view: State, words: Words) -> Iterator[Sprite]:
    """The choices that can end a move."""
    choices: dict[str, tuple[str, Message]] = {}
    if words[0] == Gain.CONVERT:
        choices = {
            c: (art(f"cube-{c}"), Message("cube-name", colour=colour_name(c))) for c in COLOURS
        }
    elif words[0] == Gain.ATTACK:
        pictures = art("trophy"), people_art(view, view.turn, "warrior")
        choices = {
            f: (p, Message("fate", fate=f)) for f, p in zip(combat.FATES, pictures, strict=True)
        }
    else:
        choices = {by: (art(by), Message("gain-rule", gain=by)) for by in movement.MOVEMENT_GAINS}
    for word, (picture, text) in choices.items():
        tip = InfoCard(None, (Note(text),))
        yield Sprite(
            f"offer-{word}",
            Rect(0, 0, 40, 40),
            Art(picture),
            role=Role.PIECE,
            word=str(word),
            tip=tip,
        )
