"""The whole table: the board, the panels, and a tray of bench, hand and decks."""

from collections import Counter
from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Who, Words
from hoyuk_desktop.core.display.layout_parts import count_badge, heading
from hoyuk_desktop.core.display.sprites import (
    BACKGROUND,
    INK,
    MUTED,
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
from ..terms import CONSTRUCTION, SYMBOLS, WINDOWS
from .art import art, aspect_art, mini_art, piece_art
from .cautions import unplayed_set
from .tips import card_tip, deck_tip, piece_tip
from .zones.bench import bench_zone
from .zones.board import board_zone, legend
from .zones.panels import aid, panel, supply

#: What the hand and the decks share.
_ROOM = 566
_CARD_WIDTH, _CARD_HEIGHT = 52, 72


def layout(view: State, words: Words) -> Layout:
    """Lays out the table for a view. `words` are those of the move being composed."""
    decks = _decks(view)
    return Layout(
        board=board_zone(view, words),
        panels=tuple(panel(view, seat) for seat in range(len(view.hands))),
        supply=supply(view),
        tray=(bench_zone(view), _hand(view, _ROOM - decks.width), decks),
        buttons=_buttons(view),
        offer=tuple(_wild_offer(view)) if len(words) == 2 and words[0] == "card-wild" else (),
        legend=legend(view, words),
        aid=aid(view),
    )


def _hand(view: State, width: float) -> Zone:
    hand = Counter(view.hands[view.turn])
    title = Message("hand-title", who=Who(view.turn))
    if view.stage in WINDOWS and hand:
        playable = min(hand.total(), cards.plays_left(view, view.turn))
        title = Message("hand-playable", who=Who(view.turn), count=playable)
    sprites = [heading("hand-title", 0, width, title)]
    if not hand:
        hint = Label(Message("hand-empty"), 11.5, MUTED, align=Align.LEFT)
        sprites += (
            Sprite("hand-slot", Rect(0, 26, 50, 69), Plate("", 6, MUTED, dashed=True), opacity=0.5),
            Sprite("hand-empty", Rect(60, 26, min(width - 60, 230), 69), hint),
        )
    # Many kinds of card are drawn smaller, so that none hides another.
    pitch = min(_CARD_WIDTH + 9, width / max(len(hand), 1))
    card_width = min(_CARD_WIDTH, pitch - 7)
    height = card_width * _CARD_HEIGHT / _CARD_WIDTH
    for index, card in enumerate(sorted(hand, key=SYMBOLS.index)):
        children = []
        if card_width > 0.85 * _CARD_WIDTH:
            name = Label(Message("piece-name", piece=card), 10, INK, bold=True)
            children.append(part(Rect(2, height * 0.78, card_width - 4, height * 0.19), name))
        if hand[card] > 1:
            children.append(count_badge(card_width - 6, 7, hand[card], 18))
        sprites.append(
            Sprite(
                f"card-{card}",
                Rect(2 + pitch * index, 61 - height / 2, card_width, height),
                Art(art(f"card-{card}") if card_width > 0.85 * _CARD_WIDTH else mini_art(card)),
                tuple(children),
                Role.PIECE,
                f"card-{card}",
                tip=card_tip(view, card),
                group="hand",
            )
        )
    return Zone("hand", width, TRAY_HEIGHT, tuple(sprites))


def _decks(view: State) -> Zone:
    aspects = view.config.aspects
    pitch = 40 if len(aspects) > 5 else 48
    width = pitch * len(aspects)
    sprites = [heading("decks-title", 2, width - 2, Message("decks-title"))]
    for index, (aspect, deck) in enumerate(zip(aspects, view.decks, strict=True)):
        face = Rect(2, 25, 33, 44)
        children = []
        if len(deck) > 1:
            children.append(part(face._replace(x=4, y=27), Plate("#b89c68", 4, INK)))
        if deck:
            children.append(part(face, Art(mini_art(deck[0]))))
        elif view.config.decks_refill:
            children.append(part(face, Plate("", 4, MUTED, dashed=True)))
        else:
            children.append(part(face, Art(art("deck-closed"))))
        children += (
            part(Rect(0, 1, 38, 21), Plate(BACKGROUND, 10)),
            part(Rect(3, 3, 17, 17), Art(aspect_art(aspect))),
            part(Rect(20, 2, 17, 19), Label(str(len(deck)), 11.5, bold=True)),
        )
        word, rect = f"deck-{aspect}", Rect(pitch * (index + 0.5) - 19, 23, 38, 74)
        tip = deck_tip(view, aspect)
        sprites.append(
            Sprite(word, rect, None, tuple(children), Role.PLACE, word, tip=tip, group="decks")
        )
    return Zone("decks", width, TRAY_HEIGHT, tuple(sprites))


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
