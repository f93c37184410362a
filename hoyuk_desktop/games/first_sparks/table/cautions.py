"""Warnings before a plainly wasteful move."""

from hoyuk_desktop.core.data.messages import Message

from ..rules import buying, hunt, scoring, spreading
from ..rules.model.components import Card
from ..rules.model.state import HIDDEN, State
from ..terms import FOODS, PREY, Stage
from . import famine
from .tips import card_title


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
    near = view.members[view.turn]
    for _ in range(2):
        near |= view.land.beside(near)
    if view.land.areas_reached(near, food):
        return None
    return Message("caution-far", card=card_title(card), area=Message("area-name", food=food))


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
    return Message("caution-drop", card=card_title(card), other=card_title(worse))


def _stops_short(view: State) -> Message | None:
    seat = view.turn
    has_won = seat == view.order[0] and scoring.is_largest(view, seat)
    is_sure_to_pay = view.food[seat] != HIDDEN and spreading.open_spaces(view, seat)
    if view.last_round and not has_won and is_sure_to_pay:
        return Message("caution-last-round")
    return None
