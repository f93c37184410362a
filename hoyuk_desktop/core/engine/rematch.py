"""Who sits where in a rematch, and the tally that goes on from game to game."""

from typing import TypeVar

from .match import Match, Player, Tally

T = TypeVar("T")


def tally_after(match: Match) -> Tally:
    """The tally with this finished game in it. A shared win counts for each, a resigned one not."""
    games, wins = match.tally or Tally(0, (0,) * len(match.players))
    winners = match.winners
    return Tally(games + 1, tuple(won + (seat in winners) for seat, won in enumerate(wins)))


def original_players(match: Match) -> tuple[Player, ...]:
    """The players, with those who resigned back in their seats."""
    return tuple(
        player._replace(bot="") if seat in match.resigned else player
        for seat, player in enumerate(match.players)
    )


def next_table(match: Match, swaps_seats: bool) -> tuple[tuple[Player, ...], Tally]:
    """The players and the tally of a rematch. In a swap, each player moves one seat on."""

    def seated(each: tuple[T, ...]) -> tuple[T, ...]:
        return each[-1:] + each[:-1] if swaps_seats else each

    games, wins = tally_after(match)
    return seated(original_players(match)), Tally(games, seated(wins))


def can_deal_again(match: Match) -> bool:
    """Whether a match still holds the position in which it began."""
    return not match.earlier and match.game.rules.to_act(match.start) is not None


def dealt_again(match: Match, players: tuple[Player, ...], tally: Tally) -> Match:
    """A new match with the same deal, whatever its components."""
    again = Match(match.game, match.setup, match.start, players)
    again.seed, again.tally = match.seed, tally
    return again
