"""The market's drawer: the technologies on offer, or the question that must be answered first."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import ACCENT, MUTED, WELL, tinted
from hoyuk_desktop.core.display.layout_parts import icon, line, printed, scaled
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import Label, Market, Plate, Role, Sprite, Zone, part
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules import questions
from ...rules.model.components import Card
from ...rules.model.effects import Effect, Gain
from ...rules.model.state import State, Task
from ...terms import COLOURS, DECKS, FAMILIES, Ask
from ..art import DECK_TINTS, art, people_art
from ..cards import CARD_HEIGHT, CARD_WIDTH, card_face
from ..icons import effect_glyphs, gain_art, glyph_row, tile_art
from ..phrases import effect_text, tile_name, tile_texts
from ..tips import card_tip, glossary, tile_tip, token_tip
from .realm import FOOT, HEIGHT, WIDTH

_GAP, _DECK = 4, 28
#: The room for one card, and the scale at which its face fills that.
_PITCH = (HEIGHT - _GAP) / len(DECKS)
_SCALE = (_PITCH - _GAP) / CARD_HEIGHT
_CARD = Rect(0, 0, CARD_WIDTH * _SCALE, CARD_HEIGHT * _SCALE)
_INNER = WIDTH - 16
_ROMAN = ("I", "II", "III", "IV")


class Answer(NamedTuple):
    """One answer to a question, as the drawer lists it."""

    word: str
    picture: str
    title: Message
    body: Message | None = None
    tip: InfoCard | None = None


@per_view
def market(view: State) -> Market:
    task = view.tasks[0] if view.tasks else None
    if task and task.ask in (Ask.FIRST_CARD, Ask.SPY):
        sprites = tuple(_cards(questions.cards(view, task)))
    elif task and (answers := list(_answers(view, task))):
        sprites = tuple(_answer_list(answers, _illustration(view, task)))
    else:
        is_usable = not task and Gain.TECHNOLOGY in view.pool
        decks = tuple(f"deck-{index + 1}" for index in range(len(DECKS)))
        return Market(Message("offer-title"), _zone(tuple(_offer(view))), is_usable, fixed=decks)
    return Market(Message("question", ask=task.ask), _zone(sprites, 8), is_usable=True)


def _zone(sprites: tuple[Sprite, ...], margin: float = _GAP) -> Zone:
    """A zone just large enough, and never narrower than the player's board that it lies over."""
    right = max((sprite.rect.x + sprite.rect.width for sprite in sprites), default=0)
    bottom = max((sprite.rect.y + sprite.rect.height for sprite in sprites), default=0)
    return Zone("market", max(WIDTH, right + margin), bottom + margin, sprites)


def _offer(view: State) -> Iterator[Sprite]:
    for index, (row, deck) in enumerate(zip(view.offer, view.decks, strict=True)):
        y, word = _GAP + _PITCH * index, f"deck-{index + 1}"
        children = printed(
            part(Rect(0, 6, _DECK, 20), Label(_ROMAN[index], 14, bold=True)),
            icon(_DECK / 2, _CARD.height / 2, 22, art("swap")),
            part(Rect(0, _CARD.height - 26, _DECK, 20), Label(str(len(deck)), 12)),
        )
        tip = InfoCard(Message("deck-name", deck=index + 1), (Note(Message("swap-rule")),))
        rect, plate = Rect(_GAP, y, _DECK, _CARD.height), Plate(DECK_TINTS[index + 1], 7)
        yield Sprite(word, rect, plate, children, Role.PLACE, word, 1, tip=tip, group="cards")
        for place, card in enumerate(row):
            x = _DECK + 2 * _GAP + (_CARD.width + _GAP) * place
            yield _offered_card(card, card.id not in view.without_waste, x, y)


@lru_cache(maxsize=32)
def _offered_card(card: Card, with_waste: bool, x: float, y: float) -> Sprite:
    face, tip = card_face(card, with_waste), card_tip(card)
    if with_waste:
        waste = Note(Message("comes-with-waste"), art("cube-grey"))
        tip = tip._replace(notes=(*tip.notes[:3], waste, *tip.notes[3:]))
    rect, word = Rect(0, 0, CARD_WIDTH, CARD_HEIGHT), card.word
    sprite = Sprite(word, rect, None, face, Role.PLACE, word, 1, tip=tip, group="cards")
    return scaled(sprite, _SCALE, x, y)


