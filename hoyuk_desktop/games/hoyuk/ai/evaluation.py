"""How a computer player evaluates a position. All weights are in points."""

from collections import Counter
from functools import lru_cache

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.kit.standings import advantage, with_rival_features

from ..rules import cards, rounds, scoring
from ..rules.model.state import State
from ..terms import Piece, Stage
from .survey import Survey
from .weights import WEIGHTS, Weights

_USEFUL_FAMILIES = 5
_USUAL_SCORE = 10


def value(state: State, seat: Seat, w: Weights = WEIGHTS) -> float:
    """A seat's prospects in points, less a share of its rivals'."""
    if state.stage is Stage.OVER:
        return advantage(scoring.outlook(state), seat, w.rivalry)
    survey = Survey(state, w)
    prospects = [_terms(state, each, survey, w)[0] for each in range(len(state.hands))]
    return advantage(prospects, seat, w.rivalry)


def features(state: State, seat: Seat, w: Weights) -> list[float]:
    """The network's inputs: a seat's terms, a blend of its rivals', and the time left."""
    survey = Survey(state, w)
    rows = [_terms(state, each, survey, w) for each in range(len(state.hands))]
    # Beyond this, scores matter by their differences alone, whatever the length of the game.
    level = max(0, sum([row[0] for row in rows]) / len(rows) - _USUAL_SCORE)
    for row in rows:
        row[0] -= level
    ahead, stocked = survey.ahead, min(map(len, state.decks))
    return [
        *with_rival_features(rows, seat, gap=5),
        *ahead,
        state.last_round,
        min(stocked, 4),
        len(state.decks),
    ]


def _terms(state: State, seat: Seat, survey: Survey, w: Weights) -> list[float]:
    """A seat's prospects, then what they are made of."""
    village, clan, ahead = state.village, survey.clans[seat], survey.ahead
    kinds = (village.ovens, village.shrines, village.pens, village.cattle, village.villagers)
    pieces = sum([(kind & clan.owned).bit_count() for kind in kinds])
    storeys = (village.storeys & clan.owned).bit_count()
    guarded = (village.block_at(village.shaman) & clan.owned).bit_count()
    families, pending = min(len(clan.families), _USEFUL_FAMILIES), survey.pending[seat]
    hand, going_on = _hand(state, seat, len(clan.families), w), ahead.rounds + ahead.has_inspection
    at_peace = not ahead.has_catastrophe and not ahead.rounds
    prospects = (
        state.points[seat]
        + hand
        + clan.contested
        + clan.alone * (1 if at_peace else w.hamlet_stands)
        + w.footing * clan.footing
        + w.award * (clan.this_round + w.lead_holds * clan.later)
        + min(1, going_on)
        * (w.family * families + w.piece * (pieces + storeys) + w.shaman_guard * guarded)
    )
    soon = min(1, ahead.rounds + ahead.has_catastrophe)
    return [
        prospects,
        len(state.hands[seat]) * min(1, ahead.rounds),
        hand - len(state.hands[seat]),
        clan.contested * soon,
        clan.alone * soon,
        clan.exposed * soon,
        clan.bare_hamlets * soon,
        clan.footing,
        clan.leads * min(1, going_on),
        clan.this_round,
        clan.later,
        families * min(1, going_on),
        min(cards.plays_left(state, seat), 4) * min(1, going_on),
        pieces * soon,
        storeys * soon,
        guarded * soon,
        min(state.in_supply(seat, Piece.HOUSE), 8),
        pending.count(Piece.HOUSE),
        len(pending) - pending.count(Piece.HOUSE),
        (seat - state.first) % len(state.hands) / (len(state.hands) - 1),
    ]


def _hand(state: State, seat: Seat, families: int, w: Weights) -> float:
    """What a seat's cards are worth, with the set that it is laying."""
    hand, table = state.hands[seat], state.config.components.set_points
    held, worth = len(hand), 0.0
    if seat == state.turn and state.laid_set:
        fitting = _fitting(state)
        size = len(state.laid_set) + fitting
        held -= fitting
        worth = table[size - 1] + w.power * (state.config.advanced and size == len(table))
    if not held or (state.last_round and state.stage is Stage.CARDS_4):
        return worth + held
    soon = min(held, families)
    alike = max(1, min(soon, len(table), _most_alike(hand) - len(hand) + held))
    bonus = w.alike * (table[alike - 1] - alike)
    return worth + bonus + w.card * soon + w.spare_card * (held - soon)


@lru_cache(maxsize=1024)
def _most_alike(hand: tuple[Piece, ...]) -> int:
    counts = Counter(hand)
    return counts.pop(Piece.WILD, 0) + max(counts.values(), default=0)


def _fitting(state: State) -> int:
    """How many more cards the acting seat can add to its set."""
    hand, laid = state.hands[state.turn], state.laid_set
    alike = _most_alike(tuple([card for card in hand if cards.fits_set(laid, card)]))
    room = len(state.config.components.set_points) - len(laid)
    return min(alike, room, cards.plays_left(state, state.turn))


def before_chance(state: State, move: str) -> State:
    """A move that ends a step is weighed before the next step turns up its cards."""
    state = state.copy()
    rounds.ROUND[state.stage].play(state, move.split(), [])
    return state
