"""Hints."""

from PySide6.QtCore import Qt

from tests.games.garden_nation.garden import last_action
from tests.ui.support.opponents import PATIENCE


def test_a_hint_points_at_the_move_with_a_ghost_and_a_reason_and_plays_nothing(sit, qtbot):
    player = sit(last_action("t1e:A3", projects=["power-station"], last_round=True), bots=[1])
    player.key(Qt.Key.Key_H)
    qtbot.waitUntil(lambda: bool(player.session.state.suggested), timeout=PATIENCE)
    assert (player.session.state.suggested, player.moves) == (("floor", "t1e"), [])
    assert "Power Station" in player.table.info_card.text
    assert player.marks("pointed")
    assert player.marks("suggested")
    player.play("floor t1e")
    assert player.marks("pointed") == player.marks("suggested") == []
