"""Placing members: one or two in the opening round, and up to five in each round after it."""

from hoyuk_desktop.core.data.messages import Refusal, Words, not_a_move, unfinished
from hoyuk_desktop.core.engine.events import Event, Pause, Wait
from hoyuk_desktop.core.kit.grid import each
from hoyuk_desktop.core.kit.records import added

from ..terms import GOAL, LARGEST_CLAN, MOST_NEW_MEMBERS, NEUTRAL, Kind, Stage
from . import bureaucracy, scoring
from .model.events import Cost, LastRound, Settled, Stayed
from .model.landscape import Spaces
from .model.state import State


def neutrals_owed(state: State) -> int:
    """Returns how many neutral members the acting seat must place before its own.

    The second of two players first brings the neutral clan level with the first player's.
    """
    if not state.has_neutral or state.turn != state.order[1]:
        return 0
    if state.stage is Stage.SPREAD:
        return max(0, state.size(state.order[0]) - state.size(NEUTRAL))
    return state.stage is Stage.FIRST_MEMBER and not state.members[NEUTRAL]


def placing(state: State) -> tuple[str, int]:
    """The word of the piece to place now, and its clan."""
    return ("neutral", NEUTRAL) if neutrals_owed(state) else ("member", state.turn)


def cost(state: State, clan: int, space: Spaces) -> Cost:
    """Returns the price of a clan's next member on a space."""
    if state.stage is Stage.FIRST_MEMBER or clan != state.turn:
        return Cost()
    return Cost(state.placed + 1, *surcharges(state, clan, space))


def surcharges(state: State, clan: int, space: Spaces) -> tuple[int, int]:
    """Returns the extra cost of a space: for a mountain, and for the clans already there."""
    others = sum([members & space != 0 for members in state.members])
    crowd = others + 1 - state.knows(clan, Kind.SPEECH) if others else 0
    mountain = not state.land.spaces[space].level & state.members[clan]
    return int(mountain), crowd


def within_reach(state: State, clan: int) -> Spaces:
    """Where a member may stand, whatever the price."""
    if state.stage is Stage.FIRST_MEMBER:
        areas = state.land.around.values()
        return sum(area for area in areas if not any(area & members for members in state.members))
    return state.land.beside(state.members[clan]) & ~state.members[clan]


def why_no_more(state: State, clan: int) -> Refusal | None:
    """Returns why a clan can add no member this turn at any price, or None if it can."""
    if state.size(clan) >= LARGEST_CLAN:
        return Refusal("clan-is-full", count=LARGEST_CLAN)
    if state.placed >= MOST_NEW_MEMBERS:
        return Refusal("five-a-round")
    return None


def open_spaces(state: State, clan: int) -> list[Spaces]:
    """Returns the spaces within a clan's reach that the acting seat can pay for."""
    if why_no_more(state, clan):
        return []
    spaces = each(within_reach(state, clan))
    return [space for space in spaces if state.can_pay(state.turn, sum(cost(state, clan, space)))]


def seems_able_to_spread(state: State) -> bool:
    """Whether the acting clan could place another member, for all that the others know."""
    seat = state.turn
    prices = (sum(cost(state, seat, space)) for space in each(within_reach(state, seat)))
    return not why_no_more(state, seat) and any(state.seems_able_to_pay(seat, p) for p in prices)


def moves(state: State) -> list[str]:
    piece, clan = placing(state)
    found = [f"{piece} {state.land.spaces[space].word}" for space in open_spaces(state, clan)]
    return found if _why_not_done(state) else [*found, "done"]


def _why_not_done(state: State) -> Refusal | None:
    if owed := neutrals_owed(state):
        return Refusal("neutral-first", count=int(owed))
    return Refusal("first-member-needed") if state.stage is Stage.FIRST_MEMBER else None


def refusal(state: State, words: Words) -> Refusal | None:
    if words == ("done",):
        return _why_not_done(state)
    piece, clan = placing(state)
    if words[0] not in ("member", "neutral") or len(words) > 2:
        return not_a_move()
    if words[0] != piece:
        return _why_not_done(state) if piece == "neutral" else Refusal("neutral-is-done")
    if full := why_no_more(state, clan):
        return full
    if len(words) == 1:
        return unfinished() if open_spaces(state, clan) else Refusal("no-space-affordable")
    space = state.land.named.get(words[1])
    return _why_not_there(state, clan, space) if space else Refusal("goes-on-space")


def _why_not_there(state: State, clan: int, space: Spaces) -> Refusal | None:
    land = state.land
    if space & state.members[clan]:
        return Refusal("one-member-a-space")
    if not space & within_reach(state, clan):
        if state.stage is not Stage.FIRST_MEMBER:
            return Refusal("not-beside-clan").with_culprits(
                tuple(land.space_words(state.members[clan]))
            )
        area = land.around[land.spaces[space].cell]
        taken = (word for members in state.members for word in land.space_words(members & area))
        return Refusal("area-is-taken").with_culprits(tuple(taken))
    price = sum(cost(state, clan, space))
    if state.can_pay(state.turn, price):
        return None
    if state.hides_food(clan):
        return Refusal("beyond-hidden-food", price=price)
    return Refusal("member-too-dear", price=price, have=state.food[state.turn])


def play(state: State, words: list[str], events: list[Event]) -> None:
    seat, (piece, clan) = state.turn, placing(state)
    if words[0] == "done":
        if not state.placed:
            events.append(Stayed(seat))
        _end_turn(state, events)
        return
    space = state.land.named[words[1]]
    price = cost(state, clan, space)
    state.members = added(state.members, clan, space)
    state.food = added(state.food, seat, -sum(price))
    events.append(Settled(seat, clan, words[1], price, state.land))
    if piece == "neutral":
        return
    state.placed += 1
    if state.size(seat) >= GOAL and not state.last_round:
        state.last_round = True
        events.append(LastRound(seat))
    if state.stage is not Stage.SPREAD or not seems_able_to_spread(state):
        events.append(Pause(Wait.END_TURN, state.copy()))
        _end_turn(state, events)


def _end_turn(state: State, events: list[Event]) -> None:
    state.placed = 0
    following = state.next_in_order(1 if state.stage is Stage.SECOND_MEMBER else -1)
    if following is not None:
        state.turn = following
    elif state.stage is Stage.FIRST_MEMBER:
        state.stage = Stage.SECOND_MEMBER
    elif state.stage is Stage.SECOND_MEMBER:
        bureaucracy.set_order(state, events)
        state.stage = Stage.MARKET
    elif state.last_round:
        scoring.end_game(state, events)
    else:
        state.stage = Stage.BUREAUCRACY
