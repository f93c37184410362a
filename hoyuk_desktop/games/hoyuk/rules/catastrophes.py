"""Phase 2: a card strikes some blocks, and their residents choose what to lose."""

from hoyuk_desktop.core.data.messages import Refusal, Words, not_a_move
from hoyuk_desktop.core.engine.events import Event, Pause, Wait
from hoyuk_desktop.core.kit.grid import Cells

from ..terms import CONSTRUCTION, Stage
from .building import parse_piece_word, recall_shaman, remove_piece
from .model.components import Catastrophe, Effect
from .model.events import Struck
from .model.state import Loss, State
from .model.village import Village


def begin(state: State, events: list[Event]) -> bool:
    card, village = _draw(state), state.village
    picked = picked_blocks(village, card)
    spared = sum(block for block in picked if block & village.shaman)
    struck = tuple(block for block in picked if block != spared)
    state.shaman_used = bool(spared)
    losses = _losses(state, card, struck)
    if card.effect is Effect.NO_CARDS:
        state.swarmed = sum(struck) & village.houses
    state.turn = state.first
    events += Struck(card, struck, spared, losses, village), Pause(Wait.CONTINUE, state.copy())

    if card.effect is Effect.SHAMAN_LEAVES:
        recall_shaman(state, events)
    # A lone piece is lost without a question.
    for loss in losses:
        if loss.among.bit_count() == 1:
            remove_piece(state, card.piece, loss.among, events)
    state.losses = tuple(loss for loss in losses if loss.among.bit_count() > 1)
    return _give_turn(state)


def _draw(state: State) -> Catastrophe:
    """Draws the top card and puts it under the pile, so the cards recur in the same order."""
    pile, seen = state.catastrophe_pile, state.catastrophes_seen
    card = pile[0] if pile else seen[0]
    assert card is not None, "a view cannot be played on"
    state.catastrophe_pile = pile[1:]
    state.catastrophes_seen = (*(seen if pile else seen[1:]), card)
    return card


def picked_blocks(village: Village, card: Catastrophe) -> list[Cells]:
    """Returns the inhabited blocks that a card targets, before the shaman spares any."""
    if card.effect is Effect.SHAMAN_LEAVES:
        return []
    counted = village.counted(card.aspect)
    counts = {
        block.cells: (block.cells & counted).bit_count()
        for block in village.blocks
        if block.cells & village.houses
    }
    extreme = (max if card.most else min)(counts.values(), default=0)
    return [block for block, count in counts.items() if count == extreme]


def unseen_cards(state: State) -> list[Catastrophe]:
    """Returns the cards that have not been drawn yet, in the order of the components."""
    cards = state.config.components.catastrophes
    return [card for card in cards if card not in state.catastrophes_seen]


def possible_next(state: State) -> list[Catastrophe]:
    """Returns the equally likely next cards: none, if the game ends first."""
    if state.stage is Stage.OVER or (state.last_round and not _is_due(state)):
        return []
    return unseen_cards(state) if state.catastrophe_pile else [state.catastrophes_seen[0]]


def _is_due(state: State) -> bool:
    """Returns whether a catastrophe is still to come in this round."""
    return state.round > 1 and state.stage in (Stage.CARDS_1, *CONSTRUCTION, Stage.CARDS_2)


def next_guard(state: State) -> Cells:
    """Returns the shaman's cell, unless he will have left before the next catastrophe."""
    return 0 if state.shaman_used else state.village.shaman


def threats(state: State) -> dict[Cells, list[Catastrophe]]:
    """Returns, for each inhabited block as it stands, the possible next cards that strike it."""
    village, guard = state.village, next_guard(state)
    found: dict[Cells, list[Catastrophe]] = {
        block.cells: [] for block in village.blocks if block.cells & village.houses
    }
    for card in possible_next(state):
        for block in picked_blocks(village, card):
            if not block & guard:
                found[block].append(card)
    return found


def _losses(state: State, card: Catastrophe, struck: tuple[Cells, ...]) -> tuple[Loss, ...]:
    if card.effect not in (Effect.ONE, Effect.HALF):
        return ()
    village, losses = state.village, []
    for seat in state.seats_from(state.first):
        own = village.owned(seat) & village.pieces(card.piece)
        for block in struck:
            if among := own & block:
                half = max(1, among.bit_count() // 2)
                losses.append(Loss(seat, among, half if card.effect is Effect.HALF else 1))
    return tuple(losses)


def at_risk(state: State) -> Cells:
    """The pieces among which the acting seat chooses."""
    return sum(loss.among for loss in state.losses if loss.seat == state.turn)


def moves(state: State) -> list[str]:
    return state.village.grid.spell(at_risk(state), f"{state.catastrophes_seen[-1].piece}-")


def refusal(state: State, words: Words) -> Refusal | None:
    village, lost = state.village, state.catastrophes_seen[-1].piece
    candidates = village.grid.names(at_risk(state))
    if words == ("pass",):
        return Refusal("must-lose", piece=lost).with_culprits(candidates)
    named = parse_piece_word(state, words[0])
    if not named or len(words) > 1:
        return not_a_move()
    piece, cell = named
    if not cell & village.pieces(piece):
        return Refusal("no-such-piece")
    if piece is not lost:
        return Refusal("must-lose", piece=lost).with_culprits(candidates)
    if village.owner(cell) != state.turn:
        return Refusal("lose-your-own").with_culprits(candidates)
    return (
        None if cell & at_risk(state) else Refusal("nothing-to-lose-here").with_culprits(candidates)
    )


def play(state: State, words: list[str], events: list[Event]) -> bool:
    cell = state.village.grid.cell[words[0].partition("-")[2]]
    remove_piece(state, state.catastrophes_seen[-1].piece, cell, events)
    left = (
        Loss(loss.seat, loss.among ^ cell, loss.owed - 1) if loss.among & cell else loss
        for loss in state.losses
    )
    state.losses = tuple(loss for loss in left if loss.owed)
    if not at_risk(state):
        events.append(Pause(Wait.END_TURN, state.copy()))
    return _give_turn(state)


def _give_turn(state: State) -> bool:
    if state.losses:
        state.turn = state.losses[0].seat
    return bool(state.losses)
