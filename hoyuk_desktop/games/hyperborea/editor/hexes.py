"""The hexes in the editor. A click changes the terrain, or what stands on a site."""

from collections.abc import Iterator
from functools import partial

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import TEXT
from hoyuk_desktop.core.display.layout_parts import icon, printed
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import Art, Plate, Sprite, part
from hoyuk_desktop.core.editing import forms
from hoyuk_desktop.core.editing.forms import Option, Pick, Row
from hoyuk_desktop.core.editing.nodes import Node, read_leniently
from hoyuk_desktop.core.editing.sections import Preview, Section, Spot, appending, flagged
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON

from ..rules.model.effects import Gain, read_effect
from ..table.art import PLAQUE, art
from ..table.icons import effect_glyphs, glyph_row
from ..table.phrases import effect_text
from ..terms import Metal, People, Terrain
from .effects import effect_rows

_HEX = Rect(0, 0, 240, 208)
_SITES = (Rect(18, 52, 98, 108), Rect(124, 52, 98, 108))
#: What a site can hold: nothing, a city, or a ruin of some metal.
_CITY = "city"
_KINDS = ("", _CITY, *Metal)


def _entries(root: Node) -> list[Node]:
    homelands = (root["homelands"][name] for name in ("common", *People))
    return [
        *root["centres"].items,
        *root["borderlands"].items,
        *(homeland[place] for homeland in homelands for place in range(3)),
    ]


def _kind(site: Node) -> str:
    return _CITY if site.among([_CITY]) else site.one_of(["ruin"]).word


def _set_kind(site: Node, kind: str) -> None:
    if kind != _kind(site):
        body = {_CITY: {Gain.MOVE: 1}} if kind == _CITY else {"ruin": kind} if kind else None
        site.parent[min(int(site.key), len(site.parent.items))].set(body)


def _set_terrain(sites: Node, terrain: Terrain) -> None:
    sites.rekey(terrain, [])


def _kind_option(kind: str) -> Option:
    if kind in tuple(Metal):
        return Option(kind, Message("edit-ruin", metal=kind), art(f"token-{kind}"))
    return Option(kind, Message("city"), art("city")) if kind else forms.none_option()


def _form(entry: Node) -> Iterator[Row]:
    sites, name = entry.one_of(Terrain), Message("form-terrain")
    terrains = (Option(t, Message("terrain", terrain=t), art(f"hex-{t}")) for t in Terrain)
    yield Row(name, entry, (forms.pick_key(name, sites, terrains, []),))
    for index in range(max(len(_SITES), len(sites.items))):
        site, name = sites[index], Message("edit-site", number=index + 1)
        pick = Pick(name, _kind(site), tuple(map(_kind_option, _KINDS)), partial(_set_kind, site))
        yield Row(name, site, (pick,))
        if _kind(site) == _CITY:
            yield from effect_rows(site.one_of([_CITY]))


def _site(site: Node, room: Rect) -> tuple[list[Sprite], list[Note]]:
    """How a site is drawn, and worded."""
    kind, (x, y) = _kind(site), room.centre
    strip = Rect(room.x, y + 22, room.width, 32)
    plate = part(strip, Plate(f"#e0{PLAQUE[1:]}", 8))
    if kind == _CITY:
        effect = read_leniently(read_effect, site.one_of([_CITY]).value)
        icons = glyph_row(effect_glyphs(effect), strip.grown(-3), centred=True)
        note = Note(effect_text(effect), art("city"))
        return [icon(x, y - 12, 88, art("city")), plate, *icons], [note]
    if kind in tuple(Metal):
        token = icon(*strip.centre, 30, art(f"token-{kind}"))
        note = Note(Message("edit-ruin", metal=kind), art("ruin"))
        return [icon(x, y - 12, 88, art("ruin")), token], [note]
    free = part(room.grown(-22), Plate(f"#50{PLAQUE[1:]}", 10, TEXT, dashed=True))
    return [free, icon(x, y, 26, "app/plus")], []


def _where(entry: Node) -> Message:
    section, number = entry.keys[0], int(entry.key) + 1
    if section != "homelands":
        return Message("edit-hex-number", section=str(section), number=number)
    owner = entry.parent.key
    whose = Message("edit-common") if owner == "common" else Message("hyper-people", people=owner)
    return Message("edit-homeland-hex", number=number, whose=whose)


def _preview(entry: Node) -> Preview:
    sites = entry.one_of(Terrain)
    terrain = Terrain(sites.key.lower())
    next_terrain = partial(_set_terrain, sites, forms.following(tuple(Terrain), terrain))
    spots = [Spot(Message("edit-click-terrain"), _HEX, next_terrain, HEXAGON)]
    children, notes = list[Sprite](), list[Note]()
    for index, room in enumerate(_SITES):
        sprites, words = _site(site := sites[index], room)
        children += printed(*sprites)
        notes += words
        next_kind = partial(_set_kind, site, forms.following(_KINDS, _kind(site)))
        spots.append(Spot(Message("edit-click-site", number=index + 1), room, next_kind))
    face = Sprite("", _HEX, Art(art(f"hex-{terrain}")), tuple(children))
    name = Message("terrain", terrain=terrain)
    return Preview(face, InfoCard(_where(entry), (Note(name), *notes)), name, tuple(spots))


SECTION = Section(
    title=Message("edit-hexes"),
    keys=("centres", "borderlands", "homelands"),
    entries=_entries,
    form=_form,
    preview=_preview,
    stand_ins=flagged(),
    blank={Terrain.DESERT: []},
    add=appending("borderlands"),
    is_fixed=lambda entry: entry.keys[0] == "homelands",
)
