"""Round a player's board: the cubes drawn, the pool of effects, the bag and the people's tile."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import ceil

from hoyuk_desktop.core.data.messages import Message, Seat, Who, Words
from hoyuk_desktop.core.display.colours import BORDER, GOLD, INK, WELL
from hoyuk_desktop.core.display.layout_parts import count_badge, heading, icon, line, scaled
from hoyuk_desktop.core.display.memo import each_per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import Art, Label, Plate, Role, Sprite, Zone, part
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules.effects import bag
from ...rules.model.state import Realm, State
from ...terms import CUBES, HAND
from ..art import art, people_art
from ..icons import gain_art
from ..phrases import colour_name
from ..tips import tile_tip, token_tip
from .pool import pool_sprites
from .realm import COLUMN_WIDTH, COLUMNS, FOOT, WIDTH, cube_role, cube_sprite

_HEIGHT = 154
_Y, _SIZE = 19, 30
#: The centre and the size of a drawn cube, whose highlight clears the headings on both sides.
_CUBE_Y, _CUBE = 36.5, 27
_HAND, _UNUSED = (Rect(x + 3, 0, COLUMN_WIDTH - 6, 0) for x in COLUMNS)
#: Beside the buttons.
_POOL = Rect(COLUMNS[0] + 2, 74, COLUMN_WIDTH + 4, 81)
_BAG = Rect(COLUMNS[1], FOOT, COLUMN_WIDTH, 88)
_title = partial(heading, raised=True)


def turn_zone(view: State, seat: Seat, words: Words) -> Zone:
    """What there is to spend this turn. The market never covers it."""
    return Zone("turn", WIDTH, _HEIGHT, tuple(_turn_sprites(view, seat, words)))


@each_per_view
def belongings(view: State, seat: Seat) -> Iterator[Sprite]:
    """Lays out the bag, the people's tile and the token, beside the tracks."""
    yield _bag(view, view.realms[seat])
    for sprite in _tile_and_token(view, seat):
        yield scaled(sprite, 1, _BAG.x, _BAG.y + _BAG.height)


def _turn_sprites(view: State, seat: Seat, words: Words) -> Iterator[Sprite]:
    realm = view.realms[seat]
    yield _title("hand-title", _HAND.x, _HAND.width, Message("cubes-of", who=Who(seat)))
    yield _title("unused-title", _UNUSED.x, _UNUSED.width, Message("unused-title"))
    for area, unused in ((_HAND, False), (_UNUSED, True)):
        cubes, size = (realm.unused, 24) if unused else (realm.hand, _CUBE)
        pitch = min(size + 9, (area.width - size) / max(len(cubes) - 1, 1))
        role = cube_role(view, words, in_hand=not unused)
        for index, colour in enumerate(cubes):
            cube = bag.Cube(colour, unused=unused)
            rule = Message("unused-rule") if unused else Message("cube-rule", colour=colour)
            tip = InfoCard(Message("cube-name", colour=colour_name(colour)), (Note(rule),))
            rect = Rect.around(area.x + 3 + size / 2 + pitch * index, _CUBE_Y, size)
            yield cube_sprite(f"{cube.word}-{cubes[:index].count(colour)}", rect, cube, role, tip)
    if seat == view.turn:
        title = _title("pool-title", _HAND.x, _POOL.width - 2, Message("pool-title"))
        yield scaled(title, 1, 0, _POOL.y - 19.5)
        yield from pool_sprites(view, _POOL)


def _tile_and_token(view: State, seat: Seat) -> Iterator[Sprite]:
    realm, x = view.realms[seat], 2
    if realm.tile.id:
        yield _title("tile-title", x, 50, Message("tile-title"))
        uses = (count_badge(_SIZE, _SIZE - 6, realm.uses),) if realm.tile.uses else ()
        look, rect = Art(people_art(view, seat, "badge")), Rect(x + 3, _Y, _SIZE, _SIZE)
        tile = Sprite("tile", rect, look, uses, tip=tile_tip(realm.tile), group="powers")
        yield tile._replace(role=Role.PIECE, word="power") if realm.tile.power else tile
    if token := realm.kept:
        x, tip = x + 52, token_tip(token)
        yield _title("token-title", x, COLUMN_WIDTH - x, Message("token-title"))
        face = [icon(_SIZE / 2, _SIZE / 2, _SIZE, art(f"token-{token.metal}"))]
        if token.is_known:
            face += (
                icon(15, 15, 25, "app/shadow"),
                icon(15, 15, 21, gain_art(token.effect.options[0][0][0])),
            )
        kept = Sprite(
            "kept", Rect(x, _Y, _SIZE, _SIZE), None, tuple(face), tip=tip, group="secrets"
        )
        yield (
            kept
            if view.config.open_secrets
            else kept._replace(role=Role.SECRET, word="secret-token")
        )
        use = (part(Rect(0, 0, 62, 25), Label(Message("button-use"), 11.5, INK, bold=True)),)
        rect = Rect(x + 35, _Y + 3, 62, 25)
        yield Sprite(
            "use-token", rect, Plate(GOLD, 7), use, Role.PIECE, "token", tip=tip, group="powers"
        )


def next_reset(view: State, realm: Realm) -> Note:
    """Returns a note on how many more draws come before the reset, if any turn is left."""
    if view.last_seat is not None:
        return Note(Message("no-more-draws"), "app/hourglass")
    return Note(Message("reset-in", count=ceil(len(realm.bag) / HAND)), art("reset"))


def _bag(view: State, realm: Realm) -> Sprite:
    counts = Counter(realm.bag)
    rules = Note(Message("bag-rule")), Note(Message("reset-rule"))
    is_last = view.last_seat is not None
    tip = InfoCard(Message("bag-title"), (next_reset(view, realm),) if is_last else rules)
    children = [icon(24, 28, 42, art("bag")), count_badge(36, 46, len(realm.bag), 18)]
    for index, colour in enumerate(cube for cube in CUBES if counts[cube]):
        x, y = 60 + 33 * (index % 3), 12 + 18.5 * (index // 3)
        children.append(icon(x, y, 17.5, art(f"cube-{colour}")))
        children.append(line(Rect(x + 9, y - 8, 15, 16), str(counts[colour]), 11, bold=True))
    reset, area = next_reset(view, realm), Rect(29, 57, _BAG.width - 32, 30)
    children += icon(15, 72, 20, reset.icon), line(area, reset.message, 11)
    plate = Plate(WELL, 8, BORDER)
    return Sprite("bag", _BAG, plate, tuple(children), Role.PLACE, "bag", tip=tip, group="bag")
