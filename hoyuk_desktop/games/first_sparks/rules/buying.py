"""Buying technologies: a clan offers a card, and the last in turn order who wants it gets it."""

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import added, replaced, without

from ..terms import FOODS, PREY, Kind, Stage
from . import bureaucracy, hunt, market
from .model.components import SHUFFLE, Card
from .model.events import Answered, Bought, Dropped, Offered, OrderSet, Passed, Scrapped, Unsold
from .model.state import Offer, State

_ANSWERS = {Stage.OFFER: ("take", "decline"), Stage.KEEP: ("buy", "discard")}


def begin(state: State, events: list[Event]) -> None:
    state.bonus = next(iter(state.on_sale()), None)
    state.may_discard = state.has_neutral
    _advance(state, events)


def price(state: State, card: Card) -> int:
    """Returns what a card costs now: its printed price, less any bonus crop."""
    return card.price - (card == state.bonus)


def is_known(state: State, seat: Seat, card: Card) -> bool:
    """Returns whether a card is knowledge that the seat already has."""
    return not card.is_tool and state.knows(seat, card.kind)


def why_not_buy(state: State, seat: Seat, card: Card) -> Refusal | None:
    if is_known(state, seat, card):
        return Refusal("already-known")
    if state.can_pay(seat, price(state, card)):
        return None
    if state.hides_food(seat):
        return Refusal("beyond-hidden-food", price=price(state, card))
    return Refusal("card-too-dear", price=price(state, card), have=state.food[seat])


def is_asked(state: State, seat: Seat, card: Card) -> bool:
    """Returns whether a seat is asked if it wants an offered card.

    A clan that hides its food is asked even if it cannot pay.
    """
    if seat in state.finished or is_known(state, seat, card):
        return False
    return state.seems_able_to_pay(seat, price(state, card))


def still_to_ask(state: State, card: Card) -> tuple[Seat, ...]:
    """Returns the seats after the acting one that will be asked about a card."""
    later = state.order[state.order.index(state.turn) + 1 :]
    return tuple([seat for seat in later if is_asked(state, seat, card)])


def moves(state: State) -> list[str]:
    seat = state.turn
    if state.stage is Stage.DROP:
        return [card.word for card in state.tools(seat)]
    if state.offer:
        return [word for word in _ANSWERS[state.stage] if not _why_not_answer(state, word)]
    return [*(c.word for c in state.on_sale() if not why_not_buy(state, seat, c)), "pass"]


def _why_not_answer(state: State, word: str) -> Refusal | None:
    assert state.offer
    return why_not_buy(state, state.turn, state.offer.card) if word == "take" else None


def _named(cards: tuple[Card, ...], word: str) -> Card | None:
    return next((card for card in cards if card.word == word), None)


def refusal(state: State, words: Words) -> Refusal | None:
    word = words[0]
    if len(words) > 1:
        return not_a_move()
    if state.offer:
        return _why_not_answer(state, word) if word in _ANSWERS[state.stage] else not_a_move()
    if state.stage is Stage.DROP:
        card = _named(state.cards[state.turn], word)
        return not_a_move() if not card else None if card.is_tool else Refusal("knowledge-is-kept")
    if not (card := _named(state.market, word)):
        return None if word == "pass" else not_a_move()
    if card is SHUFFLE:
        return Refusal("shuffle-not-for-sale")
    if card not in state.on_sale():
        return Refusal("future-market", count=state.config.preset.row)
    return why_not_buy(state, state.turn, card)


def play(state: State, words: list[str], events: list[Event]) -> None:
    seat, word, offer = state.turn, words[0], state.offer
    if offer and state.stage is Stage.OFFER:
        later = still_to_ask(state, offer.card)
        events.append(Answered(seat, offer.card, word == "take", later))
        _ask(state, offer._replace(buyer=seat) if word == "take" else offer, later, events)
    elif offer:
        (_buy if word == "buy" else _scrap)(state, offer, events)
    elif card := _named(state.cards[seat], word):
        state.cards = replaced(state.cards, seat, without(state.cards[seat], card))
        state.discarded |= {card}
        events.append(Dropped(seat, card))
        _advance(state, events)
    elif card := _named(state.market, word):
        later = still_to_ask(state, card)
        events.append(Offered(seat, card, later))
        _ask(state, Offer(card, seat, seat), later, events)
    else:
        state.finished, state.may_discard = state.finished | {seat}, False
        events.append(Passed(seat))
        _advance(state, events)


def _ask(state: State, offer: Offer, later: tuple[Seat, ...], events: list[Event]) -> None:
    if later:
        state.stage, state.turn, state.offer = Stage.OFFER, later[0], offer
    elif state.may_discard and offer.buyer == offer.offerer:
        state.stage, state.turn, state.offer = Stage.KEEP, offer.offerer, offer
    else:
        _buy(state, offer, events)


def acquire(state: State, seat: Seat, card: Card) -> None:
    """Makes a seat pay for a card, and adds it to the seat's cards."""
    state.food = added(state.food, seat, -price(state, card))
    state.cards = replaced(state.cards, seat, tuple(sorted((*state.cards[seat], card))))


def _buy(state: State, offer: Offer, events: list[Event]) -> None:
    card, offerer, seat = offer
    events.append(Bought(seat, card, card == state.bonus, offerer))
    acquire(state, seat, card)
    state.finished, state.offer, state.may_discard = state.finished | {seat}, None, False
    if card.kind is Kind.INTELLIGENCE:
        bureaucracy.step_back(state, seat)
        events.append(OrderSet(state.order, (), (seat,)))
    market.remove(state, card)
    market.draw(state, events)
    if len(state.tools(seat)) > state.tool_limit(seat):
        state.stage, state.turn = Stage.DROP, seat
    else:
        _advance(state, events)


def _scrap(state: State, offer: Offer, events: list[Event]) -> None:
    card, tokens, stock = offer.card, 0, 0
    if card.kind in PREY:
        index = FOODS.index(PREY[card.kind])
        stock = state.stock[index]
        tokens = hunt.tokens_taken(card, stock)
        state.stock = added(state.stock, index, -tokens)
    state.offer, state.may_discard = None, False
    events.append(Scrapped(offer.offerer, card, tokens, stock))
    market.discard(state, card)
    market.draw(state, events)
    _advance(state, events)


def _advance(state: State, events: list[Event]) -> None:
    """Gives the turn to the next seat that has yet to buy or pass, or ends the phase."""
    waiting = [seat for seat in state.order if seat not in state.finished]
    if waiting and state.on_sale():
        state.stage, state.turn = Stage.CHOOSE, waiting[0]
        return
    if state.bonus:
        events.append(Unsold(state.bonus))
        market.discard(state, state.bonus)
        market.draw(state, events)
    state.stage, state.finished, state.may_discard = Stage.SPOIL, frozenset(), False
