"""One game being played: its players and its history."""

from collections.abc import Sequence
from enum import StrEnum
from operator import add
from typing import Any, NamedTuple

from hoyuk_desktop.core.data.fields import Data
from hoyuk_desktop.core.data.messages import Message, Refusal, Seat, not_a_move

from .box import Setup
from .events import Event, Stopped
from .game import AnyGame

LONGEST_NAME = 60
#: The levels of the computer players, the weakest first.
BOT_LEVELS = ("random", "easy", "normal", "expert")
#: Stands in the history, in place of a move, where the table agreed to stop. It is never legal.
STOP = "stop-and-count"


class Help(StrEnum):
    """How much the table tells one person."""

    #: Everything: previews, first-time tips, and a word before a wasteful move.
    GUIDE = "guide"
    #: Highlights and reasons.
    STANDARD = "standard"
    #: Reasons only.
    TABLE = "table"


class Player(NamedTuple):
    """Who sits in a seat: a person or a computer level."""

    #: Empty for a name that follows the language: "Player 1".
    name: str = ""
    #: The level of the computer that plays this seat; empty for a person.
    bot: str = ""
    help: Help = Help.GUIDE


class PlayedMove(NamedTuple):
    """One move of the history, with its events and the state after it."""

    seat: Seat
    move: str
    events: list[Event]
    state: Any
    #: For the last move of a game that ended under older rules: their version.
    ended_under: int | None = None


class Takeover(NamedTuple):
    """A seat passed between a person and the computer when so many moves had been played."""

    moves: int
    seat: Seat
    by_computer: bool = False
    #: Whether the person gave the game up, rather than lent the seat.
    resigned: bool = False


class Tally(NamedTuple):
    """The games of a run of rematches, and how many of them each seat's player has won."""

    games: int
    wins: tuple[int, ...]


class Usage(NamedTuple):
    """The time that one seat has taken, and the aids that it has had. Undo gives none back."""

    seconds: float = 0
    hints: int = 0
    undone_reveals: int = 0
    #: How often the computer that plays it was given another level.
    level_changes: int = 0


class Refused(Exception):
    """Raised for an illegal move."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def names_of(players: Sequence[Player]) -> tuple[Message, ...]:
    """What each seat is called. Unnamed computers of one level are told apart by their seats."""
    levels = [player.bot for player in players if not player.name]

    def name(seat: Seat, player: Player) -> Message:
        if player.name:
            return Message("typed", text=player.name)
        if not player.bot:
            return Message("unnamed", number=seat + 1)
        own = computer_name(player.bot)
        is_alone = levels.count(player.bot) == 1
        return own if is_alone else Message("numbered-name", name=own, number=seat + 1)

    return tuple(name(seat, player) for seat, player in enumerate(players))


def computer_name(level: str) -> Message:
    return Message("computer-name", level=level)


def face_of(level: str) -> str:
    """The picture of a computer's level; of a person, for no level."""
    return f"app/face-{level}" if level else "app/person"


