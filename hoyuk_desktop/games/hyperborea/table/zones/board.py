"""The map: its hexes, their cities and ruins, and the figures."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Words
from hoyuk_desktop.core.display.colours import ACCENT, INK
from hoyuk_desktop.core.display.layout_parts import CREAM, disc, icon
from hoyuk_desktop.core.display.memo import each_per_view
from hoyuk_desktop.core.display.sprites import Art, Backdrop, Label, Plate, Role, Sprite, Zone, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON

from ...box import PEOPLE_COLOURS
from ...rules import combat, growth, movement
from ...rules.model.effects import Effect, Gain
from ...rules.model.geography import HEX_WORDS, SITE_WORDS, Place, Site
from ...rules.model.state import State
from ...terms import GHOST, Metal, Region
from ..art import PLAQUE, art, people_art, warrior_sprites
from ..geometry import HEIGHT, WIDTH, BoardTransform, board_transform
from ..hex_plan import (
    ICON,
    MARGIN,
    army_rect,
    ground_id,
    name_rect,
    occupant_rect,
    site_rect,
    yield_rect,
)
from ..icons import effect_glyphs, glyph_row
from ..lenses import control_sprites, plaque
from ..phrases import hex_name
from ..tips import army_tip, hex_tip, site_tip

_BACKDROP = Backdrop(art("ground"), Rect.around(WIDTH / 2, HEIGHT / 2, 2400, 1500), "#141c30")
_SHADE = Plate("#8c0e1424", corners=HEXAGON)


def board_zone(view: State, words: Words) -> Zone:
    transform, costs = board_transform(view.config.map), _movement_costs(view, words)
    relevant = _relevant_places(view, words, costs)
    sprites: list[Sprite] = []
    # Sites and rivals take the pointer only when it could mean them.
    at_sites = not (words and words[0] in growth.PIECES)
    at_rivals = not words or words[0] in combat.PIECES
    for place in view.config.map.places:
        sprites += _hex(view, transform, place, costs.get(place, ""))
        for site, kind in view.sites(place):
            sprites += _site(view, transform, site, kind, at_sites)
        sprites += _armies(view, transform, place, at_rivals)
        if relevant and place not in relevant:
            sprites.append(Sprite(f"veil-{place}", transform.hexagon(place), _SHADE, z=8))
    if view.is_over:
        sprites += control_sprites(view)
    return Zone("board", WIDTH, HEIGHT, tuple(sprites), _BACKDROP)


def _relevant_places(view: State, words: Words, costs: dict[Place, str]) -> set[Place]:
    """The hexes that matter to the piece in hand. The others lie in shadow."""
    if len(words) != 1:
        return set()
    if (source := view.config.map.place_named(words[0].removeprefix("warrior-"))) is not None:
        return {source, *costs}
    if words[0] in growth.PIECES:
        return set(growth.places(view, Gain(words[0])))
    if words[0] in combat.PIECES:
        return {target.place for target in combat.targets(view, Gain(words[0])).values()}
    return set()


def _movement_costs(view: State, words: Words) -> dict[Place, str]:
    """What it costs the warrior in hand to reach each hex: on foot, or else by air."""
    source = view.config.map.place_named("".join(words).removeprefix("warrior-"))
    if source is None:
        return {}
    reach = (
        movement.routes(view, source, by, view.pool.get(by, 0))
        for by in movement.MOVEMENT_GAINS[::-1]
    )
    return {place: f"−{route.cost}" for routes in reach for place, route in routes.items()}


@each_per_view
def _hex(view: State, transform: BoardTransform, place: Place, price: str) -> Iterator[Sprite]:
    face, word, rect = view.faces[place], HEX_WORDS[place], transform.hexagon(place)
    picture = f"hex-{face.terrain}{'-2' * (place % 2)}" if face else "hex-hidden"
    native, inner = view.config.map.native(place), Rect(0, 0, *rect[2:])
    rim = Plate(border="#a0101626", thickness=2, corners=HEXAGON)
    children = [part(inner, rim)]
    if native is not None:
        colour = PEOPLE_COLOURS[view.config.peoples[native]]
        children.append(part(inner.grown(-2), rim._replace(border=colour, thickness=2)))
    if view.config.map.region(place) is Region.CENTRE:
        gilt = rim._replace(fill="#38f2bb4e", border=ACCENT, thickness=transform.width * 0.035)
        children += (part(inner.grown(-transform.width * by), gilt) for by in (0.02, 0.09))
    yield _name(view, transform, place)
    yield Sprite(ground_id(word), army_rect(transform, place, 0))
    side = rect._replace(y=rect.y + transform.width * 0.07)
    yield Sprite(f"side-{word}", side, Plate("#3a3550", corners=HEXAGON, fade="#1a1828"), z=-1)
    yield Sprite(
        word,
        rect,
        Art(art(picture)),
        tuple(children),
        Role.PLACE,
        word,
        tip=hex_tip(view, place),
        badge=price,
        badge_at=(0.5, 0.52),
        group="hexes",
        corners=HEXAGON,
    )


def _name(view: State, transform: BoardTransform, place: Place) -> Sprite:
    """A hex's name. That of the centre is gilded, and always followed by its points."""
    word = HEX_WORDS[place]
    if view.config.map.region(place) is Region.CENTRE:
        return plaque(view, transform, place)._replace(id=f"name-{word}", z=4.7)
    rect = name_rect(transform, place)
    label = part(Rect(0, 0, *rect[2:]), Label(hex_name(word), rect.height * 0.68, bold=True))
    plate = Plate(f"#c0{PLAQUE[1:]}", rect.height / 2)
    return Sprite(f"name-{word}", rect, plate, (label,), z=4.7)


