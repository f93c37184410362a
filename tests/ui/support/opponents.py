"""Playing with computers that think in another process."""

from hoyuk_desktop.core.engine.match import Player

PATIENCE = 60_000


def hand_over(player, seat, level):
    player.session.change_seat(seat, Player(bot=level))
