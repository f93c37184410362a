"""The left column: what lies before each seat, and the player aid."""

from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.display.colours import BORDER, WELL
from hoyuk_desktop.core.display.layout_parts import (
    INNER,
    LEFT,
    RIGHT,
    aid_zone,
    counter_names,
    icon,
    line,
    signed,
)
from hoyuk_desktop.core.display.memo import per_view
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    PANEL_HEADER,
    PANEL_WIDTH,
    Panel,
    Plate,
    Role,
    Sprite,
    Zone,
    panel_height,
)
from hoyuk_desktop.core.kit.geometry import Rect

from ...rules import hunt
from ...rules.model.state import HIDDEN, State
from ...terms import Stage
from ..art import art
from ..tips import card_tip, food_tip, income_tip
from .cards import knowledge_chip, tool_chip

#: The room that the three counters leave for knowledge, when they share a row with it.
_KNOWLEDGE_WIDTH = 42


@per_view
def panel(view: State, seat: Seat) -> Panel:
    """A row of counters, a row of tools, and knowledge in a row of its own if there is room."""
    height = panel_height(len(view.seats))
    room = height - PANEL_HEADER - 2
    if room > 120:
        names = Message("food-title"), Message("counter-hunt"), Message("counter-eats")
        sprites = [
            *_counters(view, seat, Rect(LEFT, PANEL_HEADER + 5, INNER, 26)),
            *counter_names(names, PANEL_HEADER + 32),
            *_tools(view, seat, Rect(LEFT, PANEL_HEADER + 52, INNER, 38)),
            *_knowledge(view, seat, Rect(LEFT, PANEL_HEADER + 96, INNER, 28)),
        ]
    else:
        size, tall = min(room / 2 - 2, 22), min(room / 2 - 2, 36)
        gap = (room - size - tall) / 3
        top = Rect(LEFT, PANEL_HEADER + gap, INNER - _KNOWLEDGE_WIDTH, size)
        known = top._replace(x=RIGHT - _KNOWLEDGE_WIDTH, width=_KNOWLEDGE_WIDTH + 3)
        sprites = [
            *_counters(view, seat, top),
            *_tools(view, seat, Rect(LEFT, top.y + size + gap, INNER, tall)),
            *_knowledge(view, seat, known),
        ]
    named = tuple(sprite._replace(id=f"panel-{seat}-{sprite.id}") for sprite in sprites)
    place_in_order = Message("place-in-order", place=view.order.index(seat) + 1)
    return Panel(place_in_order, Zone(f"panel-{seat}", PANEL_WIDTH, height, named))


def _counters(view: State, seat: Seat, row: Rect) -> Iterator[Sprite]:
    size, pitch = row.height, row.width / 3

    def counter(place: int, name: str, picture: str, text: str, tip: InfoCard) -> Sprite:
        beside = Rect(size + 2, -1, pitch - size - 2, size + 2)
        number = line(beside, text, 8 + size / 4, bold=True)
        rect = Rect(row.x + pitch * place, row.y, pitch - 1, size)
        return Sprite(
            name, rect, None, (icon(size / 2, size / 2, size, art(picture)), number), tip=tip
        )

    icon_and_text = (
        ("food-hidden", "?") if view.food[seat] == HIDDEN else ("food", str(view.food[seat]))
    )
    food = counter(0, "food", *icon_and_text, food_tip(view, seat))
    if view.hides_food(seat) and seat == view.turn and view.stage is not Stage.OVER:
        food = food._replace(role=Role.SECRET, word="secret-food", group="secrets")
    hunted = income_tip(view, seat)
    yield food
    yield counter(1, "income", "hunt", signed(hunt.income(view, seat)), hunted)
    yield counter(2, "mouths", "hunger", signed(-view.size(seat)), hunted)


def _tools(view: State, seat: Seat, row: Rect) -> Iterator[Sprite]:
    tools = view.tools(seat)
    slots = max(view.tool_limit(seat), len(tools))
    brings = {catch.card: catch.worth for catch in hunt.catches(view, seat, tools, view.stock)}
    pitch = (row.width + 8) / slots
    for slot in range(slots):
        rect = Rect(row.x - 3 + pitch * slot, row.y, pitch - 2, row.height)
        if slot < len(tools):
            card = tools[slot]
            face = tool_chip(card, brings[card], rect.width, rect.height)
            yield Sprite(card.word, rect, None, face, tip=card_tip(view, seat, card))
        else:
            yield Sprite(f"slot-{slot}", rect, Plate(WELL, 5, BORDER, dashed=True))


def _knowledge(view: State, seat: Seat, row: Rect) -> Iterator[Sprite]:
    known, size = [card for card in view.cards[seat] if not card.is_tool], row.height
    pitch = min(size + 3, (row.width - size) / max(len(known) - 1, 1))
    for index, card in enumerate(known):
        rect = Rect(row.x + row.width - size - pitch * index, row.y, size, size)
        yield Sprite(
            card.word, rect, None, knowledge_chip(card, size), tip=card_tip(view, seat, card)
        )


def aid() -> Zone:
    return aid_zone(
        Note(Message("aid-goal"), art("clan")),
        Note(Message("aid-hunt"), art("hunt")),
        Note(Message("aid-spoil"), art("spoil")),
    )
