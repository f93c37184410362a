"""The window before each phase, in which aspect cards build or score."""

from hoyuk_desktop.core.data.messages import Refusal, Seat, Words, not_a_move, unfinished
from hoyuk_desktop.core.engine.events import Event, Pause, Wait
from hoyuk_desktop.core.kit.records import capped, credited, replaced, without

from ..terms import BUILDABLE, SYMBOLS, Piece
from . import powers
from .building import build, open_cells, placements, why_not_build
from .model.components import Cards
from .model.events import CardSpent, NoCardToPlay, Passed, SetScored
from .model.state import State

CARD_OF_WORD = {f"card-{symbol}": symbol for symbol in SYMBOLS}


def begin(state: State, events: list[Event]) -> bool:
    return _give_turn(state, state.seats_from(state.first), events)


def cards_played(state: State, seat: Seat) -> int:
    """The cards that count against a seat's families."""
    if state.config.limit_by_phase:
        return state.played if seat == state.turn else 0
    return len(state.spent[seat]) + (len(state.laid_set) if seat == state.turn else 0)


def plays_left(state: State, seat: Seat) -> int:
    """How many more cards a seat may play: one a family."""
    return max(0, len(state.village.families(seat)) - cards_played(state, seat))


def can_play(state: State, seat: Seat) -> bool:
    return bool(state.hands[seat]) and plays_left(state, seat) > 0


def symbol_of(cards: Cards) -> Piece:
    """The symbol of a set, which is wild until a plain card joins it."""
    return next((card for card in cards if card is not Piece.WILD), Piece.WILD)


def fits_set(cards: Cards, card: Piece) -> bool:
    """Returns whether a card may join a set."""
    return card is Piece.WILD or symbol_of(cards) in (Piece.WILD, card)


def _set_is_full(state: State) -> bool:
    return len(state.laid_set) == len(state.config.components.set_points)


def moves(state: State) -> list[str]:
    if state.power:
        return powers.moves(state, state.power)
    found: list[str] = []
    if can_play(state, state.turn) and not _set_is_full(state):
        for card in dict.fromkeys(state.hands[state.turn]):
            if fits_set(state.laid_set, card):
                found.append(f"card-{card} set")
            if state.laid_set:
                continue
            if card is Piece.WILD:
                for piece in state.config.pieces:
                    found += placements(state, piece, "card-wild ", f" {piece}")
            else:
                found += placements(state, card, f"card-{card} ")
    found.append("score" if state.laid_set else "pass")
    return found


def refusal(state: State, words: Words) -> Refusal | None:
    if state.power:
        if words[0] in CARD_OF_WORD or words in (("pass",), ("score",)):
            return Refusal("power-first")
        return powers.refusal(state, state.power, words)
    if words == ("pass",):
        return Refusal("score-set-first") if state.laid_set else None
    if words == ("score",):
        return None if state.laid_set else Refusal("set-empty")
    if words[0] not in CARD_OF_WORD:
        return not_a_move()
    card, target = CARD_OF_WORD[words[0]], words[1:]
    if card not in state.hands[state.turn]:
        return Refusal("card-not-held")
    if not plays_left(state, state.turn):
        return _over_the_limit(state)
    if state.laid_set or target in ((), ("set",)):
        return _why_not_in_set(state, card, target)
    if card is Piece.WILD:
        return _why_not_wild(state, target)
    return why_not_build(state, card, target)


def _over_the_limit(state: State) -> Refusal:
    village = state.village
    return Refusal(
        "card-limit",
        families=len(village.families(state.turn)),
        period="phase" if state.config.limit_by_phase else "round",
    ).with_culprits(village.grid.names(village.clans[state.turn]))


def _why_not_in_set(state: State, card: Piece, target: Words) -> Refusal | None:
    if target not in ((), ("set",)):
        return Refusal("score-set-first")
    if _set_is_full(state):
        return Refusal("set-full", count=len(state.laid_set))
    if not fits_set(state.laid_set, card):
        return Refusal("set-other-symbol").with_culprits(("set",))
    return None if target else unfinished()


def _why_not_wild(state: State, target: Words) -> Refusal | None:
    """Returns why a wild card cannot build at the target, or None.

    A wild card names a cell, and then what it builds there.
    """
    village = state.village
    if len(target) > 1:
        if target[1] not in BUILDABLE:
            return not_a_move()
        piece = BUILDABLE[target[1]]
        if piece not in state.config.pieces:
            return Refusal("wild-cannot-build", piece=piece)
        return why_not_build(state, piece, (target[0], *target[2:]))
    cell = village.grid.cell.get(target[0], 0)
    if any(open_cells(state, piece) & cell for piece in state.config.pieces):
        return unfinished()
    # Nothing can go there: explain with the piece most likely meant.
    if cell & village.houses:
        return why_not_build(state, Piece.OVEN, target)
    meant = Piece.CATTLE if cell & village.pens and state.config.advanced else Piece.HOUSE
    return why_not_build(state, meant, target)


def play(state: State, words: list[str], events: list[Event]) -> bool:
    seat = state.turn
    if state.power:
        powers.play(state, state.power, words, events)
    elif words[0] == "pass":
        if not state.played:
            events.append(Passed(seat))
        return _give_turn(state, state.seats_after(seat), events)
    elif words[0] == "score":
        _score(state, events)
    else:
        _spend(state, words, events)
    if state.power or state.laid_set or can_play(state, seat):
        return True
    events.append(Pause(Wait.END_TURN, state.copy()))
    return _give_turn(state, state.seats_after(seat), events)


def _spend(state: State, words: list[str], events: list[Event]) -> None:
    seat, card = state.turn, CARD_OF_WORD[words[0]]
    state.hands = replaced(state.hands, seat, without(state.hands[seat], card))
    state.played = capped(state.played + 1)
    events.append(CardSpent(seat, card, in_set=words[1] == "set"))
    if words[1] == "set":
        state.laid_set += (card,)
        return
    state.spent = replaced(state.spent, seat, (*state.spent[seat], card))
    if card is Piece.WILD:
        build(state, BUILDABLE[words[2]], [words[1], *words[3:]], words[0], events)
    else:
        build(state, card, words[1:], words[0], events)


def _score(state: State, events: list[Event]) -> None:
    triggers_power = state.config.advanced and _set_is_full(state)
    score_set(state, events)
    if triggers_power:
        powers.trigger(state, events)


def score_set(state: State, events: list[Event]) -> None:
    """Gives the acting seat the points of the set that it has laid."""
    seat, cards = state.turn, state.laid_set
    points = state.config.components.set_points[len(cards) - 1]
    state.points = credited(state.points, seat, points)
    state.spent = replaced(state.spent, seat, state.spent[seat] + cards)
    state.laid_set = ()
    events.append(SetScored(seat, cards, points))


def _give_turn(state: State, seats: list[Seat], events: list[Event]) -> bool:
    """Gives the turn to the first of these seats that can play, and says if one can."""
    state.played = 0
    skipped = []
    for seat in seats:
        if can_play(state, seat):
            state.turn = seat
            break
        skipped.append(seat)
    if skipped:
        events.append(NoCardToPlay(tuple(skipped), everybody=len(skipped) == len(state.hands)))
    return len(skipped) < len(seats)
