"""The whole table: the board, the panels, and a tray with the acting clan's pieces and tools."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who, Words
from hoyuk_desktop.core.display.colours import ACCENT, BORDER, GOLD, INK, MUTED, WELL
from hoyuk_desktop.core.display.layout_parts import (
    TRAY_WIDTH,
    heading,
    icon,
    illustrated_caption,
    inert,
    line,
    tool,
    waiting_caption,
)
from hoyuk_desktop.core.display.memo import each_per_view, per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    TRAY_HEIGHT,
    Button,
    Label,
    Layout,
    Plate,
    Role,
    Sprite,
    Zone,
    part,
)
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.core.kit.hexes import ORIGIN, STEPS

from ..rules import buying, spreading
from ..rules.model.landscape import PlacedTile
from ..rules.model.state import Offer, State
from ..terms import Stage
from . import prompts
from .art import art, clan_art
from .geometry import BoardTransform
from .tips import card_name, card_status, card_tip
from .zones.board import board_zone, tile_sprites
from .zones.cards import TOOL_HEIGHT, TOOL_WIDTH, tool_face
from .zones.market import market
from .zones.panels import aid, panel
from .zones.supply import ORDER_WIDTH, PRICES_WIDTH, prices, stocks, turn_order

_TOOL_PITCH = TOOL_WIDTH + 3
#: The least room in which a step's rule can be read, and that which leaves some for a picture.
_RULE_WIDTH, _ILLUSTRATED_WIDTH = 150, 400
_PICTURES = {
    Stage.TILE: "tile",
    Stage.CHOOSE: "offer",
    Stage.KEEP: "discard",
    Stage.DROP: "discard",
    Stage.SPOIL: "spoil",
    Stage.HUNT: "hunt",
    Stage.STARVE: "famine",
    Stage.BUREAUCRACY: "resupply",
}


def layout(view: State, words: Words) -> Layout:
    """Lays out the table for a view. `words` are those of the move being composed."""
    tools = _tools(view, view.turn)
    width = TRAY_WIDTH - tools.width - 18
    return Layout(
        board=board_zone(view, words),
        panels=tuple(panel(view, seat) for seat in view.seats),
        supply=stocks(view),
        tray=(Zone("bench", width, TRAY_HEIGHT, tuple(_bench(view, width))), tools),
        buttons=(
            Button("pass", Message("button-buy-nothing"), gives_up=True),
            Button("decline", Message("button-decline"), gives_up=True),
            Button("discard", Message("button-discard"), gives_up=True),
            Button("buy", Message("button-buy")),
            Button("done", Message("end-turn"), gives_up=_forgoes_growth(view)),
        ),
        aid=aid(),
        market=market(view),
    )


def look_at(view: State, seat: Seat) -> Layout:
    """Returns the layout with this seat's tools in the tray, where nothing can be picked up."""
    table = layout(view, ())
    if seat == view.turn:
        return table
    tools = inert(_tools(view, seat))
    width = TRAY_WIDTH - tools.width - 18
    if view.stage is Stage.OFFER and view.offer:
        sprites = [sprite for sprite in _offer(view, view.offer, width) if not sprite.word]
    else:
        left = width - ORDER_WIDTH
        sprites = [*waiting_caption(view.turn, left - 8), *turn_order(view, left)]
    return table._replace(tray=(Zone("bench", width, TRAY_HEIGHT, tuple(sprites)), tools))


def _forgoes_growth(view: State) -> bool:
    """Returns whether ending the turn gives up a member that could be placed.

    Only the turn's first member counts, except in the last round.
    """
    if view.stage not in (Stage.SECOND_MEMBER, Stage.SPREAD):
        return False
    return (view.last_round or not view.placed) and spreading.seems_able_to_spread(view)


@per_view
def _tools(view: State, seat: Seat) -> Zone:
    tools = view.tools(seat)
    slots = max(len(tools), view.tool_limit(seat))
    width = _TOOL_PITCH * slots
    sprites = [heading("tools-title", 0, width, Message("tools-of", who=Who(seat)))]
    for slot in range(slots):
        rect = Rect(_TOOL_PITCH * slot, 22, TOOL_WIDTH, TOOL_HEIGHT)
        if slot >= len(tools):
            sprites.append(Sprite(f"slot-{slot}", rect, Plate(WELL, 7, BORDER, dashed=True)))
            continue
        card = tools[slot]
        face = tool_face(card, card_status(view, seat, card) or card_name(card))
        sprite = Sprite(f"own-{card.word}", rect, None, face, tip=card_tip(view, seat, card))
        if view.stage is Stage.DROP:
            sprite = sprite._replace(role=Role.PIECE, word=card.word, group="tools")
        sprites.append(sprite)
    return Zone("tools", width, TRAY_HEIGHT, tuple(sprites))


