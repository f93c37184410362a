"""A position as plain data. Every key has a default, so that one is short to write by hand."""

from collections.abc import Iterable
from itertools import chain

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.box import Setup
from hoyuk_desktop.core.engine.stages import check_stage_keys
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.grid import Cells
from hoyuk_desktop.core.kit.stock import Stock, check_supply

from ...terms import CONSTRUCTION, SYMBOLS, WINDOWS, Clan, Piece, Stage
from .. import cards, construction, inspection, powers, rounds
from ..model.components import Board, Cards, Catastrophe, Effect
from ..model.state import Loss, Power, State
from .board_data import read_village, write_village

#: The keys that make sense in some stages only.
_STAGES_OF_KEY = {
    "dealt": CONSTRUCTION,
    "to_build": CONSTRUCTION,
    "boards_aside": (Stage.BUILD_2,),
    "played": WINDOWS,
    "set": WINDOWS,
    "power": WINDOWS,
    "losses": (Stage.CATASTROPHE,),
    "uninspected": (Stage.INSPECTION,),
    "won": (Stage.INSPECTION,),
    "own_ties_score": (Stage.OVER,),
}
_KEYS = (
    *("round", "stage", "first", "to_act", "last_round", "board", "points", "lost_tiles"),
    *("hands", "spent", "decks", "board_pile", "board_discards", "chance"),
    *("catastrophe_pile", "catastrophes_seen", "swarmed", "shaman_used"),
    *_STAGES_OF_KEY,
)


def write(state: State) -> Data:
    """Returns a state as plain data, with only the keys that its stage uses."""
    names = state.village.grid.names
    power = state.power
    data = {
        "round": state.round,
        "stage": state.stage.value,
        "first": state.first,
        "to_act": rounds.to_act(state),
        "last_round": state.last_round,
        "board": write_village(state.village),
        "points": list(state.points),
        "lost_tiles": list(state.lost_tiles),
        "hands": _piles(state.hands),
        "spent": _piles(state.spent),
        "decks": dict(zip(map(str, state.config.aspects), _piles(state.decks), strict=True)),
        "board_pile": [board and _piece_names(board) for board in state.board_pile],
        "board_discards": _piles(state.board_discards),
        "chance": f"{state.chance:016x}" if state.chance else None,
        "catastrophe_pile": [card and card.id for card in state.catastrophe_pile],
        "catastrophes_seen": [card.id for card in state.catastrophes_seen],
        "swarmed": list(names(state.swarmed)),
        "shaman_used": state.shaman_used,
        "dealt": _piles(state.dealt),
        "to_build": _piece_names(state.to_build),
        "boards_aside": _piles(state.boards_aside),
        "played": state.played,
        "set": _piece_names(state.laid_set),
        "power": power and {"gifts": _piece_names(power.gifts), "victim": power.victim},
        "losses": [
            {"seat": loss.seat, "among": list(names(loss.among)), "count": loss.owed}
            for loss in state.losses
        ],
        "uninspected": list(names(state.uninspected)),
        "won": list(state.won),
    }
    if state.own_ties_score:
        data["own_ties_score"] = True
    return {key: data[key] for key in data if state.stage in _STAGES_OF_KEY.get(key, Stage)}


def _piece_names(pieces: Iterable[Piece | None]) -> list[str | None]:
    return [piece and piece.value for piece in pieces]


def _piles(piles: Iterable[Iterable[Piece | None]]) -> list[list[str | None]]:
    return [_piece_names(pile) for pile in piles]


def read(data: Field, setup: Setup) -> State:
    """Builds a state from a position, and refuses one that the rules could not play on."""
    data.only(*_KEYS)
    state = rounds.set_table(setup, seed=0)
    _read_progress(data, state)
    _read_village(data, state)
    _read_cards(data, state)
    _read_boards(data, state)
    _read_catastrophes(data, state)
    if state.stage in WINDOWS:
        _read_window(data, state)
    elif state.stage is Stage.CATASTROPHE:
        _read_losses(data["losses"], state)
    elif state.stage is Stage.INSPECTION:
        given = data.get(
            "uninspected", state.village.grid.names(inspection.all_blocks(state.village))
        )
        state.uninspected, state.won = _cells(given, state), data.numbers("won", len(state.hands))
        inspection.find_leaders(state)
    state.own_ties_score = data.get("own_ties_score", False).flag()
    if state.stage is not Stage.OVER and not _can_be_played(state):
        raise data.fault(Message("fault-no-move"))
    return state


def _can_be_played(state: State) -> bool:
    if state.stage is Stage.MARKER and state.turn != state.first:
        return False
    if state.stage is Stage.RETURN and not state.spent[state.turn]:
        return False
    return bool(rounds.legal_moves(state))


def _cells(listed: Field, state: State) -> Cells:
    return sum({item.lookup(state.village.grid.cell) for item in listed.items()})


