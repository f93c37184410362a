"""The left column: what lies before each seat, the price of members and the player aid."""

from hoyuk_desktop.core.data.messages import Message, Seat
from hoyuk_desktop.core.display.layout_parts import (
    INNER,
    LEFT,
    aid_zone,
    counter_names,
    disc,
    heading,
    icon,
    line,
    signed,
)
from hoyuk_desktop.core.display.reports import InfoCard, Note
from hoyuk_desktop.core.display.sprites import (
    ACCENT,
    INK,
    MUTED,
    PANEL_HEADER,
    PANEL_WIDTH,
    TRAY_HEIGHT,
    WELL,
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
from ...terms import MOST_NEW_MEMBERS, Stage
from ..art import art
from ..tips import card_tip, food_tip, income_tip
from .cards import chip


def panel(view: State, seat: Seat) -> Panel:
    height = panel_height(len(view.seats))
    room = height - PANEL_HEADER - 2
    size, food = min(room / 2 - 3.5, 26), view.food[seat]
    is_tall = room > 120
    y = PANEL_HEADER + (room / 2 - size) / 2 - 8 * is_tall

    def counter(name: str, x: float, picture: str, text: str, tip: InfoCard) -> Sprite:
        number = line(Rect(size + 3, -2, 60 - size, size + 4), text, 9.5 + size / 4, bold=True)
        children = icon(size / 2, size / 2, size, art(picture)), number
        return Sprite(name, Rect(x, y, 62, size), None, children, tip=tip)

    icon_and_text = ("food-hidden", "?") if food == HIDDEN else ("food", str(food))
    food_counter = counter("food", LEFT, *icon_and_text, food_tip(view, seat))
    if view.hides_food(seat) and seat == view.turn and view.stage is not Stage.OVER:
        food_counter = food_counter._replace(role=Role.SECRET, word="secret-food", group="secrets")
    hunted = income_tip(view, seat)
    sprites = [
        food_counter,
        counter("income", LEFT + 66, "spear", signed(hunt.income(view, seat)), hunted),
        counter("mouths", LEFT + 132, "hunger", signed(-view.size(seat)), hunted),
    ]

    if is_tall:
        names = Message("food-title"), Message("counter-hunt"), Message("counter-eats")
        sprites += counter_names(names, y + size + 3)
        size = 36
    y += room / 2
    size = min(size, INNER / (len(view.cards[seat]) + 1.5) - 2)
    tools, limit = view.tools(seat), view.tool_limit(seat)
    known = [card for card in view.cards[seat] if not card.is_tool]
    pitch = min(size + 4, INNER / (max(limit, len(tools)) + len(known)))
    for slot in range(len(tools), limit):
        empty = Plate(WELL, size / 5, MUTED, dashed=True)
        sprites.append(Sprite(f"slot-{slot}", Rect(LEFT + pitch * slot, y, size, size), empty))
    places = [*range(len(tools)), *(INNER / pitch - n - 1 for n in range(len(known)))]
    for place, card in zip(places, (*tools, *known), strict=True):
        rect = Rect(LEFT + pitch * place, y, size, size)
        sprites.append(
            Sprite(card.word, rect, None, chip(card, size), tip=card_tip(view, seat, card))
        )
    named = tuple(sprite._replace(id=f"panel-{seat}-{sprite.id}") for sprite in sprites)
    place_in_order = Message("place-in-order", place=view.order.index(seat) + 1)
    return Panel(place_in_order, Zone(f"panel-{seat}", PANEL_WIDTH, height, named))


def prices(view: State) -> Zone:
    """What each new member of a round costs, with the next one lit."""
    title = Message("member-prices")
    tip = InfoCard(title, (Note(Message("spread-rule")),))
    sprites = [heading("prices-title", LEFT + 2, INNER - 2, title)]
    placing = view.stage in (Stage.SECOND_MEMBER, Stage.SPREAD)
    for index in range(MOST_NEW_MEMBERS):
        colours = (ACCENT, INK) if placing and index == view.placed else ()
        step = disc(LEFT + 20 + 38 * index, 38, 24, str(index + 1), *colours)
        sprites.append(step._replace(id=f"price-{index}", tip=tip))
    surcharges = ("peak", Message("extra-mountain")), ("crowd", Message("extra-crowd"))
    for index, (picture, text) in enumerate(surcharges):
        children = icon(11, 10, 20, art(picture)), line(Rect(27, 0, INNER - 27, 20), text, 11)
        rect = Rect(LEFT, 56 + 22 * index, INNER, 20)
        sprites.append(Sprite(f"price-{picture}", rect, None, children, tip=tip))
    return Zone("supply", PANEL_WIDTH, TRAY_HEIGHT, tuple(sprites))


def aid() -> Zone:
    return aid_zone(
        Note(Message("aid-goal"), art("clan")),
        Note(Message("aid-hunt"), art("spear")),
        Note(Message("aid-spoil"), art("spoil")),
    )