@each_per_view
def _site(
    view: State, transform: BoardTransform, site: Site, kind: Effect | Metal, pointable: bool
) -> Iterator[Sprite]:
    place, word = site // 2, SITE_WORDS[site]
    native = view.config.map.native(place)
    is_capital = native is not None and place == view.config.map.capital(native) and not site % 2
    picture = art(
        "city" if isinstance(kind, Effect) else "ruin" if view.piles[site] else "ruin-empty"
    )
    yield Sprite(
        word,
        site_rect(view, transform, site),
        Art(people_art(view, native, "capital") if is_capital and native is not None else picture),
        role=Role.PLACE if pointable else Role.SCENERY,
        word=word if pointable else "",
        z=2,
        tip=site_tip(view, site, kind),
        group="hexes",
    )
    if isinstance(kind, Effect):
        yield _city_effect(view, transform, site, kind)
    room, size = yield_rect(view, transform, site), ICON * transform.width
    if view.piles[site]:
        yield Sprite(f"pile-{word}", room, _yield_plate(room), z=3.9)
    for level in range(len(view.piles[site])):
        rect = Rect(room.x + size * 0.12 * level, room.y + size * (0.1 - 0.2 * level), size, size)
        yield Sprite(f"token-{word}-{level}", rect, Art(art(f"token-{kind}")), z=4 + level / 10)
    who, rect = view.occupants[site], occupant_rect(view, transform, site)
    if who == GHOST:
        yield Sprite(f"inside-{word}", rect, Art(art("ghost")), z=4.5)
    elif who is not None:
        yield Sprite(f"inside-{word}", rect, None, warrior_sprites(view, who, rect), z=4.5)


def _city_effect(view: State, transform: BoardTransform, site: Site, effect: Effect) -> Sprite:
    rect = yield_rect(view, transform, site)
    inside = Rect(0, 0, *rect[2:]).grown(-transform.width * MARGIN)
    icons = glyph_row(effect_glyphs(effect), inside, centred=True)
    return Sprite(f"gives-{SITE_WORDS[site]}", rect, _yield_plate(rect), icons, z=4.6)


def _yield_plate(rect: Rect) -> Plate:
    return Plate(f"#e0{PLAQUE[1:]}", rect.height / 4)


@each_per_view
def _armies(
    view: State, transform: BoardTransform, place: Place, at_rivals: bool
) -> Iterator[Sprite]:
    """One figure and a number for each seat's warriors, with its fortresses behind them."""
    seats = [s for s in view.seats if view.warriors[s][place] or view.fortresses[s][place]]
    pitch = min(0.26, 0.66 / max(len(seats), 1))
    for index, seat in enumerate(seats):
        x, tip = pitch * (index - (len(seats) - 1) / 2), army_tip(view, seat, place)
        name, count = f"{HEX_WORDS[place]}-{seat}", view.warriors[seat][place]
        rect, z = army_rect(transform, place, x), 6 + index / 10
        if forts := view.fortresses[seat][place]:
            outwards = 0 if not count else 0.17 if x > 0 else -0.17
            keep = army_rect(transform, place, x + outwards)
            keep = Rect(keep.x, keep.y, keep.width * 0.85, keep.width * 0.85)
            number = (
                (_number(-keep.width * 0.2, keep.height * 0.4, transform, forts),)
                if forts > 1
                else ()
            )
            look = Art(people_art(view, seat, "fortress"))
            yield Sprite(f"fortress-{name}", keep, look, number, z=z + 0.05, tip=tip)
        if not count:
            continue
        # What lies beside the figure stays behind when one warrior is picked up.
        across, down = (1.1, 0.42) if len(seats) == 1 else (0.75, 0.28)  # never between rivals
        badges = (
            [_number(rect.width * across, rect.height * down, transform, count)]
            if count > 1
            else []
        )
        if seat == view.turn and movement.free_to_walk(view, place) < count:
            badges.append(
                icon(rect.width * 0.1, rect.height * 0.3, transform.width * 0.16, art("stopped"))
            )
        if badges:
            yield Sprite(f"count-{name}", rect, None, tuple(badges), z=7)
        army = Sprite(f"army-{name}", rect, None, warrior_sprites(view, seat, rect), z=z, tip=tip)
        if seat == view.acting:
            word = f"warrior-{HEX_WORDS[place]}"
            glow = art("glow-figure")
            army = army._replace(role=Role.PIECE, word=word, glow=glow, group="warriors")
        elif at_rivals:
            word = combat.rival_word(seat, place)
            army = army._replace(role=Role.PLACE, word=word, group="hexes")
        yield army


def _number(x: float, y: float, transform: BoardTransform, count: int) -> Sprite:
    return disc(x, y, transform.width * 0.15, str(count), CREAM, INK)
