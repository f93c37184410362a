"""The map: its hexes, their cities and ruins, and the figures."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Words
from hoyuk_desktop.core.display.layout_parts import CREAM, disc, icon
from hoyuk_desktop.core.display.sprites import INK, Art, Backdrop, Plate, Role, Sprite, Zone, part
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import HEXAGON

from ...box import PEOPLE_COLOURS
from ...rules import combat, growth, movement, scoring
from ...rules.model.effects import Effect, Gain
from ...rules.model.geography import HEX_WORDS, SITE_WORDS, Place, Site
from ...rules.model.state import State
from ...terms import GHOST, Metal
from ..art import art, people_art, warrior_sprites
from ..geometry import HEIGHT, WIDTH, BoardTransform, board_transform, site_offset
from ..icons import effect_glyphs, glyph_row
from ..tips import army_tip, hex_tip, site_tip
from .column import column

_BACKDROP = Backdrop(art("ground"), Rect.around(WIDTH / 2, HEIGHT / 2, 2400, 1500), "#141c30")
_SHADE = Plate("#8c0e1424", corners=HEXAGON)


def board_zone(view: State, words: Words) -> Zone:
    transform, costs = board_transform(view.config.map), _movement_costs(view, words)
    relevant, sprites = _relevant_places(view, words, costs), list(column(view))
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


def _hex(view: State, transform: BoardTransform, place: Place, price: str) -> Iterator[Sprite]:
    face, word, rect = view.faces[place], HEX_WORDS[place], transform.hexagon(place)
    picture = f"hex-{face.terrain}{'-2' * (place % 2)}" if face else "hex-hidden"
    native, inner = view.config.map.native(place), Rect(0, 0, *rect[2:])
    rim = Plate(border="#a0101626", thickness=2, corners=HEXAGON)
    children = [part(inner, rim)]
    if native is not None:
        colour = PEOPLE_COLOURS[view.config.peoples[native]]
        children.append(part(inner.grown(-3.5), rim._replace(border=colour, thickness=5)))
    if _is_shared(view, place) and (seat := scoring.controller(view, place)) is not None:
        size = transform.width * 0.15
        children.append(icon(inner.width / 2, size * 0.85, size, people_art(view, seat, "badge")))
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


def _is_shared(view: State, place: Place) -> bool:
    """Returns whether several sides stand on a hex. Elsewhere, the figures show who holds it."""
    inside = view.occupants[2 * place : 2 * place + 2]
    outside = (seat for seat in view.seats if view.warriors[seat][place])
    return len({*inside, *outside} - {None}) > 1


def _site(
    view: State, transform: BoardTransform, site: Site, kind: Effect | Metal, pointable: bool
) -> Iterator[Sprite]:
    place, word, x = site // 2, SITE_WORDS[site], site_offset(view, site)
    native = view.config.map.native(place)
    is_capital = native is not None and place == view.config.map.capital(native) and not site % 2
    picture = art("city" if isinstance(kind, Effect) else "ruin")
    side = -1 if x < 0 else 1
    yield Sprite(
        word,
        transform.rect(place, x, -0.15, 0.42, 0.37),
        Art(people_art(view, native, "capital") if is_capital and native is not None else picture),
        role=Role.PLACE if pointable else Role.SCENERY,
        word=word if pointable else "",
        z=2,
        tip=site_tip(view, site, kind),
        group="hexes",
    )
    if isinstance(kind, Effect):
        glyphs = effect_glyphs(kind)
        width = min(0.38, 0.17 * sum(glyph.width for glyph in glyphs) + 0.04)
        rect = transform.rect(place, side * min(0.32, 0.48 - width / 2), 0.06, width, 0.19)
        icons = glyph_row(
            glyphs, Rect(0, 0, *rect[2:]).grown(-transform.width * 0.012), centred=True
        )
        yield Sprite(f"gives-{word}", rect, Plate("#e0141826", rect.height / 2), icons, z=4)
    for level in range(len(view.piles[site])):
        rect = transform.rect(place, side * 0.32, 0.08 - 0.035 * level, 0.17)
        yield Sprite(f"token-{word}-{level}", rect, Art(art(f"token-{kind}")), z=4 + level / 10)
    who, rect = view.occupants[site], transform.inside(view, site)
    if who == GHOST:
        yield Sprite(f"inside-{word}", rect, Art(art("ghost")), z=4.5)
    elif who is not None:
        yield Sprite(f"inside-{word}", rect, None, warrior_sprites(view, who, rect), z=4.5)


def _armies(
    view: State, transform: BoardTransform, place: Place, at_rivals: bool
) -> Iterator[Sprite]:
    """One figure and a number for each seat's warriors, with its fortresses behind them."""
    seats = [s for s in view.seats if view.warriors[s][place] or view.fortresses[s][place]]
    pitch = min(0.32, 0.9 / max(len(seats), 1))
    for index, seat in enumerate(seats):
        x, tip = pitch * (index - (len(seats) - 1) / 2), army_tip(view, seat, place)
        name, count = f"{HEX_WORDS[place]}-{seat}", view.warriors[seat][place]
        rect, z = transform.figure(place, x), 6 + index / 10
        if forts := view.fortresses[seat][place]:
            outwards = 0 if not count else 0.19 if x > 0 else -0.19
            keep = transform.rect(place, x + outwards, 0.16 if x > 0 else 0.22, 0.21)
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
        across, down = (0.98, 0.72) if len(seats) == 1 else (0.62, 1.05)  # never between rivals
        badges = (
            [_number(rect.width * across, rect.height * down, transform, count)]
            if count > 1
            else []
        )
        if seat == view.turn and movement.free_to_walk(view, place) < count:
            badges.append(
                icon(rect.width, rect.height * 0.2, transform.width * 0.16, art("stopped"))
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
    return disc(x, y, max(22, transform.width * 0.16), str(count), CREAM, INK)
