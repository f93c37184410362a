"""Warnings before a plainly wasteful move."""

from hoyuk_desktop.core.data.messages import Message

from ..rules import buying, hunt, scoring, spreading
from ..rules.model.components import Card
from ..rules.model.state import HIDDEN, State
from ..terms import FOODS, PREY, Food, Stage
from . import famine
from .tips import card_title, token_worth, tokens

#: How many new members a clan may be expected to place on its way to a hunting area.
_WITHIN_REACH = 2


def caution(view: State, move: str) -> Message | None:
    word, _, space = move.partition(" ")
    if view.stage is Stage.SPREAD:
        if word == "member":
            return famine.before_member(view, view.land.named[space])
        return _stops_short(view) if word == "done" else None
    if view.stage is Stage.DROP:
        return _keeps_worse(view, next(c for c in view.tools(view.turn) if c.word == word))
    if view.offer:
        return _on_purchase(view, view.offer.card) if word in ("take", "buy") else None
    if view.stage is not Stage.CHOOSE:
        return None
    if word == "pass":
        return famine.before_pass(view) or _misses_bargain(view)
    card = next(card for card in view.market if card.word == word)
    # Until it is sure to stay with the clan, a card may be offered as bait.
    is_bait = view.may_discard or buying.still_to_ask(view, card)
    return None if is_bait else _on_purchase(view, card)


def _on_purchase(view: State, card: Card) -> Message | None:
    return famine.before_purchase(view, card) or _out_of_reach(view, card)


def _out_of_reach(view: State, card: Card) -> Message | None:
    if not (food := PREY.get(card.kind)):
        return None
    members = _members_to_reach(view, food)
    if members is not None and members <= _WITHIN_REACH:
        return None
    title, price, area = card_title(card), buying.price(view, card), Message("area-name", food=food)
    return Message("caution-far", card=title, price=price, area=area, count=members or 0)


def _members_to_reach(view: State, food: Food) -> int | None:
    """The fewest new members with which the acting clan would border a food, if the map has it."""
    near = view.members[view.turn]
    for members in range(len(view.land.spaces)):
        if view.land.areas_reached(near, food):
            return members
        near |= view.land.beside(near)
    return None


def _misses_bargain(view: State) -> Message | None:
    """A tool that nobody can take away, that has a slot, and that this hunt alone would repay."""
    seat, stock, tools = view.turn, list(view.stock), view.tools(view.turn)
    if len(tools) >= view.tool_limit(seat) or view.food[seat] == HIDDEN:
        return None
    for earlier in reversed(view.order[view.order.index(seat) + 1 :]):
        for catch in hunt.catches(view, earlier, view.tools(earlier), stock):
            if catch.food:
                stock[FOODS.index(catch.food)] -= catch.tokens
    for card in view.on_sale():
        if not card.is_tool or buying.why_not_buy(view, seat, card):
            continue
        gain = hunt.total_catch(view, seat, [*tools, card], stock) - hunt.total_catch(
            view, seat, tools, stock
        )
        price = buying.price(view, card)
        if gain >= price and not buying.still_to_ask(view, card):
            return Message("caution-bargain", card=card_title(card), price=price, count=gain)
    return None


def _outdoes(view: State, card: Card, other: Card) -> bool:
    """Never less, and sometimes more, whatever the stock."""
    if card.crops and other.crops:
        return hunt.crops(view, view.turn, card) > hunt.crops(view, view.turn, other)
    if card.kind is not other.kind:
        return False
    stocks = {*card.takes, *other.takes}
    gaps = [hunt.tokens_taken(card, n) - hunt.tokens_taken(other, n) for n in stocks]
    return min(gaps) >= 0 and any(gaps)


def _keeps_worse(view: State, card: Card) -> Message | None:
    worse = next((kept for kept in view.tools(view.turn) if _outdoes(view, card, kept)), None)
    if not worse:
        return None
    title, other = card_title(card), card_title(worse)
    if card.crops:
        less, more = (hunt.crops(view, view.turn, tool) for tool in (worse, card))
        return Message("caution-drop", card=title, other=other, count=less, instead=more)
    food = PREY[card.kind]
    # The present stock if it tells the two apart, or else the smallest that does.
    stocks = view.stock[FOODS.index(food)], *range(max(*card.takes, *worse.takes) + 1)
    size = next(n for n in stocks if hunt.tokens_taken(card, n) > hunt.tokens_taken(worse, n))
    less, more = (hunt.tokens_taken(tool, size) * token_worth(view, tool) for tool in (worse, card))
    stock = tokens(food, size)
    return Message(
        "caution-drop-stock", card=title, other=other, stock=stock, count=less, instead=more
    )


def _stops_short(view: State) -> Message | None:
    seat = view.turn
    has_won = seat == view.order[0] and scoring.is_largest(view, seat)
    if not view.last_round or has_won or view.food[seat] == HIDDEN:
        return None
    if not (spaces := spreading.open_spaces(view, seat)):
        return None
    price = min(sum(spreading.cost(view, seat, space)) for space in spaces)
    rival = max(view.size(other) for other in view.seats if other != seat)
    return Message("caution-last-round", count=view.size(seat), rival=rival, price=price)
