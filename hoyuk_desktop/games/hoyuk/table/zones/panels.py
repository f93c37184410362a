"""The left column: what lies before each seat, the common supply and the player aid."""

from collections import Counter
from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.display.colours import MUTED, WELL
from hoyuk_desktop.core.display.layout_parts import (
    INNER,
    LEFT,
    RIGHT,
    ItemCount,
    aid_zone,
    count_badge,
    counters,
    supply_zone,
)
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    PANEL_HEADER,
    PANEL_WIDTH,
    Align,
    Art,
    Label,
    Panel,
    Plate,
    Sprite,
    Zone,
    panel_height,
    part,
)
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules.model.state import State
from ...terms import SYMBOLS, Piece
from ..art import art, mini_art, piece_art
from ..tips import board_tip, card_tip, piece_tip, power_tip

_PIECES_HEIGHT = 21


@per_view
def panel(view: State, seat: Seat) -> Panel:
    height = panel_height(len(view.hands))
    rows = [(_stock, 23), (_cards, 26), *([(_power, 12)] if view.config.advanced else [])]
    room = height - PANEL_HEADER - 1
    if room >= _PIECES_HEIGHT + sum(needed for _, needed in rows):
        rows.insert(0, (_pieces, _PIECES_HEIGHT))
    gap = (room - sum(needed for _, needed in rows)) / (len(rows) + 1)
    sprites, y = list[Sprite](), PANEL_HEADER + gap
    for row, needed in rows:
        sprites += (s._replace(id=f"panel-{seat}-{s.id}") for s in row(view, seat, y + needed / 2))
        y += needed + gap
    subtitle = Message(
        "panel-subtitle",
        clan=Message("hoyuk-clan", clan=view.config.clans[seat]),
        families=len(view.village.families(seat)),
    )
    return Panel(subtitle, Zone(f"panel-{seat}", PANEL_WIDTH, height, tuple(sprites)))


def _pieces(view: State, seat: Seat, y: float) -> Iterator[Sprite]:
    heaps = []
    for piece in view.config.pieces[1:]:
        count = (view.village.pieces(piece) & view.village.owned(seat)).bit_count()
        tip = piece_tip(piece, Note(Message("pieces-in-village", count=count)))
        heaps.append(ItemCount(piece, art(piece), count, tip))
    yield from counters(heaps, y)


def _stock(view: State, seat: Seat, y: float) -> Iterator[Sprite]:
    left = view.in_supply(seat, Piece.HOUSE)
    yield Sprite(
        "houses",
        Rect(LEFT, y - 11, 94, 22),
        children=(
            part(Rect(0, 0, 22, 22), Art(piece_art(view, seat, Piece.HOUSE))),
            part(
                Rect(27, 0, 68, 22),
                Label(Message("houses-left", count=left), 11.5, align=Align.LEFT),
            ),
        ),
        tip=InfoCard(
            Message("houses-left-title"), (Note(Message("houses-left-rule", count=left)),)
        ),
    )
    if seat == view.first:
        tip = InfoCard(Message("marker-name"), (Note(Message("marker-rule")),))
        yield Sprite("marker", Rect.around(LEFT + 108, y, 22), Art(art("marker")), tip=tip)
    if view.dealt:
        board, left_to_build = view.dealt[seat], still_to_build(view, seat)
        icons = tuple(
            part(Rect(3 + 21 * i, 2, 18, 18), Art(piece_art(view, seat, piece)), 1 if due else 0.3)
            for i, (piece, due) in enumerate(zip(board, left_to_build, strict=True))
        )
        tablet = Plate("#96602f", 5, "#5a3416", "#70421f")
        rect = Rect(RIGHT - 66, y - 11, 66, 22)
        yield Sprite("board", rect, tablet, icons, tip=board_tip(view, board))


def still_to_build(view: State, seat: Seat) -> list[bool]:
    """For each element of a seat's board, whether it is still to come."""
    board = view.dealt[seat]
    if seat != view.turn:
        return [seat in view.seats_after(view.turn)] * len(board)
    return [board[i:].count(piece) <= view.to_build.count(piece) for i, piece in enumerate(board)]


def _cards(view: State, seat: Seat, y: float) -> Iterator[Sprite]:
    hand, spent = Counter(view.hands[seat]), view.spent[seat]
    yield Sprite("well", Rect(LEFT - 2, y - 13, INNER + 4, 26), Plate(WELL, 6), z=-1)
    room = INNER - (62 if spent else 0)
    if not hand:
        empty = Label(Message("no-cards"), 11, MUTED, align=Align.LEFT)
        yield Sprite("no-cards", Rect(LEFT + 4, y - 11, room - 4, 22), empty)
    pitch = min(27, (room - 4) / max(len(hand), 1))
    for index, card in enumerate(sorted(hand, key=SYMBOLS.index)):
        yield Sprite(
            f"card-{card}",
            Rect(LEFT + 1 + pitch * index, y - 12, 18, 24),
            Art(mini_art(card)),
            (count_badge(16, 19, hand[card], 13),) if hand[card] > 1 else (),
            z=len(hand) - index,
            tip=card_tip(view, card),
        )
    if spent:
        pitch = min(12, 40 / len(spent))
        fan = [
            part(Rect(40 - pitch * (len(spent) - 1 - i), 2, 15, 20), Art(mini_art(card), 12), 0.7)
            for i, card in enumerate(spent)
        ]
        tick = part(Rect(42, 7, 18, 18), Art("app/check"))
        yield Sprite(
            "spent",
            Rect(RIGHT - 58, y - 12, 58, 24),
            None,
            (*fan, tick),
            tip=spent_tip(view, seat),
        )


def spent_tip(view: State, seat: Seat) -> InfoCard:
    notes = (
        Note(
            Message("cards-of-kind", card=Message("card-name", piece=card), count=count),
            mini_art(card),
        )
        for card, count in Counter(view.spent[seat]).items()
    )
    return InfoCard(Message("spent-name"), (*notes, Note(Message("spent-rule"))))


def _power(view: State, seat: Seat, y: float) -> Iterator[Sprite]:
    text = Message("power-in-short", clan=view.config.clans[seat])
    label = Label(text, 10, MUTED, align=Align.LEFT)
    yield Sprite("power", Rect(LEFT, y - 7.5, INNER, 15), label, tip=power_tip(view, seat))


@per_view
def supply(view: State) -> Zone:
    counts = {piece: view.in_supply(0, piece) for piece in view.config.pieces[1:]}
    if view.config.advanced:
        counts[Piece.SHAMAN] = 0 if view.village.shaman else 1
    heaps = []
    for piece, count in counts.items():
        tip = piece_tip(piece, Note(Message("left-in-supply", count=count)))
        heaps.append(ItemCount(piece, art(piece), count, tip))
    return supply_zone(heaps)


@per_view
def aid(view: State) -> Zone:
    config = view.config
    sets = Message(
        "aid-sets",
        points=config.components.set_points,
        limit="phase" if config.limit_by_phase else "round",
    )
    return aid_zone(
        Note(Message("aid-lead", count=len(config.aspects)), art("inspect")),
        Note(sets, art("set")),
        Note(
            Message("aid-majorities") if config.advanced else Message("aid-family"), art("family")
        ),
    )
