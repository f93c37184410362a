"""The whole table: the board, the panels, and a tray of bench, hand and decks."""

from collections import Counter
from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat, Who, Words
from hoyuk_desktop.core.display.colours import INK, MUTED, TEXT, WELL
from hoyuk_desktop.core.display.layout_parts import count_badge, heading, icon, inert, line
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.sprites import (
    TRAY_HEIGHT,
    Align,
    Art,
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

from ..rules import cards
from ..rules.model.state import State
from ..terms import CONSTRUCTION, SYMBOLS, WINDOWS, Aspect, Piece
from .art import art, aspect_art, mini_art, piece_art
from .cautions import unplayed_set
from .tips import card_tip, deck_tip, piece_tip
from .zones.bench import bench_zone, waiting_bench
from .zones.board import board_zone, legend
from .zones.catastrophe_deck import catastrophe_deck
from .zones.panels import aid, panel, supply

#: What the hand and the decks share.
_ROOM = 566
_DECKS_WIDTH = 322
_CARD_WIDTH, _CARD_HEIGHT = 46, 63


def layout(view: State, words: Words) -> Layout:
    """Lays out the table for a view. `words` are those of the move being composed."""
    decks = _decks(view)
    return Layout(
        board=board_zone(view, words),
        panels=tuple(panel(view, seat) for seat in range(len(view.hands))),
        supply=supply(view),
        tray=(bench_zone(view), _hand(view, view.turn, _ROOM - decks.width), decks),
        buttons=_buttons(view),
        offer=tuple(_wild_offer(view)) if len(words) == 2 and words[0] == "card-wild" else (),
        legend=legend(view, words),
        aid=aid(view),
        market=catastrophe_deck(view),
    )


def look_at(view: State, seat: Seat) -> Layout:
    """Returns the layout with this seat's cards in the tray, where nothing can be picked up."""
    table = layout(view, ())
    if seat == view.turn:
        return table
    _, hand, decks = table.tray
    own = waiting_bench(view, seat), _hand(view, seat, hand.width)
    return table._replace(tray=(*map(inert, own), decks))


@per_view
def _hand(view: State, seat: Seat, width: float) -> Zone:
    hand = Counter(view.hands[seat])
    title = Message("hand-title", who=Who(seat))
    if view.stage in WINDOWS and hand and seat == view.turn:
        playable = min(hand.total(), cards.plays_left(view, view.turn))
        title = Message("hand-playable", who=Who(view.turn), count=playable)
    sprites = [heading("hand-title", 0, width, title)]
    if not hand:
        hint = Label(Message("hand-empty"), 11.5, MUTED, align=Align.LEFT)
        sprites += (
            Sprite("hand-slot", Rect(0, 26, 50, 69), Plate("", 6, MUTED, dashed=True), opacity=0.5),
            Sprite("hand-empty", Rect(60, 26, min(width - 60, 230), 69), hint),
        )
    else:
        uses = line(Rect(2, 86, width - 2, 15), Message("hand-uses"), 10, MUTED)
        sprites.append(uses._replace(id="hand-uses"))
    # Many kinds of card are drawn smaller, so that none hides another.
    pitch = min(_CARD_WIDTH + 9, width / max(len(hand), 1))
    for index, card in enumerate(sorted(hand, key=SYMBOLS.index)):
        sprites.append(_card(view, card, hand[card], 2 + pitch * index, pitch))
    return Zone("hand", width, TRAY_HEIGHT, tuple(sprites))


def _card(view: State, card: Piece, count: int, x: float, pitch: float) -> Sprite:
    width = min(_CARD_WIDTH, pitch - 6)
    height, name = width * _CARD_HEIGHT / _CARD_WIDTH, Message("piece-name", piece=card)
    if width == _CARD_WIDTH:
        picture = art(f"card-{card}")
        children = [part(Rect(1, height * 0.77, width - 2, 14), Label(name, 9.5, INK, bold=True))]
    else:
        picture, height = mini_art(card), min(height, 49)
        children = [part(Rect(-3, height + 1, pitch, 13), Label(name, 9.5))]
    if count > 1:
        children.append(count_badge(width - 6, 7, count, 18))
    word, rect, tip = f"card-{card}", Rect(x, 22, width, height), card_tip(view, card)
    return Sprite(
        word, rect, Art(picture), tuple(children), Role.PIECE, word, tip=tip, group="hand"
    )


@per_view
def _decks(view: State) -> Zone:
    aspects = view.config.aspects
    pitch = min(70, _DECKS_WIDTH // len(aspects))
    width = pitch * len(aspects)
    sprites = [heading("decks-title", 2, width - 2, Message("decks-title"), raised=True)]
    for index, (aspect, deck) in enumerate(zip(aspects, view.decks, strict=True)):
        word, rect = f"deck-{aspect}", Rect(pitch * index + 1, 18, pitch - 2, 83)
        children, tip = tuple(_deck(view, aspect, deck, rect.width)), deck_tip(view, aspect)
        plate = Plate(WELL, 6)
        sprites.append(
            Sprite(word, rect, plate, children, Role.PLACE, word, tip=tip, group="decks")
        )
    return Zone("decks", width, TRAY_HEIGHT, tuple(sprites))


def _deck(
    view: State, aspect: Aspect, deck: tuple[Piece | None, ...], width: float
) -> Iterator[Sprite]:
    """Yields the aspect to lead and, under it, the card that it wins, each with its name."""
    title = Label(Message("aspect-title", aspect=aspect), 9.5, TEXT if deck else MUTED)
    yield part(Rect(0, 0, width, 14), title)
    yield icon(width / 2, 23, 19, aspect_art(aspect), 1 if deck else 0.5)
    face = Rect.around(width / 2, 52, 26, 35)
    if deck and deck[0]:
        yield part(face, Art(mini_art(deck[0])))
        yield count_badge(width / 2 + 13, 38, len(deck), 15)
        name = Message("piece-name", piece=deck[0])
    elif view.config.decks_refill:
        yield part(face, Plate("", 4, MUTED, dashed=True))
        name = Message("deck-is-empty")
    else:
        yield part(face, Art(art("deck-closed")))
        name = Message("deck-is-closed")
    yield part(Rect(0, 69, width, 14), Label(name, 9.5, MUTED))


def _buttons(view: State) -> tuple[Button, ...]:
    if view.stage in CONSTRUCTION:
        return (Button("pass", Message("button-decline"), gives_up=True),)
    if view.power:
        return (Button("done", Message("button-done"), gives_up=True),)
    if view.laid_set:
        points = view.config.components.set_points[len(view.laid_set) - 1]
        return (Button("score", Message("button-score", count=points)),)
    if view.stage in WINDOWS and view.played:
        loses_set = unplayed_set(view, view.turn) is not None
        return (Button("pass", Message("button-finish"), gives_up=loses_set),)
    if view.stage in WINDOWS:
        return (Button("pass", Message("button-pass"), gives_up=True),)
    return ()


def _wild_offer(view: State) -> Iterator[Sprite]:
    for piece in view.config.pieces:
        look = Art(piece_art(view, view.turn, piece))
        rect = Rect(0, 0, 40, 40)
        yield Sprite(f"wild-{piece}", rect, look, role=Role.PIECE, word=piece, tip=piece_tip(piece))
