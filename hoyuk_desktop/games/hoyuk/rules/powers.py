"""The five clan powers, which follow a set of five in the advanced game."""

from hoyuk_desktop.core.data.messages import Refusal, Who, Words, not_a_move, unfinished
from hoyuk_desktop.core.engine.events import Event
from hoyuk_desktop.core.kit.grid import Cells, each
from hoyuk_desktop.core.kit.records import without

from ..terms import BUILDABLE, Clan, Piece
from .building import build, parse_piece_word, placements, remove_piece, why_not_build
from .model.events import PowerTriggered
from .model.state import Power, State

GIFTS = {
    Clan.DERS: (),
    Clan.SNEERG: (Piece.PEN, Piece.CATTLE),
    Clan.OLEYLI: (),
    Clan.LEBU: (Piece.PEN, Piece.VILLAGER),
    Clan.RUPLES: (Piece.HOUSE,),
}
LOOT = (Piece.OVEN, Piece.SHRINE, Piece.PEN, Piece.CATTLE, Piece.VILLAGER)
GIFT_OF_WORD = {f"power-{word}": piece for word, piece in BUILDABLE.items()}


def acting_clan(state: State) -> Clan:
    return state.config.clans[state.turn]


def trigger(state: State, events: list[Event]) -> None:
    """Starts the acting clan's power, unless it has nothing to act on."""
    _keep_if_usable(state, Power(GIFTS[acting_clan(state)]))
    events.append(PowerTriggered(state.turn, usable=state.power is not None))


def _keep_if_usable(state: State, power: Power) -> None:
    state.power = power if moves(state, power) != ["done"] else None


def _raid_targets(state: State) -> Cells:
    village = state.village
    own = village.clans[state.turn]
    return village.grid.beside(own) & village.houses & ~own


def _after_theft(state: State, piece: Piece, cell: Cells) -> State:
    robbed = state.copy()
    robbed.village = state.village.without(piece, cell)
    return robbed


def moves(state: State, power: Power) -> list[str]:
    village, clan = state.village, acting_clan(state)
    found: list[str] = []
    if clan is Clan.DERS:
        found += village.grid.spell(_raid_targets(state), "raid ")
    elif clan is Clan.OLEYLI:
        within = ~village.owned(state.turn) if power.victim is None else village.owned(power.victim)
        for piece in LOOT:
            for cell in each(village.pieces(piece) & within):
                word = f"{piece}-{village.grid.name[cell]} "
                found += placements(_after_theft(state, piece, cell), piece, word)
    for piece in power.gifts:
        found += placements(state, piece, f"power-{piece} ")
    found.append("done")
    return found


def refusal(state: State, power: Power, words: Words) -> Refusal | None:
    clan = acting_clan(state)
    if words == ("done",):
        return None
    if GIFT_OF_WORD.get(words[0]) in power.gifts:
        return why_not_build(state, GIFT_OF_WORD[words[0]], words[1:])
    if clan is Clan.DERS and words[0] == "raid":
        return _why_not_raid(state, words[1:])
    loot = parse_piece_word(state, words[0])
    if clan is Clan.OLEYLI and loot:
        return _why_not_steal(state, power, *loot, words[1:])
    if loot or words[0] == "raid" or words[0] in GIFT_OF_WORD:
        return Refusal("not-your-power")
    return not_a_move()


def _why_not_raid(state: State, place: Words) -> Refusal | None:
    village = state.village
    if not place:
        return unfinished()
    if len(place) > 1:
        return not_a_move()
    cell = village.grid.cell.get(place[0], 0)
    if not cell & village.houses & ~village.clans[state.turn]:
        return Refusal("raid-needs-rival-house")
    return None if cell & _raid_targets(state) else Refusal("raid-too-far")


def _why_not_steal(
    state: State, power: Power, piece: Piece, cell: Cells, place: Words
) -> Refusal | None:
    village = state.village
    if not cell & village.pieces(piece):
        return Refusal("no-such-piece")
    if piece not in LOOT:
        return Refusal("cannot-steal")
    owner = village.owner(cell)
    if owner == state.turn:
        return Refusal("steal-own-piece")
    if power.victim is not None and owner != power.victim:
        return Refusal("steal-from-one-clan", who=Who(power.victim))
    return why_not_build(_after_theft(state, piece, cell), piece, place)


def play(state: State, power: Power, words: list[str], events: list[Event]) -> None:
    state.power = None
    if words[0] == "raid":
        remove_piece(state, Piece.HOUSE, state.village.grid.cell[words[1]], events, state.turn)
        if state.in_supply(state.turn, Piece.HOUSE):
            build(state, Piece.HOUSE, words[1:], words[0], events)
    elif loot := parse_piece_word(state, words[0]):
        _steal(state, power, *loot, words, events)
    elif words[0] != "done":
        piece = GIFT_OF_WORD[words[0]]
        build(state, piece, words[1:], words[0], events)
        if acting_clan(state) is Clan.RUPLES:
            build(state, Piece.SHAMAN, words[1:], words[0], events)
        if gifts := without(power.gifts, piece):
            _keep_if_usable(state, Power(gifts))


def _steal(
    state: State, power: Power, piece: Piece, cell: Cells, words: list[str], events: list[Event]
) -> None:
    victim = state.village.owner(cell)
    had_cattle = piece is Piece.PEN and cell & state.village.cattle
    remove_piece(state, piece, cell, events, state.turn)
    build(state, piece, words[1:], words[0], events)
    if power.victim is None:
        _keep_if_usable(state, Power((Piece.CATTLE,) if had_cattle else (), victim))
