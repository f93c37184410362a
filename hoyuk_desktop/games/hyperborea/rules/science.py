"""The advanced technologies on offer, and taking one."""

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.records import replaced, without

from ..terms import CARDS_SHOWN, DECKS, Colour, Objective
from .effects import bag, objectives
from .model.components import Card
from .model.effects import Gain
from .model.events import CardLearnt, CardsShown, OfferSwapped
from .model.state import State, lines_of

PIECES = (Gain.TECHNOLOGY,)
_DECK_WORDS = tuple(f"deck-{deck}" for deck in DECKS)


def on_offer(state: State) -> dict[str, Card]:
    return {card.word: card for row in state.offer for card in row}


def moves(state: State) -> list[str]:
    if Gain.TECHNOLOGY not in state.pool:
        return []
    decks = zip(_DECK_WORDS, state.decks, strict=True)
    swaps = [] if state.swapped else [word for word, deck in decks if deck]
    return [f"technology {word}" for word in (*on_offer(state), *swaps)]


def explain(state: State, words: Words) -> Refusal | None:
    if words[1:2] and words[1] in _DECK_WORDS:
        if state.swapped:
            return Refusal("one-swap")
        return None if state.decks[_DECK_WORDS.index(words[1])] else Refusal("deck-is-empty")
    return None if words[1:2] and words[1] in on_offer(state) else Refusal("choose-a-card")


def play(state: State, words: list[str], events: list[Event]) -> None:
    seat, card = state.turn, on_offer(state).get(words[1])
    if not card:
        index = _DECK_WORDS.index(words[1])
        old, state.swapped = state.offer[index], True
        state.decks = replaced(state.decks, index, (*state.decks[index], *old))
        withdraw(state, *old)
        events.append(OfferSwapped(seat, index + 1))
        refill(state, index, events)
        return
    with_waste = card.id not in state.without_waste
    withdraw(state, card)
    learn(state, seat, card)
    if with_waste:
        state.change(seat, unused=bag.with_cubes(state.realm.unused, Colour.GREY))
    state.spend(Gain.TECHNOLOGY)
    state.swapped = False
    events.append(CardLearnt(seat, card, with_waste))
    objectives.check(state, Objective.TECHNOLOGIES, events)
    refill(state, card.deck - 1, events)


def withdraw(state: State, *cards: Card) -> None:
    """Removes cards from the offer."""
    for card in cards:
        index = card.deck - 1
        state.offer = replaced(state.offer, index, without(state.offer[index], card))
        state.without_waste -= {card.id}


def learn(state: State, seat: Seat, card: Card) -> None:
    realm = state.realms[seat]
    cards = (*realm.cards, card)
    state.change(seat, cards=cards, lines=lines_of(state.config.components, realm.tile, cards))


def refill(state: State, index: int, events: list[Event]) -> None:
    """Deals a deck's row of the offer back to full, with a grey cube a card while any is left."""
    deck, count = state.decks[index], CARDS_SHOWN - len(state.offer[index])
    shown = tuple(filter(None, deck[:count]))
    state.decks = replaced(state.decks, index, deck[count:])
    for card in shown:
        if state.cubes_left(Colour.GREY) <= 0:
            state.without_waste |= {card.id}
        state.offer = replaced(state.offer, index, (*state.offer[index], card))
    if shown:
        events.append(CardsShown(shown))
