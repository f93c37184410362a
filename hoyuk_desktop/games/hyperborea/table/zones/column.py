"""Beside the map: the technologies on offer, or the question that must be answered first."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.layout_parts import BOARD_PLATE, board_title, icon, line, scaled
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import ACCENT, MUTED, WELL, Label, Plate, Role, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules import questions
from ...rules.model.components import Card
from ...rules.model.effects import Effect
from ...rules.model.state import State, Task
from ...terms import COLOURS, DECKS, FAMILIES, Ask
from ..art import DECK_TINTS, art, people_art
from ..cards import CARD_HEIGHT, CARD_WIDTH, card_face
from ..geometry import COLUMN
from ..icons import effect_glyphs, gain_art, glyph_row, tile_art
from ..phrases import effect_text, line_text, tile_name, tile_texts
from ..tips import card_tip, glossary, tile_tip, token_tip

_TOP = 38
_ROMAN = ("I", "II", "III", "IV")


class Answer(NamedTuple):
    """One answer to a question, as the column lists it."""

    word: str
    picture: str
    title: Message
    body: Message | None = None
    tip: InfoCard | None = None


def column(view: State) -> Iterator[Sprite]:
    task = view.tasks[0] if view.tasks else None
    if task and task.ask in (Ask.FIRST_CARD, Ask.SPY):
        title, sprites = Message("question", ask=task.ask), _cards(questions.cards(view, task))
    elif task and (answers := list(_answers(view, task))):
        title, sprites = (
            Message("question", ask=task.ask),
            _answer_list(answers, _illustration(view, task)),
        )
    else:
        title, sprites = Message("offer-title"), _offer(view)
    yield Sprite("column", COLUMN, BOARD_PLATE, (board_title(title, COLUMN.width),))
    yield from sprites


def _offer(view: State) -> Iterator[Sprite]:
    pitch = (COLUMN.height - _TOP - 2) / len(DECKS)
    for index, (row, deck) in enumerate(zip(view.offer, view.decks, strict=True)):
        y, word = COLUMN.y + _TOP + pitch * index, f"deck-{index + 1}"
        children = (
            part(Rect(0, 8, 42, 28), Label(_ROMAN[index], 20, bold=True)),
            icon(21, 70, 32, art("swap")),
            part(Rect(0, 106, 42, 28), Label(str(len(deck)), 18)),
        )
        tip = InfoCard(Message("deck-name", deck=index + 1), (Note(Message("swap-rule")),))
        rect, plate = Rect(COLUMN.x + 7, y, 42, CARD_HEIGHT), Plate(DECK_TINTS[index + 1], 8)
        yield Sprite(word, rect, plate, children, Role.PLACE, word, 1, tip=tip, group="cards")
        for place, card in enumerate(row):
            rect = Rect(COLUMN.x + 54 + (CARD_WIDTH + 5) * place, y, CARD_WIDTH, CARD_HEIGHT)
            face, tip = card_face(card), card_tip(card)
            if card.id not in view.without_waste:
                face += (icon(17, 84, 24, art("cube-grey")),)
                waste = Note(Message("comes-with-waste"), art("cube-grey"))
                tip = tip._replace(notes=(*tip.notes[:3], waste, *tip.notes[3:]))
            yield Sprite(
                card.word, rect, None, face, Role.PLACE, card.word, 1, tip=tip, group="cards"
            )


def _cards(cards: dict[str, Card]) -> Iterator[Sprite]:
    """Lays out cards to choose from.

    Up to four have their sentence beside them, and more than eight are drawn smaller.
    """
    across = 1 if len(cards) <= 4 else max(2, ceil((len(cards) / 2) ** 0.5))
    scale = min(1, 2 / across)
    for index, (word, card) in enumerate(cards.items()):
        rect = Rect(0, 0, CARD_WIDTH, CARD_HEIGHT)
        sprite = Sprite(f"answer-{word}", rect, None, card_face(card), Role.PIECE, word, 1)
        x = COLUMN.x + 22 + (CARD_WIDTH + 22) * scale * (index % across)
        y = COLUMN.y + _TOP + 4 + (CARD_HEIGHT + 7) * scale * (index // across)
        yield scaled(sprite, scale, x, y)._replace(tip=card_tip(card), group="answers")
        if across == 1:
            area = Rect(x + CARD_WIDTH + 14, y, COLUMN.width - CARD_WIDTH - 46, CARD_HEIGHT)
            yield line(area, line_text(card.line), 18)._replace(id=f"text-{word}", z=1)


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
    rect = Rect(COLUMN.x + 14, COLUMN.y + _TOP + 4, COLUMN.width - 28, 250)
    middle, tip, token = rect.width / 2, None, task.token
    if token:
        text = effect_text(token.effect) if token.is_known else Message("token-is-secret")
        pictures, tip = [icon(middle, 56, 88, art(f"token-{token.metal}"))], token_tip(token)
        if token.is_known:
            area = Rect(10, 112, rect.width - 20, 54)
            pictures += glyph_row(effect_glyphs(token.effect), area, centred=True)
    elif task.ask is Ask.TILE:
        text = Message("hyper-people", people=view.config.peoples[task.seat])
        pictures = [icon(middle, 96, 170, people_art(view, task.seat, "capital"))]
        pictures += (
            icon(middle + x, 128, 104, people_art(view, task.seat, "warrior")) for x in (-130, 130)
        )
    else:
        return None
    caption = part(Rect(10, 176, rect.width - 20, 68), Label(text, 22, bold=True))
    return Sprite("found", rect, Plate(WELL, 12), (*pictures, caption), z=1, tip=tip)


def _answer_list(answers: Sequence[Answer], picture: Sprite | None) -> Iterator[Sprite]:
    y, width = COLUMN.y + _TOP + 4, COLUMN.width - 28
    if picture:
        yield picture
        y += picture.rect.height + 12
    pitch = min(175 if picture else 150, (COLUMN.y + COLUMN.height - y) / len(answers))
    for index, answer in enumerate(answers):
        height = pitch - 13
        parts = [
            icon(42, height / 2, 60, answer.picture),
            line(Rect(84, 6, width - 92, 28), answer.title, 21, ACCENT, bold=True),
        ]
        if answer.body:
            parts.append(line(Rect(84, 34, width - 92, height - 39), answer.body, 18))
        yield Sprite(
            f"answer-{answer.word}",
            Rect(COLUMN.x + 14, y + pitch * index, width, height),
            Plate("#343852", 12, MUTED),
            tuple(parts),
            Role.PIECE,
            answer.word,
            1,
            tip=answer.tip,
            group="answers",
        )