def _read_progress(data: Field, state: State) -> None:
    last_seat = len(state.hands) - 1
    state.round = data.get("round", 1).integer(1)
    state.stage = data.get("stage", Stage.BUILD_1).choice(Stage)
    state.first = data.get("first", 0).integer(0, last_seat)
    state.turn = data.get("to_act", state.first).integer(0, last_seat)
    state.points = data.numbers("points", len(state.hands))
    check_stage_keys(data, state.stage, _STAGES_OF_KEY)


def _read_village(data: Field, state: State) -> None:
    state.village = read_village(data.get("board", {}), state.config)
    state.lost_tiles = data.numbers("lost_tiles", len(state.hands))
    fewest = min(state.in_supply(seat, Piece.HOUSE) for seat in range(len(state.hands)))
    check_supply(data.get("board", None), {"house": fewest})
    state.last_round = data.get("last_round", False).flag() or fewest == 0
    state.swarmed = _cells(data.get("swarmed", ()), state)
    state.shaman_used = data.get("shaman_used", False).flag() and bool(state.village.shaman)


def _read_cards(data: Field, state: State) -> None:
    aspects, seats = state.config.aspects, len(state.hands)
    stock = Stock(chain(*state.config.components.cards.values()), lambda item: item.choice(SYMBOLS))
    state.hands = tuple(tuple(sorted(stock.take(h))) for h in data.each_seat("hands", seats, ()))
    state.spent = tuple(stock.take(pile) for pile in data.each_seat("spent", seats, ()))
    state.laid_set = stock.take(data.get("set", ()))
    listed = data.get("decks", {}).only(*aspects)
    decks: dict[str, Cards] = {a: stock.take(listed[a]) for a in aspects if a in listed}
    # A deck that is not listed is dealt as in a new game, less the cards that lie elsewhere.
    state.decks = tuple(
        decks[aspect] if aspect in decks else stock.take_any(dealt)
        for aspect, dealt in zip(aspects, state.decks, strict=True)
    )


def _board(listed: Field) -> Board:
    return tuple(item.choice(Piece) for item in listed.items(3, 3))


def _read_boards(data: Field, state: State) -> None:
    seats, building = len(state.hands), state.stage in CONSTRUCTION
    stock = Stock(state.config.components.boards, _board)
    if building and "dealt" in data:
        state.dealt = stock.take(data["dealt"], seats, seats)
    state.boards_aside = stock.take(data.get("boards_aside", ()), 0, seats)
    state.board_discards = stock.take(data.get("board_discards", ()))
    if "board_pile" in data:
        state.board_pile = stock.take(data["board_pile"])
    else:
        state.board_pile = stock.take_any(state.board_pile)
    state.board_discards += stock.take_any(state.config.components.boards)
    if "chance" in data:
        state.chance = Rng.read(data["chance"]).state
    if building:
        if not state.dealt:
            construction.deal(state)
        board = state.dealt[state.turn]
        elements = Stock(board, lambda item: item.choice(Piece))
        state.to_build = elements.take(data.get("to_build", board), 1)


def _read_catastrophes(data: Field, state: State) -> None:
    by_id: dict[str, Catastrophe] = {card.id: card for card in state.config.components.catastrophes}
    stock = Stock(by_id.values(), lambda item: item.lookup(by_id))
    fewest = 1 if state.stage is Stage.CATASTROPHE else 0
    state.catastrophes_seen = stock.take(data.get("catastrophes_seen", ()), fewest)
    # The cards listed are on top of the others.
    on_top = stock.take(data.get("catastrophe_pile", ()))
    state.catastrophe_pile = on_top + stock.take_any(state.catastrophe_pile)


def _read_window(data: Field, state: State) -> None:
    laid = state.laid_set
    state.played = data.get("played", len(laid)).integer(len(laid))
    alike = all(cards.fits_set(laid, card) for card in laid)
    if not alike or len(laid) > len(state.config.components.set_points):
        raise data["set"].fault(Message("hoyuk-fault-not-a-set"))
    if "power" not in data:
        return
    power, clan = data["power"].only("gifts", "victim"), powers.acting_clan(state)
    if laid or not state.config.advanced:
        raise power.fault(Message("fault-wrong-stage", stage=state.stage.value))
    victim = None
    if "victim" in power:
        rivals = (seat for seat in range(len(state.hands)) if seat != state.turn)
        victim = power["victim"].choice(rivals if clan is Clan.OLEYLI else ())
    possible = powers.GIFTS[clan] if victim is None else (Piece.CATTLE,)
    gifts = Stock(possible, lambda item: item.choice(Piece))
    state.power = Power(gifts.take(power.get("gifts", powers.GIFTS[clan])), victim)


def _read_losses(listed: Field, state: State) -> None:
    village, card = state.village, state.catastrophes_seen[-1]
    standing = village.pieces(card.piece) if card.effect in (Effect.ONE, Effect.HALF) else 0
    for entry in listed.items(1):
        seat = entry.only("seat", "among", "count")["seat"].integer(0, len(state.hands) - 1)
        among = _cells(entry["among"], state)
        if not among or among & ~(standing & village.owned(seat)):
            raise entry["among"].fault(Message("hoyuk-fault-not-losable"))
        standing &= ~among
        state.losses += (Loss(seat, among, entry.get("count", 1).integer(1, among.bit_count())),)
