"""The maps and the counts of pieces in the editor."""

from collections.abc import Iterator
from functools import partial

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import BORDER, GOLD, INK
from hoyuk_desktop.core.display.layout_parts import disc
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import Art, Plate, Sprite, part
from hoyuk_desktop.core.editing import forms
from hoyuk_desktop.core.editing.forms import Row, number_row
from hoyuk_desktop.core.editing.nodes import Node
from hoyuk_desktop.core.editing.sections import Figure, Preview, Section, Spot, figures_section
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON, Hex

from ..box import BOX
from ..rules.model.geography import build_map
from ..table.art import art

_RING = range(12)
_WIDTH, _TILT = 60, 0.75
_FACE = Rect(0, 0, 7 * _WIDTH, 5 * _WIDTH)


def _rect(cell: Hex) -> Rect:
    (x, y), (across, down) = _FACE.centre, cell.centre(_WIDTH)
    return Rect.around(x + across, y + down * _TILT, _WIDTH, _WIDTH * 0.866)


def _places(listed: Node) -> list[int]:
    return [place for item in listed.items if (place := item.number(-1)) in _RING]


def _map_form(entry: Node) -> Iterator[Row]:
    players, choose = int(entry.key), partial(forms.pick, options=forms.numbers(_RING))
    name, hint = Message("edit-homelands"), Message("edit-homelands-about")
    yield forms.list_row(name, entry["homelands"], choose, (players, players), hint=hint)
    homelands = _places(entry["homelands"])
    taken = {*homelands, *((place + 1) % 12 for place in homelands), *_places(entry["extra"])}
    free = next((place for place in _RING if place not in taken), None)
    yield forms.list_row(Message("edit-extra"), entry["extra"], choose, (0, len(_RING)), free)


def _map_preview(entry: Node) -> Preview:
    game_map = build_map(_places(entry["homelands"]), _places(entry["extra"]))
    ring = build_map((), _RING).cells[-len(_RING) :]
    outline = Plate(border=BORDER, dashed=True, thickness=2, corners=HEXAGON)
    children = [part(_rect(cell), outline) for cell in ring]
    for place, cell in enumerate(game_map.cells):
        seat = game_map.native(place)
        children.append(part(_rect(cell), Art(art("hex-hidden" if seat is None else "hex-desert"))))
        if seat is not None and place == game_map.capital(seat):
            children.append(disc(*_rect(cell).centre, 30, "ABCDEFGHIJKL"[seat % 12], GOLD, INK))
    children += (disc(*_rect(cell).centre, 24, str(place)) for place, cell in enumerate(ring))
    spots = (
        Spot(
            Message("edit-click-place", number=place),
            _rect(cell),
            partial(forms.toggle, entry["extra"], str(place)),
            HEXAGON,
        )
        for place, cell in enumerate(ring)
    )
    title, size = Message("form-players", count=int(entry.key)), len(game_map.cells)
    text = InfoCard(title, (Note(Message("edit-map-size", count=size)),))
    return Preview(Sprite("", _FACE, None, tuple(children)), text, spots=tuple(spots))


MAPS = Section(
    title=Message("edit-maps"),
    keys=("maps",),
    entries=lambda root: [root["maps"][str(players)] for players in BOX.players],
    form=_map_form,
    preview=_map_preview,
)


def _counts_form(entry: Node) -> Iterator[Row]:
    yield number_row(Message("edit-cubes"), entry["cubes"], 2 * BOX.players[-1], 99)
    yield number_row(Message("edit-waste"), entry["waste"], 0, 99)
    yield number_row(Message("edit-warriors"), entry["warriors"], 9, 30)
    yield number_row(Message("edit-fortresses"), entry["fortresses"], 0, 30)


FIGURES = figures_section({"counts": Figure(Message("edit-counts"), art("bag"), _counts_form)})
