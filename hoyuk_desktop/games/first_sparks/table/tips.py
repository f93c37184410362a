"""The tooltips of the things on the table."""

from collections.abc import Sequence
from functools import lru_cache

from hoyuk_desktop.core.data.messages import Message, Seat, Who
from hoyuk_desktop.core.display.reports import InfoCard, Note, Tone, quiet

from ..rules import buying, hunt
from ..rules.model.components import SHUFFLE, Card
from ..rules.model.events import Catch
from ..rules.model.state import HIDDEN, State
from ..terms import FOODS, PREY, Food
from .art import art, clan_art, food_art


def card_name(card: Card) -> Message:
    return card.face.name


@lru_cache(maxsize=128)
def card_title(card: Card) -> Message:
    if card is SHUFFLE:
        return card_name(card)
    return Message("card-title", name=card_name(card), rank=card.rank)


@lru_cache(maxsize=128)
def tokens(food: Food | None, count: int) -> Message:
    """Returns the message for so many tokens of a food, or crops for None."""
    names = {
        None: Message("crops", count=count),
        Food.BERRIES: Message("berries", count=count),
        Food.FISH: Message("fish", count=count),
        Food.BEARS: Message("bears", count=count),
        Food.MAMMOTHS: Message("mammoths", count=count),
    }
    return names[food]


def token_worth(view: State, card: Card) -> int:
    """Returns the food that each token of a tool's catch is worth."""
    return view.config.components.foods[PREY[card.kind]].worth if card.kind in PREY else 1


def yield_table(card: Card) -> list[tuple[int, int]]:
    """Returns a tool's thresholds, as pairs of a stock and the tokens taken from it."""
    return list({stock: count for count, stock in enumerate(card.takes, 1)}.items())


def catch_now(view: State, seat: Seat, card: Card) -> Catch:
    """Returns what a tool would catch now: with the clan's other tools if owned, else alone."""
    tools = view.tools(seat) if card in view.cards[seat] else [card]
    return next(c for c in hunt.catches(view, seat, tools, view.stock) if c.card == card)


def _why_nothing(view: State, seat: Seat, catch: Catch) -> str:
    reached = catch.food and view.land.areas_reached(view.members[seat], catch.food)
    return "stock" if reached else "far"


def card_status(view: State, seat: Seat, card: Card) -> Message | None:
    """Returns the caption of a card: what it would bring a seat now, or why nothing."""
    if not card.is_tool:
        return Message("known-already") if buying.is_known(view, seat, card) else None
    catch = catch_now(view, seat, card)
    if catch.worth:
        return Message("brings-now", count=catch.worth)
    if catch.food and _why_nothing(view, seat, catch) == "far":
        return Message("area-too-far", food=catch.food)
    return Message("stock-too-low")


def catch_note(view: State, seat: Seat, card: Card) -> Note:
    catch = catch_now(view, seat, card)
    if catch.food and not catch.worth:
        why, food = _why_nothing(view, seat, catch), Message("area-name", food=catch.food)
        nothing = Message("would-bring-nothing", who=Who(seat), why=why, area=food)
        return Note(nothing, food_art(catch.food), tone=Tone.WARNING)
    found = tokens(catch.food, catch.tokens)
    brings = Message("would-bring", who=Who(seat), tokens=found, count=catch.worth)
    return Note(brings, food_art(catch.food), tone=Tone.GOOD)


def card_rules(card: Card) -> list[Note]:
    notes = [Note(Message("card-rule", kind=card.kind))]
    for stock, count in yield_table(card):
        found = tokens(PREY[card.kind], count)
        notes.append(quiet(Message("takes-from", stock=stock, tokens=found)))
    return notes


def card_tip(view: State, seat: Seat, card: Card) -> InfoCard:
    notes = card_rules(card)
    if card.is_tool:
        notes.append(catch_note(view, seat, card))
    if card in view.market and card is not SHUFFLE:
        notes.append(Note(Message("card-costs", count=card.price), art("food")))
    if card.stand_in:
        notes.append(quiet(Message("stand-in-card")))
    return InfoCard(card_title(card), tuple(notes), card.face.picture)


def stock_tip(view: State, food: Food) -> InfoCard:
    index, supply = FOODS.index(food), view.config.components.foods[food]
    notes = (
        Note(Message("stock-rule", tokens=tokens(food, view.stock[index]), count=supply.worth)),
        Note(Message("resupply-rule", count=view.resupply()[index], most=supply.in_box)),
    )
    return InfoCard(Message("food-name", food=food), notes, food_art(food))


def area_tip(food: Food, stand_in: bool) -> InfoCard:
    kind = next(kind for kind, prey in PREY.items() if prey is food)
    notes = (
        Note(Message("area-rule", food=food), art(kind)),
        Note(Message("virtual-rule")),
        quiet(Message("stand-in-tile")),
    )
    return InfoCard(Message("area-title", food=food), notes if stand_in else notes[:-1])


def space_tip(view: State, clans: Sequence[int]) -> InfoCard:
    notes = [
        Note(
            Message("member-of", who=Who(clan))
            if clan in view.seats
            else Message("neutral-member"),
            clan_art(view, clan, "member"),
        )
        for clan in clans
    ]
    return InfoCard(Message("space-title"), (*notes, quiet(Message("space-rule"))))


def food_tip(view: State, seat: Seat) -> InfoCard:
    notes = [Note(Message("food-rule"))]
    if view.food[seat] == HIDDEN:
        notes.append(Note(Message("food-is-hidden"), art("fire")))
    elif loss := hunt.spoilage(view, seat):
        notes.append(Note(Message("would-spoil", count=loss), art("spoil"), tone=Tone.WARNING))
    return InfoCard(Message("food-title"), tuple(notes))


def catch_line(catch: Catch) -> Note:
    if not catch.tokens:
        return Note(Message("catch-none", card=card_title(catch.card)), catch.card.face.picture)
    found = tokens(catch.food, catch.tokens)
    caught = Message("catch", card=card_title(catch.card), tokens=found, count=catch.worth)
    return Note(caught, food_art(catch.food))


def income_tip(view: State, seat: Seat) -> InfoCard:
    lines = map(catch_line, hunt.catches(view, seat, view.tools(seat), view.stock))
    eats = Note(Message("clan-eats", count=view.size(seat)), art("hunger"))
    return InfoCard(Message("income-title"), (*lines, eats))