class Match:
    """A game in progress: its players, its state, and its history with undo and redo."""

    def __init__(
        self, game: AnyGame, setup: Setup, start: Any, players: Sequence[Player] = ()
    ) -> None:
        self.game = game
        self.setup = setup
        self.start = start
        self.players = tuple(players) or (Player(),) * setup.players
        #: The seed that dealt `start`; None for a match that began from a position.
        self.seed: int | None = None
        #: For a rematch: the games that led to it.
        self.tally: Tally | None = None
        #: The name that the players gave to this game, if any.
        self.title = ""
        #: Moves before `start` that today's rules cannot replay, kept as they were recorded.
        self.earlier: list[Data] = []
        self.played: list[PlayedMove] = []
        #: The steps undone, the next to redo last.
        self.undone: list[PlayedMove] = []
        #: Every change of seat between a person and the computer. Undo keeps them, since secrets
        #: once seen stay seen. Dropping undone moves lowers their `moves` to the moves left.
        self.takeovers: list[Takeover] = []
        #: Tells this game from all others, through undo and copies. Empty until the app saves it.
        self.id = ""
        #: Whether it went on from a position of another game, and so counts for nothing.
        self.is_branch = False
        self.usage = [Usage()] * setup.players
        self.state = start
        self._legal: list[str] | None = None

    @property
    def to_act(self) -> Seat | None:
        return self.game.rules.to_act(self.state)

    @property
    def legal_moves(self) -> list[str]:
        if self._legal is None:
            self._legal = self.game.rules.legal_moves(self.state)
        return self._legal

    @property
    def is_stopped(self) -> bool:
        """Whether the game is over because the table agreed to stop."""
        return bool(self.played) and self.played[-1].move == STOP

    @property
    def resigned(self) -> tuple[Seat, ...]:
        """The seats whose person has resigned, and that nobody has taken back since."""
        latest = {each.seat: each.resigned for each in self.takeovers}
        return tuple(seat for seat in sorted(latest) if latest[seat])

    @property
    def winners(self) -> list[Seat]:
        """Who is credited with this finished game: its winners, less any who resigned."""
        return [seat for seat in self.game.rules.winners(self.state) if seat not in self.resigned]

    def state_before(self, index: int) -> Any:
        """The state in which the step at this index was played."""
        return self.played[index - 1].state if index else self.start

    def up_to(self, moves: int) -> "Match":
        """A new match with the first moves of this one."""
        match = Match(self.game, self.setup, self.start, self.players)
        match.earlier, match.played = self.earlier.copy(), self.played[:moves]
        match.seed, match.takeovers = self.seed, self._takeovers_by(moves)
        match._show(self.state_before(moves))
        return match

    def branch(self, moves: int) -> "Match":
        """A game of its own that goes on from the first moves of this one."""
        match = self.up_to(moves)
        match.is_branch = True
        return match

    def charge(self, seat: Seat, more: Usage) -> None:
        """Add to what a seat has used."""
        self.usage[seat] = Usage._make(map(add, self.usage[seat], more))

    def why_not(self, move: str) -> Refusal | None:
        """Why a move is illegal, or None for a legal one."""
        if self.to_act is None:
            return Refusal("game-over")
        if not isinstance(move, str):
            return not_a_move()
        return self.game.rules.refusal(self.state, tuple(move.split(" ")))

    def play(self, move: str) -> PlayedMove:
        """Plays a move, or raises `Refused`."""
        seat = self.game.rules.to_act(self.state)
        if seat is None or not self._allows(move):
            raise Refused(self.why_not(move) or not_a_move())
        state, events = self.game.rules.apply(self.state, move)
        return self._record(PlayedMove(seat, move, events, state))

    def why_not_stop(self) -> Refusal | None:
        """Why the game cannot be stopped and counted now, or None if it can."""
        rules = self.game.rules
        if self.to_act is None:
            return Refusal("game-over")
        return None if rules.stop and rules.is_set_up(self.state) else Refusal("nothing-to-count")

    def stop(self) -> PlayedMove:
        """Ends the game with a count as things stand, which undo takes back. Raises `Refused`."""
        if refusal := self.why_not_stop():
            raise Refused(refusal)
        seat, stop = self.to_act, self.game.rules.stop
        assert seat is not None
        assert stop is not None
        state, events = stop(self.state)
        return self._record(PlayedMove(seat, STOP, [Stopped(), *events], state))

    def play_recorded(self, move: str) -> PlayedMove:
        """Plays a step of a stored history: a move, or `STOP`. Raises `Refused`."""
        return self.stop() if move == STOP else self.play(move)

    def _record(self, step: PlayedMove) -> PlayedMove:
        if self.undone:
            self.takeovers = self._takeovers_by(len(self.played))
            self.undone.clear()
        self.played.append(step)
        self._show(step.state)
        return step

    def end_under(self, rules_version: int) -> None:
        """Count the game that has just ended as these older rules did, until it ends anew."""
        if (last_move := self.game.rules.upgrade.last_move) and not self.is_stopped:
            seat, move, *_ = self.played.pop()
            state, events = last_move(self.state_before(len(self.played)), move, rules_version)
            self.played.append(PlayedMove(seat, move, events, state, rules_version))
            self._show(state)

    def undo(self) -> None:
        if self.played:
            self.undone.append(self.played.pop())
            self._show(self.state_before(len(self.played)))

    def redo(self) -> None:
        if self.undone:
            self.played.append(self.undone.pop())
            self._show(self.played[-1].state)

    def _takeovers_by(self, moves: int) -> list[Takeover]:
        return [each._replace(moves=min(each.moves, moves)) for each in self.takeovers]

    def _allows(self, move: str) -> bool:
        if self._legal is None and self.game.rules.is_legal and isinstance(move, str):
            return self.game.rules.is_legal(self.state, move)
        return move in self.legal_moves

    def _show(self, state: Any) -> None:
        self.state = state
        self._legal = None
