"""The choices that must be made at once: in setting up, within an effect, and at a reset."""

from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.records import replaced, without

from ..terms import COLOURS, Ask, Colour
from . import powers, science
from .effects import bag, gems, interpreter, losses
from .model.components import Card, Tile
from .model.effects import Gain, Loss, Mode
from .model.events import (
    CardLearnt,
    Declined,
    GemsDeclined,
    MarkerMoved,
    Spied,
    TileChosen,
    TileDrawn,
    TokenDiscarded,
    TokenKept,
)
from .model.state import State, Task, lines_of

#: The levels of the starting markers.
_STARTING_MARKER_LEVELS = (3, 2, 1)
#: The questions that may be declined: no effect has to be used, and these
#: cannot simply be left in the pool.
_OPTIONAL = (Ask.GEMS, Ask.GENERATE, Ask.SPY)
DRAW_TILE = "tile-draw"


def tiles(state: State, task: Task) -> dict[str, Tile]:
    """Returns the two tiles of the seat's people, by word."""
    both = state.config.components.tiles[state.config.peoples[task.seat]]
    return {f"tile-{tile.id[-1]}": tile for tile in both}


def cards(state: State, task: Task) -> dict[str, Card]:
    """Returns the cards to start with or to spy on, by word."""
    if task.ask is Ask.FIRST_CARD:
        owned = [card for realm in state.realms for card in realm.cards]
        return {c.word: c for c in state.realms[task.seat].tile.cards if c not in owned}
    return {
        card.word: card
        for seat in state.in_order(task.seat)[1:]
        for card in state.realms[seat].cards
        if card.line.mode is Mode.GAIN and not card.line.effect.gives(Gain.SPY)
    }


def loss_of(task: Task) -> Loss | None:
    """Returns what a task asks its seat to give up, if anything."""
    return {Ask.PAY: task.effect.price, Ask.LOSE: task.effect.rivals}.get(task.ask)


def starting_marker_level(state: State, task: Task) -> int:
    """The level of the next starting marker."""
    placed = sum(map(bool, state.realms[task.seat].markers))
    return _STARTING_MARKER_LEVELS[min(placed, len(_STARTING_MARKER_LEVELS) - 1)]


def answers(state: State, task: Task) -> list[str]:
    """Returns the legal answers to a task. A question with no answer is passed over."""
    found = _choices(state, task)
    return [*found, "decline"] if found and task.ask in _OPTIONAL else found


def _choices(state: State, task: Task) -> list[str]:
    realm = state.realms[task.seat]
    if loss := loss_of(task):
        return losses.choices(state, task.seat, loss)
    match task.ask:
        case Ask.TILE:  # a tile may change the lines, so it comes before any cube lies on them
            offered = [DRAW_TILE] if state.config.tiles_by_lot else list(tiles(state, task))
            return [] if realm.placed else offered
        case Ask.FIRST_CARD | Ask.SPY:
            return list(cards(state, task))
        case Ask.BONUS_CUBE | Ask.GENERATE:
            return [colour.value for colour in COLOURS if state.cubes_left(colour) > 0]
        case Ask.MARKER:
            return [c.value for c, level in zip(COLOURS, realm.markers, strict=True) if not level]
        case Ask.OPTION:
            return [*(f"option-{n + 1}" for n in range(len(task.effect.options))), "later"]
        case Ask.GEMS:
            return ["take"]
        case Ask.FOUND:
            return ["use", "keep"]
        case Ask.OLD_TOKEN:
            return ["use", "discard"]
    return [*(f"{cube.word} bag" for cube in bag.on_lines(realm)), "done"]


def answer(state: State, task: Task, word: str, events: list[Event]) -> None:
    """Plays the answer to a task, which has already left the queue."""
    seat, realm = task.seat, state.realms[task.seat]
    if word == "decline":
        events.append(GemsDeclined(seat, task.gems) if task.ask is Ask.GEMS else Declined(seat))
    elif task.ask is Ask.GEMS:
        gems.take(state, task, events)
    elif loss := loss_of(task):
        losses.apply_loss(state, seat, loss, word, events)
    elif task.token:
        _settle_token(state, task, word, events)
    elif task.ask is Ask.TILE:
        _take_tile(state, task, word, events)
    elif task.ask is Ask.FIRST_CARD:
        _take_first_card(state, task, cards(state, task)[word], events)
    elif task.ask is Ask.SPY:
        card = cards(state, task)[word]
        events.append(Spied(seat, card))
        interpreter.trigger(state, seat, card.line.effect)
    elif task.ask is Ask.MARKER:
        level = starting_marker_level(state, task)
        state.change(seat, markers=replaced(realm.markers, COLOURS.index(Colour(word)), level))
        events.append(MarkerMoved(seat, Colour(word), level))
    elif word == "later":
        interpreter.pool_choice(state, task, events)
    elif task.ask is Ask.OPTION:
        gains = task.effect.options[int(word[-1]) - 1]
        interpreter.grant(state, seat, interpreter.choice_of(state, task), gains, events)
    elif task.ask is not Ask.RESET:
        bag.generate(state, seat, Colour(word), 1, events)
    elif word != "done":
        bag.put_back(state, seat, bag.in_sight(realm)[word], events)
        state.push(task)


def _take_tile(state: State, task: Task, word: str, events: list[Event]) -> None:
    seat, realm, both = task.seat, state.realms[task.seat], tiles(state, task)
    rng = Rng(realm.rng_state)
    tile = rng.choice(list(both.values())) if word == DRAW_TILE else both[word]
    lines = lines_of(state.config.components, tile, realm.cards)
    state.change(seat, tile=tile, uses=tile.uses, lines=lines, rng_state=rng.state)
    events.append(TileDrawn(seat, tile) if word == DRAW_TILE else TileChosen(seat, tile))
    state.push(Task(Ask.FIRST_CARD, seat))
    gems.gain(state, seat, tile.gems, events)


def _take_first_card(state: State, task: Task, card: Card, events: list[Event]) -> None:
    index = card.deck - 1
    science.learn(state, task.seat, card)
    events.append(CardLearnt(task.seat, card, with_waste=False))
    if card in state.decks[index]:
        state.decks = replaced(state.decks, index, without(state.decks[index], card))
    elif card in state.offer[index]:  # only in a position written by hand
        science.withdraw(state, card)
        science.refill(state, index, events)


def _settle_token(state: State, task: Task, word: str, events: list[Event]) -> None:
    assert task.token
    if word == "use":
        powers.use_token(state, task.seat, task.token, events)
    elif word == "discard":
        events.append(TokenDiscarded(task.seat))
    else:
        old = state.realms[task.seat].kept
        state.change(task.seat, kept=task.token)
        events.append(TokenKept(task.seat))
        if old:
            state.push(Task(Ask.OLD_TOKEN, task.seat, token=old))
