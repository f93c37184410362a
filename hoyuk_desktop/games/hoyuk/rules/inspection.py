"""Phase 3: in each shared block, whoever leads an aspect takes the top card of its deck."""

from typing import TypeAlias

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move
from hoyuk_desktop.core.engine.events import Event, Pause, Wait
from hoyuk_desktop.core.kit.grid import Cells, first
from hoyuk_desktop.core.kit.records import credited, replaced

from ..terms import Aspect
from .majorities import Census
from .model.events import Award, BlockChosen, DeckClosed, Inspected, InspectionEnded
from .model.state import State
from .model.village import Village

Claims: TypeAlias = dict[Cells, list[tuple[Aspect, Seat]]]


def begin(state: State, events: list[Event]) -> bool:
    state.uninspected = all_blocks(state.village)
    state.won = (0,) * len(state.hands)
    state.turn = state.first
    find_leaders(state)
    return _advance(state, events)


def all_blocks(village: Village) -> Cells:
    """The cells that stand for the blocks: their houses, or their ruins if they have no house."""
    return sum(block.cells & village.houses or block.cells for block in village.blocks)


def find_leaders(state: State) -> None:
    """Caches who leads what in each block: the village is fixed during the inspection."""
    census = Census(state.config, state.village)
    blocks = (block.cells for block in state.village.blocks if not block.cells & state.swarmed)
    state.leaders = tuple((block, led) for block in blocks if (led := tuple(census.leaders(block))))


def claims(state: State) -> Claims:
    """The blocks still to inspect that would award a card, and to whom."""
    stocked = dict(zip(state.config.aspects, state.decks, strict=True))
    return {
        block: claimed
        for block, led in state.leaders
        if block & state.uninspected and (claimed := [lead for lead in led if stocked[lead[0]]])
    }


def block_word(state: State, block: Cells) -> str:
    return f"block-{state.village.grid.name[first(block)]}"


def moves(state: State) -> list[str]:
    """Returns a move for each block still to inspect.

    Even a block that awards nothing may be chosen, which hands the next choice on.
    """
    blocks = (block.cells for block in state.village.blocks)
    return [block_word(state, block) for block in blocks if block & state.uninspected]


def distinct_moves(state: State) -> list[str]:
    """The blocks that would award a card, then one of the others, which are all alike."""
    awarding = [block_word(state, block) for block in claims(state)]
    return awarding + [move for move in moves(state) if move not in awarding][:1]


def _named_block(state: State, word: str) -> Cells:
    cell = state.village.grid.cell.get(word.removeprefix("block-"), 0)
    return next((block.cells for block in state.village.blocks if first(block.cells) == cell), 0)


def refusal(state: State, words: Words) -> Refusal | None:
    if words == ("pass",):
        return Refusal("must-inspect")
    if len(words) > 1 or not words[0].startswith("block-"):
        return not_a_move()
    block = _named_block(state, words[0])
    if not block:
        return Refusal("no-such-block")
    return None if block & state.uninspected else Refusal("block-already-inspected")


def play(state: State, words: list[str], events: list[Event]) -> bool:
    block = _named_block(state, words[0])
    leaders = claims(state).get(block, [])
    events.append(BlockChosen(state.turn, block, bool(leaders), state.village))
    _inspect(state, block, leaders, events)
    state.turn = (state.turn + 1) % len(state.hands)
    return _advance(state, events)


def _advance(state: State, events: list[Event]) -> bool:
    """Returns True while the order of blocks matters; otherwise inspects all the rest."""
    pending = claims(state)
    if _order_matters(pending):
        return True
    for block, leaders in pending.items():
        _inspect(state, block, leaders, events)
    events.append(InspectionEnded(state.won))
    state.uninspected, state.won, state.leaders = 0, (), ()
    return False


def _order_matters(pending: Claims) -> bool:
    """Whether some deck would still give cards to two different seats."""
    takers = {claim for leaders in pending.values() for claim in leaders}
    return len(takers) > len({aspect for aspect, _ in takers})


def _inspect(
    state: State, block: Cells, leaders: list[tuple[Aspect, Seat]], events: list[Event]
) -> None:
    awards, closed = [], []
    for aspect, seat in leaders:
        index = state.config.aspects.index(aspect)
        deck = state.decks[index]
        if deck and (card := deck[0]):
            state.decks = replaced(state.decks, index, deck[1:])
            state.hands = replaced(state.hands, seat, tuple(sorted((*state.hands[seat], card))))
            state.won = credited(state.won, seat, 1)
            awards.append(Award(aspect, seat, card))
            if len(deck) == 1 and not state.config.decks_refill:
                closed.append(DeckClosed(aspect))
    state.uninspected &= ~block
    if awards:
        events.append(Inspected(block, tuple(awards), state.village))
        events += (*closed, Pause(Wait.STEP, state.copy()))
