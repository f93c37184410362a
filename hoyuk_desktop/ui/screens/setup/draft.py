"""The line-up being edited on the new-game sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hoyuk_desktop.core.data.fields import Data, Field
from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.core.engine.deal_codes import Deal
from hoyuk_desktop.core.engine.match import BOT_LEVELS, Help, Player, names_of
from hoyuk_desktop.storage.records.profiles import Profile, find_profile, name_key, nearest_side
from hoyuk_desktop.storage.settings import Lineup
from hoyuk_desktop.text import Translator

_OPPONENT = Player(bot=BOT_LEVELS[1])


def name_clash(players: Sequence[Player], tr: Translator, seats: Iterable[Seat]) -> str:
    """The refusal if one of these seats has another's name, or else an empty string."""
    names = [p.name or tr(name) for p, name in zip(players, names_of(players), strict=True)]
    keys = list(map(name_key, names))
    shared = next((names[seat] for seat in seats if keys.count(keys[seat]) > 1), "")
    return shared and tr("name-shared", name=shared)


class DraftSeat(NamedTuple):
    player: Player
    side: str


@dataclass
class Draft:
    """The seats and options of a game that has not begun."""

    box: Box
    seats: list[DraftSeat]
    options: Data
    shows_house_rules: bool = False
    #: Who begins; None to draw lots.
    first: Seat | None = None
    #: What is typed as a deal code, and its deal. That fixes the game, the sides and the options.
    code: str = ""
    deal: Deal | None = None
    #: The household's players.
    profiles: Sequence[Profile] = ()

    @classmethod
    def begin(cls, box: Box, last: Lineup | None) -> "Draft":
        """Start from the last line-up, or else from a first game against the easy computer."""
        if last is None:
            players = (Player(), *[_OPPONENT] * (box.players[0] - 1))
            first = {o.key: o.first_game for o in box.options if o.first_game is not None}
            last = Lineup(players, box.read_options(Field(first), len(players)))
        options = dict(last.options)
        seats = list(map(DraftSeat, last.players, options.pop(box.sides_key)))
        changed = any(o.house_rule and options[o.key] != o.choices[0].value for o in box.options)
        return cls(box, seats, options, changed)

    @property
    def lineup(self) -> Lineup:
        players = tuple(player._replace(name=player.name.strip()) for player, _ in self.seats)
        return Lineup(players, self.options | {self.box.sides_key: [c.side for c in self.seats]})

    def offer(self, profiles: Sequence[Profile], seats_latest: bool) -> None:
        """Give each known player their help. If `seats_latest`, seat those of the latest game."""
        self.profiles = profiles
        latest = max((each.seated for each in profiles), default=0)
        people = [each for each in profiles if seats_latest and each.seated == latest > 0]
        for seat, profile in enumerate(people[: self.box.players[-1]]):
            if seat == len(self.seats):
                self.add()
            self.set_bot(seat, "")
            self.rename(seat, profile.name)
        for seat, (player, _) in enumerate(self.seats):
            if known := find_profile(profiles, player.name):
                self.set_help(seat, known.help)

    def give_colour(self, profile: Profile, spared: Iterable[str] = ()) -> None:
        """Give a player, if seated, the side nearest to their colour, other than those spared."""
        sides = [side for side in self.box.sides if side.id not in spared]
        for seat, (player, _) in enumerate(self.seats):
            if profile.colour and not self.deal and find_profile([profile], player.name):
                self.set_side(seat, nearest_side(sides, profile.colour).id)

    def take_deal(self, deal: Deal | None) -> None:
        """Seat the players, with computers to make up the number, for a deal; or free the form."""
        self.deal = deal
        if deal:
            players = (*(each.player for each in self.seats), *[_OPPONENT] * deal.players)
            dealt = Draft.begin(deal.box, Lineup(players[: deal.players], deal.options))
            self.box, self.seats, self.options, self.first = (
                deal.box,
                dealt.seats,
                dealt.options,
                None,
            )
            self.shows_house_rules = dealt.shows_house_rules

    def add(self) -> None:
        taken = {each.side for each in self.seats}
        free = next(side.id for side in self.box.sides if side.id not in taken)
        self.seats.append(DraftSeat(Player(bot=self.seats[-1].player.bot), free))

    def remove(self, seat: int) -> None:
        del self.seats[seat]
        if self.first is not None and self.first >= seat:
            self.first = self.first - 1 if self.first > seat else None

    def swap(self, seat: int, other: int) -> None:
        """Exchange two players. In a given deal, the sides stay with the seats."""
        one, two = self.seats[seat], self.seats[other]
        if self.deal:
            one, two = one._replace(side=two.side), two._replace(side=one.side)
        self.seats[seat], self.seats[other] = two, one
        self.first = other if self.first == seat else seat if self.first == other else self.first

    def rename(self, seat: int, name: str) -> None:
        """Name a seat. A known player brings their help, and their colour if no other has it."""
        player, side = self.seats[seat]
        self.seats[seat] = DraftSeat(player._replace(name=name), side)
        if not player.bot and (profile := find_profile(self.profiles, name)):
            self.set_help(seat, profile.help)
            self.give_colour(profile, self._favourite_sides(profile))

    def _favourite_sides(self, besides: Profile) -> list[str]:
        """The sides that other players hold, and that are the nearest to their colours."""
        seated = ((find_profile(self.profiles, p.name), side) for p, side in self.seats)
        return [
            side
            for each, side in seated
            if each and each != besides and each.colour
            if nearest_side(self.box.sides, each.colour).id == side
        ]

    def set_bot(self, seat: int, bot: str) -> None:
        player, side = self.seats[seat]
        self.seats[seat] = DraftSeat(player._replace(bot=bot), side)

    def set_help(self, seat: int, level: str) -> None:
        player, side = self.seats[seat]
        self.seats[seat] = DraftSeat(player._replace(help=Help(level)), side)

    def set_side(self, seat: int, side: str) -> None:
        """Give a seat a side. Whoever had that side gets this seat's in exchange."""
        exchange = {side: self.seats[seat].side, self.seats[seat].side: side}
        self.seats = [DraftSeat(player, exchange.get(old, old)) for player, old in self.seats]