@each_per_view
def _bench(view: State, width: float) -> Iterator[Sprite]:
    stage, left = view.stage, 0
    if stage is Stage.OFFER and view.offer:
        yield from _offer(view, view.offer, width)
        return
    yield from turn_order(view, width - ORDER_WIDTH)
    width -= ORDER_WIDTH + 8
    if stage is Stage.TILE and view.pile and (tile := view.pile[0]):
        parts = tile_sprites(BoardTransform(70, 35, 41), PlacedTile(tile, (ORIGIN, STEPS["e"])))
        tip = InfoCard(Message("tile-name"), (Note(Message("step-rule", stage=stage)),))
        rect, left = Rect(4, 11, 140, 82), 156
        yield Sprite("tile", rect, None, tuple(parts), Role.PIECE, "tile", tip=tip, group="pieces")
    elif stage in (Stage.FIRST_MEMBER, Stage.SECOND_MEMBER, Stage.SPREAD):
        (piece, clan), left = spreading.placing(view), 76
        name = Message("piece-name", piece=piece)
        tip = InfoCard(name, (Note(Message("piece-rule", piece=piece)),))
        yield heading("piece-title", 0, 70, Message("piece-title"))
        yield from tool(piece, 0, clan_art(view, clan, "member"), name, tip)
    step = prompts.step(view)
    title, rule = Message("step-name", stage=step), Message("step-rule", stage=step)
    if step in (Stage.SECOND_MEMBER, Stage.SPREAD, "last-spread"):
        yield from prices(view, left)
        left += PRICES_WIDTH + 4
        if width - left >= _RULE_WIDTH:
            frame = Rect(left, 7, width - left, TRAY_HEIGHT - 14)
            text = line(Rect(8, 2, frame.width - 14, frame.height - 4), rule, 11)
            yield Sprite(f"caption-{step}", frame, Plate(WELL, 10, BORDER), (text,))
        return
    picture = "app/trophy" if stage is Stage.OVER else art(_PICTURES.get(stage, "clan"))
    has_room = width - left >= _ILLUSTRATED_WIDTH
    yield from illustrated_caption(
        step, left, width - left, title, rule, picture if has_room else ""
    )


def _offer(view: State, offer: Offer, width: float) -> Iterator[Sprite]:
    """The clans that may take the card, in turn order, with the one that would get it lit."""
    yield heading("offer-title", 0, width, Message("offer-title", card=card_name(offer.card)))
    place = view.order.index(view.turn)
    earlier = [s for s in view.order[:place] if buying.is_asked(view, s, offer.card)]
    seats = [*earlier, view.turn, *buying.still_to_ask(view, offer.card)]
    pitch = min(76, (width - 96) / len(seats))
    for index, seat in enumerate(seats):
        status = "waiting" if seat not in earlier else "out"
        status = "gets" if seat == offer.buyer else "asked" if seat == view.turn else status
        yield _candidate(view, seat, status, Rect(pitch * index, 22, pitch - 4, TOOL_HEIGHT))
    price = buying.price(view, offer.card)
    label = Label(Message("take-for", count=price), 12.5, INK, bold=True)
    children = icon(44, 22, 34, art("take")), part(Rect(3, 40, 82, 33), label)
    rect, plate = Rect(pitch * len(seats) + 5, 22, 88, TOOL_HEIGHT), Plate(GOLD, 9)
    tip = card_tip(view, view.turn, offer.card)
    yield Sprite("take", rect, plate, children, Role.PIECE, "take", tip=tip, group="offer")


def _candidate(view: State, seat: Seat, status: str, rect: Rect) -> Sprite:
    colour = ACCENT if status == "gets" else MUTED
    children = (
        icon(rect.width / 2, 20, 30, clan_art(view, seat, "badge")),
        part(Rect(2, 37, rect.width - 4, 17), Label(Message("name", who=Who(seat)), 11, bold=True)),
        part(
            Rect(2, 54, rect.width - 4, 17),
            Label(Message("offer-status", status=status), 10.5, colour, status == "gets"),
        ),
    )
    plate = Plate(WELL, 8, ACCENT if status == "gets" else BORDER, thickness=1.5)
    tip = InfoCard(None, (Note(Message("step-rule", stage=Stage.OFFER)),))
    opacity = 0.6 if status == "out" else 1
    return Sprite(f"offer-{seat}", rect, plate, children, opacity=opacity, tip=tip)
