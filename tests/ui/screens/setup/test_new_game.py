"""The new-game sheet."""

from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
)

from tests.playing import ODD_NAMES
from tests.ui.support.reading import shown, texts


def test_a_table_is_set_with_any_names_and_is_remembered(launch):
    player = launch()
    player.new_game()
    for _ in range(3):
        player.push("Add a player")
    assert "Add a player" not in player.buttons()
    for seat, name in enumerate(ODD_NAMES):
        shown(player, QLineEdit, f"name-{seat}")[0].setText(name)
        shown(player, QComboBox, f"kind-{seat}")[0].setCurrentText("Person")
    shown(player, QComboBox, "side-0")[0].setCurrentText("Lebu")
    player.push_button(shown(player, type(player.buttons()["Cancel"]), "down-0")[0])
    player.push("Advanced")
    player.push("House rules")
    shown(player, QComboBox, "empty_deck")[0].setCurrentText("may be refilled")
    player.push("Start the game")

    names, options = ["null", "no", *ODD_NAMES[2:]], player.match.setup.options
    assert [seat.name for seat in player.match.players] == names
    assert options["clans"] == ["sneerg", "lebu", "oleyli", "ders", "ruples"]
    assert (options["mode"], options["empty_deck"]) == ("advanced", "refilled")
    player.window.close()

    again = launch()
    assert set(names) <= set(texts(again))
    again.new_game()
    assert [field.text() for field in shown(again, QLineEdit)] == [*names, ""]
    again.push("Start the game")
    assert again.match.setup.options == options
