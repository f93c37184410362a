"""The left of the tray: what the present step of the round puts in the acting seat's hands."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.display.colours import ACCENT, BORDER, MUTED, WELL
from hoyuk_desktop.core.display.layout_parts import caption, count_badge, waiting_caption
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    TRAY_HEIGHT,
    Art,
    Label,
    Plate,
    Role,
    Sprite,
    Zone,
    part,
)
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules import powers
from ...rules.model.state import Power, State
from ...terms import BASIC_PIECES, CONSTRUCTION, WINDOWS, Clan, Piece, Stage
from ..art import art, mini_art, piece_art
from ..tips import (
    board_tip,
    catastrophe_text,
    piece_tip,
    power_tip,
)
from .panels import spent_tip, still_to_build

_WIDTH = 296
_FRAME = Rect(0, 7, _WIDTH, TRAY_HEIGHT - 14)
_SLOT_WIDTH, _SLOT_PITCH, _SLOT_HEIGHT = 66, 70, 78


@per_view
def bench_zone(view: State) -> Zone:
    if view.stage in CONSTRUCTION:
        sprites = _construction_board(view, view.turn)
    elif view.power:
        sprites = _power(view, view.power)
    elif view.stage in WINDOWS:
        sprites = _set(view)
    else:
        sprites = _explained_step(view)
    return Zone("bench", _WIDTH, TRAY_HEIGHT, tuple(sprites))


def waiting_bench(view: State, seat: Seat) -> Zone:
    """The bench of a seat that is not acting."""
    if view.stage is Stage.CATASTROPHE:
        return bench_zone(view)
    is_building = view.stage in CONSTRUCTION
    sprites = _construction_board(view, seat) if is_building else waiting_caption(view.turn, _WIDTH)
    return Zone("bench", _WIDTH, TRAY_HEIGHT, tuple(sprites))


def _piece(sprite_id: str, rect: Rect, picture: str, word: str, tip: InfoCard) -> Sprite:
    return Sprite(sprite_id, rect, Art(picture), (), Role.PIECE, word, 2, tip=tip, group="bench")


def _slot(name: str, index: int, label: Message | None) -> Sprite:
    """Returns an empty slot on the bench. `index` counts from the right."""
    rect = Rect(_WIDTH - 2 - _SLOT_PITCH * (index + 1), 13, _SLOT_WIDTH, _SLOT_HEIGHT)
    named = (
        (part(Rect(1, 58.5, _SLOT_WIDTH - 2, 19), Label(label, 11, bold=True)),) if label else ()
    )
    return Sprite(f"slot-{name}", rect, Plate("#66200f04", 8), named, z=1, is_printed=True)


def _in_slot(slot: Sprite) -> Rect:
    return Rect.around(slot.rect.centre[0], slot.rect.y + 32, 44)


def _construction_board(view: State, seat: Seat) -> Iterator[Sprite]:
    board = view.dealt[seat]
    step = Message("board-step", step=CONSTRUCTION.index(view.stage) + 1)
    children = (
        part(Rect(26, 14, 30, 30), Art(art("tablet"))),
        part(Rect(6, 44, 72, 38), Label(step, 11, "#fff4dc", bold=True)),
    )
    tablet = Plate("#8a5528", 10, "#b98246", "#63391a")
    yield Sprite("tablet", _FRAME, tablet, children, tip=board_tip(view, board))
    for index, (piece, due) in enumerate(zip(board, still_to_build(view, seat), strict=True)):
        name = Message("piece-name", piece=piece) if due else Message("element-built")
        slot = _slot(
            str(index), len(board) - 1 - index, None if due and piece is Piece.WILD else name
        )
        picture, rect = piece_art(view, seat, piece), _in_slot(slot)
        yield slot
        if not due:
            yield Sprite(f"built-{index}", rect, Art(picture), z=2, opacity=0.3)
            yield Sprite(
                f"tick-{index}", Rect(rect.x + 33, rect.y - 6, 18, 18), Art("app/check"), z=3
            )
        elif piece is Piece.WILD:
            yield from _wild_choices(view, seat, index, slot.rect)
        else:
            yield _piece(f"element-{index}", rect, picture, piece, piece_tip(piece))


def _wild_choices(view: State, seat: Seat, index: int, slot: Rect) -> Iterator[Sprite]:
    x, y = slot.centre
    for corner, piece in enumerate(BASIC_PIECES):
        rect = Rect.around(x + (-16, 16)[corner % 2], y + (-21, 21)[corner // 2], 26)
        tip = piece_tip(piece, Note(Message("piece-rule", piece=Piece.WILD), art("wild")))
        yield _piece(f"element-{index}-{piece}", rect, piece_art(view, seat, piece), piece, tip)
    yield Sprite(f"wild-{index}", Rect.around(x, y, 15), Art(art("wild")), z=3)


def _set(view: State) -> Iterator[Sprite]:
    scale, laid = view.config.components.set_points, view.laid_set
    children = [part(Rect(8, 3, _WIDTH - 16, 18), Label(Message("set-title"), 11, MUTED))]
    pitch = min(52, (_WIDTH - 16) / len(scale))
    for index, points in enumerate(scale):
        x = _WIDTH / 2 + pitch * (index - (len(scale) - 1) / 2)
        face = Art(mini_art(laid[index])) if index < len(laid) else Plate("", 4, MUTED, dashed=True)
        colour = ACCENT if index == len(laid) - 1 else MUTED
        children += (
            part(Rect.around(x, 45, 32, 43), face),
            part(
                Rect.around(x, 78, pitch, 19),
                Label(Message("points", count=points), 11, colour, True),
            ),
        )
    tip = InfoCard(Message("set-name"), (Note(Message("set-rule")),))
    well = Plate(WELL, 10, BORDER)
    yield Sprite("set", _FRAME, well, tuple(children), Role.PLACE, "set", tip=tip, group="bench")


def _caption(
    name: str, title: Message, texts: tuple[Message, ...], x: float, width: float
) -> Sprite:
    body = Message("two-sentences", first=texts[0], second=texts[1]) if texts[1:] else texts[0]
    return caption(f"caption-{name}", _FRAME, title, body, x, width)


def _power(view: State, power: Power) -> Iterator[Sprite]:
    seat, clan = view.turn, powers.acting_clan(view)
    tip = power_tip(view, seat)
    slots = max(1, len(power.gifts))
    text = (Message("hoyuk-clan-power", clan=clan),)
    yield _caption("power", Message("power-name"), text, 10, _WIDTH - 18 - _SLOT_PITCH * slots)
    for index, piece in enumerate(reversed(power.gifts)):
        slot = _slot(piece, index, Message("piece-name", piece=piece))
        word = f"power-{piece}"
        yield slot
        yield _piece(word, _in_slot(slot), piece_art(view, seat, piece), word, piece_tip(piece))
    if clan is Clan.DERS:
        slot = _slot("raid", 0, Message("raid-name"))
        yield slot
        yield _piece("raid", _in_slot(slot), art("raid"), "raid", tip)
    elif not power.gifts:
        yield Sprite("theft", Rect.around(_WIDTH - 40, 52, 52), Art(art("theft")), z=2, tip=tip)


def _explained_step(view: State) -> Iterator[Sprite]:
    """A picture or a piece on the left, and a few words beside it."""
    spot = Rect.around(44, TRAY_HEIGHT / 2, 56)
    texts: tuple[Message, ...]
    match view.stage:
        case Stage.CATASTROPHE:
            card = view.catastrophes_seen[-1]
            title, texts = card.face.name, catastrophe_text(card)
            picture = Sprite("catastrophe", Rect(8, 16, 72, 72), Art(card.face.picture), z=2)
        case Stage.INSPECTION:
            title, texts = Message("inspection-name"), (Message("inspection-rule"),)
            picture = Sprite("inspect", spot, Art(art("inspect")), z=2)
        case Stage.RETURN:
            spent = view.spent[view.turn]
            title, texts = Message("spent-name"), (Message("spent-rule"),)
            rect, tip = Rect.around(*spot.centre, 45, 60), spent_tip(view, view.turn)
            picture = _piece("spent", rect, mini_art(spent[-1]), "spent", tip)
            picture = picture._replace(children=(count_badge(42, 56, len(spent), 18),))
        case Stage.MARKER:
            title, texts = Message("marker-name"), (Message("marker-rule"),)
            picture = _piece(
                "marker", spot, art("marker"), "marker", InfoCard(title, (Note(texts[0]),))
            )
        case _:
            title, texts = Message("final-count"), (Message("final-count-rule"),)
            picture = Sprite("trophy", spot, Art("app/trophy"), z=2)
    yield _caption(view.stage, title, texts, 88, _WIDTH - 94)
    yield picture
