"""A player's board: the base technologies, the cards and the development tracks."""

from collections.abc import Iterator
from itertools import count

from hoyuk_desktop.core.data.messages import Message, Words
from hoyuk_desktop.core.display.colours import ACCENT, BORDER, MUTED, PANEL, WELL, tinted
from hoyuk_desktop.core.display.layout_parts import icon, line, scaled
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import Art, Label, Lines, Plate, Role, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules import lines, questions
from ...rules.effects import bag
from ...rules.model.effects import Gain, Line, Loss, Mode
from ...rules.model.state import Realm, State
from ...terms import COLOURS, FAMILIES, ONE_CUBE, TWO_CUBES, Ask
from ..art import DECK_TINTS, TINTS, art
from ..icons import glyph_row, line_glyphs
from ..phrases import line_name
from ..tips import card_tip, line_tip

WIDTH, HEIGHT = 320, 484
#: The board has two columns. Each of these is the left edge of one.
COLUMNS, COLUMN_WIDTH = (5, 162), 153
#: Where the tracks begin, with the bag beside them.
FOOT = 347
_SLOT, _ROW, _HEADER = 22, 24.5, 17
_CARDS = Rect(COLUMNS[0], 213, WIDTH - 2 * COLUMNS[0], FOOT - 213)
#: The most cards that have room for their names.
_MOST_NAMED = 6


def cube_role(view: State, words: Words, in_hand: bool = False) -> Role:
    """Returns whether a cube outside the bag is now a piece, a place or scenery."""
    if words and words[0] in (Gain.REFRESH, Gain.CONVERT):
        return Role.PLACE
    task = view.tasks[0] if view.tasks else None
    if task and questions.loss_of(task) in (Loss.CUBE, Loss.WASTE):
        return Role.PIECE
    resetting = task is not None and task.ask is Ask.RESET
    return Role.PIECE if in_hand != resetting else Role.SCENERY


def cube_sprite(name: str, rect: Rect, cube: bag.Cube, role: Role, tip: InfoCard) -> Sprite:
    word = "" if role is Role.SCENERY else cube.word
    look = Art(art(f"cube-{cube.colour}"))
    return Sprite(name, rect, look, (), role, word, 3, tip=tip, group="cubes")


def realm_sprites(view: State, realm: Realm, words: Words) -> Iterator[Sprite]:
    role = cube_role(view, words)
    yield from _base(realm, role)
    yield from _cards(realm, role)
    task = view.tasks[0] if view.tasks else None
    regressing = task is not None and questions.loss_of(task) is Loss.REGRESS
    lowest = 1 if regressing else TWO_CUBES + 1 if task else ONE_CUBE
    yield from _tracks(realm.markers, lowest)