def _cards(cards: dict[str, Card]) -> Iterator[Sprite]:
    """Lays out cards to choose from, two to a row. More than eight are drawn smaller."""
    across = max(2, ceil((len(cards) / 2) ** 0.5))
    scale = 2 / across
    for index, (word, card) in enumerate(cards.items()):
        rect = Rect(0, 0, CARD_WIDTH, CARD_HEIGHT)
        sprite = Sprite(f"answer-{word}", rect, None, card_face(card), Role.PIECE, word, 1)
        x = 8 + (_CARD.width + 10) * scale * (index % across)
        y = 8 + (_CARD.height + 10) * scale * (index // across)
        yield scaled(sprite, _SCALE * scale, x, y)._replace(tip=card_tip(card), group="answers")


def _answers(view: State, task: Task) -> Iterator[Answer]:
    if task.ask is Ask.TILE and view.config.tiles_by_lot:
        title, body = Message("draw-tile"), Message("draw-tile-rule")
        yield Answer(questions.DRAW_TILE, art("crystal"), title, body)
    elif task.ask is Ask.GEMS:
        title, body = Message("take-gems", count=task.gems), Message("take-gems-rule")
        yield Answer("take", art("gem"), title, body)
        title, body = Message("button-forgo"), Message("preview-gems-declined", count=task.gems)
        yield Answer("decline", art("then"), title, body)
    elif task.ask is Ask.TILE:
        for word, tile in questions.tiles(view, task).items():
            body = Message("typed", text=tuple(tile_texts(tile)))
            tip = tile_tip(tile) if tile.cards else None
            yield Answer(word, tile_art(tile), tile_name(tile), body, tip)
    elif task.ask is Ask.OPTION:
        for number, gains in enumerate(task.effect.options, 1):
            effect = Effect((gains,))
            rule, *_ = notes = glossary(effect)
            tip = InfoCard(None, tuple(notes))
            yield Answer(
                f"option-{number}", gain_art(gains[0][0]), effect_text(effect), rule.message, tip
            )
    elif task.token:
        pictures = {"use": "then", "keep": f"token-{task.token.metal}", "discard": "remove"}
        for word in questions.answers(view, task):
            title, body = Message("answer", answer=word), Message("answer-rule", answer=word)
            yield Answer(word, art(pictures[word]), title, body)
    elif task.ask in (Ask.BONUS_CUBE, Ask.GENERATE, Ask.MARKER):
        offered = questions.answers(view, task)
        for colour, family in zip(COLOURS, FAMILIES, strict=True):
            if (word := colour.value) not in offered:
                continue
            picture = art(f"marker-{word}" if task.ask is Ask.MARKER else f"cube-{word}")
            title, body = Message("family", family=family), Message("family-rule", family=family)
            yield Answer(word, picture, title, body)


def _illustration(view: State, task: Task) -> Sprite | None:
    """Above the answers: the token in question, or the people that chooses its tile."""
    rect = Rect(8, 8, _INNER, 170)
    middle, tip, token = rect.width / 2, None, task.token
    if token:
        text = effect_text(token.effect) if token.is_known else Message("token-is-secret")
        pictures, tip = [icon(middle, 38, 60, art(f"token-{token.metal}"))], token_tip(token)
        if token.is_known:
            area = Rect(10, 76, rect.width - 20, 36)
            pictures += glyph_row(effect_glyphs(token.effect), area, centred=True)
    elif task.ask is Ask.TILE:
        text = Message("hyper-people", people=view.config.peoples[task.seat])
        pictures = [icon(middle, 65, 116, people_art(view, task.seat, "capital"))]
        pictures += (
            icon(middle + x, 87, 70, people_art(view, task.seat, "warrior")) for x in (-90, 90)
        )
    else:
        return None
    caption = part(Rect(8, 119, rect.width - 16, 48), Label(text, 14, bold=True))
    return Sprite("found", rect, Plate(WELL, 12), (*pictures, caption), z=1, tip=tip)


def _answer_list(answers: Sequence[Answer], picture: Sprite | None) -> Iterator[Sprite]:
    y, width = 8.0, _INNER
    if picture:
        yield picture
        y += picture.rect.height + 9
    # Without a picture, the answers leave the tracks and the bag in sight.
    pitch = min(125 if picture else 90, ((HEIGHT if picture else FOOT - 2) - y) / len(answers))
    for index, answer in enumerate(answers):
        height = pitch - 9
        parts = [
            icon(27, height / 2, 38, answer.picture),
            line(Rect(54, 1, width - 60, 19), answer.title, 13.5, ACCENT, bold=True),
        ]
        if answer.body:
            parts.append(line(Rect(54, 18, width - 60, height - 18), answer.body, 12))
        yield Sprite(
            f"answer-{answer.word}",
            Rect(8, y + pitch * index, width, height),
            Plate(tinted("#343852"), 9, MUTED),
            tuple(parts),
            Role.PIECE,
            answer.word,
            1,
            tip=answer.tip,
            group="answers",
        )
