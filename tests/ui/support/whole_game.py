"""Playing a game to its end at the window."""

import hoyuk_desktop as hd
from hoyuk_desktop.core.engine.playback import Status


def play_to_the_end(player, make_move):
    player.go_on()
    while player.status is not Status.OVER:
        make_move(hd.suggest(hd.Match(player.match), "easy", seed=0, steps=12))
        player.go_on()
    assert player.window.sheet.accessibleName() in ("Results", "Résultats")