def _base(realm: Realm, role: Role) -> Iterator[Sprite]:
    height = _HEADER + 2 * _ROW
    for index, (family, colour) in enumerate(zip(FAMILIES, COLOURS, strict=True)):
        rect = Rect(COLUMNS[index % 2], 5 + (height + 3) * (index // 2), COLUMN_WIDTH, height)
        name = Message("family", family=family)
        header = _header(tinted(TINTS[colour]), art(f"marker-{colour}"), name)
        tip = InfoCard(
            name, (Note(Message("family-rule", family=family)), Note(Message("twin-rule")))
        )
        yield Sprite(family, rect, Plate(WELL, 7, BORDER), header, tip=tip)
        for row, base in enumerate(realm.lines[2 * index : 2 * index + 2]):
            area = rect._replace(y=rect.y + _HEADER + _ROW * row, height=_ROW)
            yield from _line(realm, base, area, role)


def _header(tint: str, picture: str, name: Message) -> tuple[Sprite, ...]:
    return (
        part(Rect(0.5, 0.5, COLUMN_WIDTH - 1, _HEADER - 0.5), Plate(tint, 6, fade=PANEL)),
        icon(11, _HEADER / 2, 17.5, picture),
        line(Rect(23, 0, COLUMN_WIDTH - 26, _HEADER), name, 11, bold=True),
    )


def _line(realm: Realm, one: Line, area: Rect, role: Role) -> Iterator[Sprite]:
    slots, closed, tip = realm.slots(one), lines.is_closed(realm, one), line_tip(one)
    done = realm.is_full(one)
    left, opacity = 4 + (_SLOT + 1.5) * len(slots), 0.4 if closed else 1
    mark = "hyperborea/lock" if closed else "app/check" if done and one.mode is Mode.GAIN else ""
    children = glyph_row(line_glyphs(one), Rect(left, 2, area.width - left - 1, 21))
    live = Plate("#382fd0a0", 5) if done and one.mode is not Mode.GAIN else None
    yield Sprite(f"line-{one.id}", area, live, children, z=1, opacity=opacity, tip=tip)
    if mark:
        yield icon(area.x + area.width - 8, area.y + 8, 17.5, mark)._replace(
            id=f"mark-{one.id}", z=4
        )
    for index, (slot, colour) in enumerate(zip(one.slots, slots, strict=True)):
        word = one.slot_word(index)
        rect = Rect(area.x + 3 + (_SLOT + 1.5) * index, area.y + 1, _SLOT, _SLOT)
        yield Sprite(
            word,
            rect,
            Art(art(f"slot-{slot}")),
            role=Role.PLACE,
            word=word,
            z=2,
            opacity=opacity,
            tip=tip,
            glow=art("glow-fire") if slots.count(None) == 1 else "",
            group="slots",
        )
        if colour:
            cube = bag.Cube(colour, one, index)
            yield cube_sprite(cube.word, rect.grown(1), cube, role, tip)


def _cards(realm: Realm, role: Role) -> Iterator[Sprite]:
    """Lays out the player's cards. A few have their names, and very many are drawn smaller."""
    cards = {card.id: card for card in realm.cards}
    shown = [one for one in realm.lines if not one.twin and one.slots]
    top = _HEADER if len(shown) <= _MOST_NAMED else 0
    pitch = top + _ROW + (3 if top else 2)
    across = next(n for n in count(2) if n * (_CARDS.height * n / 2 // pitch) >= len(shown))
    scale = 2 / across
    if not shown:
        room = _CARDS._replace(height=_CARDS.height - 4)
        hint = part(Rect(0, 0, *room[2:]).grown(-20), Label(Message("no-cards"), 11.5, MUTED))
        yield Sprite("no-cards", room, Plate("", 7, BORDER, dashed=True), (hint,))
    for index, one in enumerate(shown):
        card = cards.get(one.id)
        tint, picture = (
            (tinted(DECK_TINTS[card.deck]), card.face.picture) if card else (BORDER, art("crystal"))
        )
        frame = Sprite(
            f"own-{one.id}",
            Rect(0, 0, COLUMN_WIDTH, top + _ROW),
            Plate(WELL, 7, BORDER if top else tint),
            _header(tint, picture, line_name(one)) if top else (),
            tip=card_tip(card) if card else line_tip(one),
        )
        x = _CARDS.x + (COLUMNS[1] - COLUMNS[0]) * scale * (index % across)
        y = _CARDS.y + pitch * scale * (index // across)
        for sprite in (frame, *_line(realm, one, Rect(0, top, COLUMN_WIDTH, _ROW), role)):
            yield scaled(sprite, scale, x, y)


def _tracks(markers: tuple[int, ...], lowest: int) -> Iterator[Sprite]:
    """Lays out the development tracks. A marker at `lowest` or above can be picked up."""
    frame, pitch, step = Rect(COLUMNS[0], FOOT, COLUMN_WIDTH, HEIGHT - FOOT), 20, 21.5
    xs = [12 + step * level for level in range(TWO_CUBES + 1)]
    children = [line(Rect(5, 1, 80, 15), Message("development"), 10.5, ACCENT, bold=True)]
    for first, last, text in ((ONE_CUBE, TWO_CUBES - 1, "+1"), (TWO_CUBES, TWO_CUBES, "+2")):
        band = Rect(xs[first] - 10, 2, xs[last] - xs[first] + 20, frame.height - 4)
        children += (
            part(band, Plate(tinted("#263f48"), 5)),
            part(band._replace(height=14), Label(text, 10.5, bold=True)),
        )
    tip = InfoCard(Message("development"), (Note(Message("development-rule")),))
    yield Sprite("tracks", frame, Plate(WELL, 7, BORDER), tuple(children), tip=tip)
    for index, (colour, level) in enumerate(zip(COLOURS, markers, strict=True)):
        rect = Rect(frame.x + 1, frame.y + 15.5 + pitch * index, frame.width - 2, pitch - 1)
        rail = Lines(((xs[0] - 1, 10, xs[-1] - 1, 10),), TINTS[colour], 3)
        dots = tuple(part(Rect.around(x - 1, 10, 6), Plate(WELL, 3, MUTED)) for x in xs)
        word = f"track-{colour}"
        yield Sprite(word, rect, rail, dots, Role.PLACE, word, 1, tip=tip, group="tracks")
        word = f"marker-{colour}"
        marker = icon(frame.x + xs[level], rect.y + 10, 19, art(word))._replace(
            id=word, z=2, tip=tip
        )
        if level >= lowest:
            marker = marker._replace(role=Role.PIECE, word=word, group="markers")
        yield marker
