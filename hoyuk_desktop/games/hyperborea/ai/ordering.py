"""Which moves a computer player weighs, and in what order."""

from ..rules import lines, movement, rounds, scoring
from ..rules.effects import choices
from ..rules.model.effects import Gain, Line
from ..rules.model.geography import HEX_WORDS
from ..rules.model.state import Realm, State
from ..terms import Ask, Colour

#: The round by which a player who is behind no longer puts off the end.
PATIENCE = 30
#: After so many laps in a turn, a computer goes round no more, even where the rules would let it.
_MOST_LAPS = 4


def ordered_moves(state: State) -> list[str]:
    """Orders the sensible moves. Ending the turn is first, so that no long list leaves it out."""
    if state.choices and not state.tasks:
        # A plan can fill the line later instead, so waiting would only widen the search.
        return choices.moves(state)[: len(state.choices[0].effect.options)]
    moves = _sensible(state, rounds.legal_moves(state))
    if state.tasks:
        return moves
    realm, ranks = state.realm, dict[str, int]()
    for line in realm.lines if realm.hand else ():
        ranks |= _placement_ranks(realm, line)
    return sorted(moves, key=lambda move: ranks.get(move.rpartition(" ")[2]) or _rank(move))


def gem_outcomes(state: State) -> list[State]:
    """Where the sensible answers lead, if gems that would bring the end are in question."""
    if state.ask is not Ask.GEMS:
        return []
    return [rounds.apply(state, move)[0] for move in ordered_moves(state)]


def _sensible(state: State, moves: list[str]) -> list[str]:
    """Leaves out foolish moves.

    A player who throws a gift away, or walks home for nothing, only looks foolish.
    """
    if state.ask is Ask.GEMS:
        loses = scoring.leader(rounds.apply(state, "take")[0]) != state.acting
        return ["decline"] if loses and state.round < PATIENCE else moves
    if state.tasks:
        is_gift = state.tasks[0].ask in (Ask.GENERATE, Ask.OLD_TOKEN)
        idle = ("decline", "discard") if is_gift else ("later",)
        return [move for move in moves if move not in idle] or moves
    if Gain.TECHNOLOGY in state.pool and any(state.offer):
        moves.remove("end")
    if len(state.laps) >= _MOST_LAPS:
        moves = [move for move in moves if not _goes_round(state, move)]
    capital = state.config.map.capital(state.turn)
    held = [seat for seat in state.seats if state.present(seat, capital)]
    home = tuple(
        f" {HEX_WORDS[capital]} {way}" for way in movement.MOVEMENT_GAINS if held == [state.turn]
    )
    return [move for move in moves if not move.endswith(home)]


def _goes_round(state: State, move: str) -> bool:
    """Whether it refreshes, or serves a line, a power or a city already used again and again."""
    last = move.rpartition(" ")[2]
    slot = lines.slot_named(state.realm, last)
    name = slot[0].id if slot else last
    return move.startswith(Gain.REFRESH) or any(lap.name == name for lap in state.laps)


def _placement_ranks(realm: Realm, line: Line) -> dict[str, int]:
    """By slot. A line is best begun with its own colour, and two slots may be alike."""
    ranks, seen = {}, set()
    for index, cube in enumerate(realm.slots(line)):
        if not cube:
            slot = line.slots[index]
            is_apt = slot is not Colour.ANY or line.id in realm.placed
            ranks[line.slot_word(index)] = 6 if slot in seen else 2 if is_apt else 4
            seen.add(slot)
    return ranks


def _rank(move: str) -> int:
    if move.startswith(("convert", "refresh")):
        return 5
    return 0 if move == "end" else 3 if move.endswith((" move", " flight")) else 1
