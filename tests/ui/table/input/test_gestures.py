"""Picking up, pointing and putting down."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from hoyuk_desktop.core.display.sprites import Role
from hoyuk_desktop.storage.settings import Motion
from tests.games.hoyuk.diagram import BLUE, RED, YELLOW, empowered, struck, village, window
from tests.ui.support.devices import wheel

TWO_BLOCKS = """
    . . . . .
    . R . B .
"""


@pytest.fixture
def player(sit):
    return sit(village(TWO_BLOCKS))


def test_what_can_be_picked_up_is_lit_and_then_every_legal_place(player):
    assert player.lit() == {"house", "oven", "shrine", "pen"}
    player.click("house")
    legal = {move.split()[1] for move in player.match.legal_moves if move.startswith("house ")}
    assert player.lit() == legal
    assert [text for _, text in player.table.legend.entries] == [
        "Join a block",
        "Found a block",
        "Add a storey",
    ]


def test_a_legal_place_shows_a_ghost_and_a_preview(player):
    player.carry("house", "b3")
    (ghost,) = player.marks("ghost")
    assert ghost.rect == player.spot("b3").sprite.rect
    assert player.table.feedback.bubble.text == "Your family grows to 2 houses."
    assert player.moves == []


def test_an_illegal_place_gives_its_reason_which_stays_until_the_next_action(player):
    feedback = player.table.feedback
    player.carry("house", "c2")
    assert feedback.bubble.text == "A house here would join two blocks."
    blamed = {mark.rect.centre for mark in player.marks("blame")}
    assert blamed == {player.spot(cell).sprite.rect.centre for cell in ("b2", "c2", "d2")}

    player.release(player.point("c2"))
    player.hover("k9")
    assert (player.moves, player.table.hand.is_carrying) == ([], False)
    assert feedback.pinned.text == "A house here would join two blocks."
    player.click("house")
    assert feedback.pinned.text == ""


@pytest.mark.parametrize(("share", "moves"), [(0.1, ["house b2"]), (0.3, [])])
def test_a_drop_snaps_from_just_outside_a_legal_place_only(player, share, moves):
    rect = player.spot("c2").rect
    point = QPointF(rect.left() + rect.width() * share, rect.center().y()).toPoint()
    player.carry("house", "c2")
    player.move_to(point)
    player.release(point)
    assert player.moves == moves


@pytest.mark.parametrize(
    "put_back",
    [
        lambda player: player.key(Qt.Key.Key_Escape),
        lambda player: QTest.mouseClick(player.viewport, Qt.MouseButton.RightButton),
        lambda player: player.click("house"),
        lambda player: player.push("Put back"),
    ],
)
def test_a_piece_can_be_put_back(player, put_back):
    player.click("house")
    assert player.table.hand.words == ("house",)
    put_back(player)
    assert (player.table.hand.words, player.moves) == ((), [])


def test_escape_in_mid_drag_cancels_the_drop(player):
    player.carry("house", "h8")
    player.key(Qt.Key.Key_Escape)
    player.release(player.point("h8"))
    assert (player.table.hand.is_busy, player.moves) == (False, [])


def test_picking_up_another_piece_puts_the_first_back(player):
    player.click("house")
    player.drag("oven", "b2")
    assert player.moves == ["oven b2"]


def test_a_place_clicked_first_offers_what_can_go_there(player):
    player.click("b2")
    assert player.lit() == {"house", "oven", "shrine"}
    player.click("shrine")
    assert player.moves == ["shrine b2"]


def test_a_place_where_nothing_can_go_says_why(player):
    player.click("d2")
    assert (
        player.table.feedback.pinned.text == "You can add a storey only to one of your own houses."
    )


def test_a_dimmed_piece_says_why_when_tried(sit):
    player = sit(village(TWO_BLOCKS, hands={RED: "oven"}))
    assert "card-oven" not in player.lit()
    player.click("card-oven")
    assert player.table.feedback.pinned.text.startswith("Cards are played just before a phase")


def test_a_pen_asks_for_its_house_only_if_several_could_own_it(sit):
    player = sit(village("R R\nR .", to_build="house house pen"))
    player.drag("pen", "b2")
    assert (player.moves, player.lit()) == ([], {"b1", "a2"})
    player.click("a2")
    player.push("Undo")
    assert [step.move for step in player.match.undone] == ["pen b2 a2"]
    player.drag("pen", "c1")
    assert player.moves == ["pen c1 b1"]


def test_a_wild_card_offers_what_it_can_build_where_it_is_dropped(sit):
    player = sit(window(TWO_BLOCKS, "wild"))
    player.drag("card-wild", "b2")
    assert player.lit() == {"house", "oven", "shrine"}
    player.click("oven")
    assert player.moves[0] == "card-wild b2 oven"


def test_a_loss_is_previewed_and_then_chosen_with_one_click(sit):
    player = sit(struck("Ro R R", "earthquake-1"))
    assert player.lit() >= {"house-a1", "house-b1", "house-c1"}
    player.hover("house-a1")
    assert "Goes back to the supply: an oven." in player.table.feedback.bubble.text
    player.click("house-a1")
    assert player.moves[-1] == "house-a1"


@pytest.mark.parametrize("by_dragging", [True, False])
@pytest.mark.parametrize(
    ("seat", "move"),
    [
        (RED, "raid b1"),
        (BLUE, "power-villager b1"),
        (YELLOW, "oven-b1 c1"),
        (YELLOW, "villager-a1 c1"),
        (YELLOW, "pen-b2 c2 c1"),
    ],
)
def test_clan_powers_are_played_on_the_table(sit, seat, move, by_dragging):
    player = sit(empowered("Rv Bo Y\n. ^c .", seat))
    player.play(move, by_dragging)


def test_hovering_a_house_outlines_its_family_and_block_and_names_the_leaders(sit, qtbot):
    player = sit(village("Ro R B Bs"))
    player.hover("house-b1")
    assert [mark.role for mark in player.marks("hover")] == [Role.OVERLAY] * 2
    qtbot.waitUntil(lambda: player.table.feedback.bubble.text != "")
    assert player.table.feedback.bubble.text.splitlines()[1:] == [
        "Family of 2 houses (gold outline)",
        "Block A, of 4 houses (white outline)",
        "Ovens: Player 1 leads with 1",
        "Shrines: Player 2 leads with 1",
        "Pens: none",
        "Press D for the rule: Building houses",
    ]


def test_the_wheel_zooms_the_board_alone_and_the_background_pans_it(player):
    cell, piece = player.spot("h6").rect, player.spot("house").rect
    wheel(player, cell.center(), 3)
    zoomed = player.spot("h6").rect
    assert zoomed.width() == pytest.approx(cell.width() * 1.25**3)
    assert zoomed.center().toPoint() == cell.center().toPoint()
    assert player.spot("house").rect == piece

    start = zoomed.center().toPoint()
    player.press(start)
    player.move_to(start + QPoint(-60, 25))
    player.release(start + QPoint(-60, 25))
    assert player.spot("h6").rect.center().toPoint() == start + QPoint(-60, 25)
    player.drag("house", "h6")
    assert player.moves == ["house h6"]

    player.key(Qt.Key.Key_F)
    assert player.spot("h6").rect == cell


def test_input_never_waits_for_an_animation(sit):
    player = sit(village(TWO_BLOCKS), motion=Motion.SLOW)
    player.drag("house", "h6")
    player.drag("house", "h7")
    assert player.moves == ["house h6", "house h7"]


def test_tab_goes_between_groups_and_arrows_within_one(sit):
    player = sit(village(TWO_BLOCKS, to_build="house house oven"))
    player.key(Qt.Key.Key_Tab)
    assert player.table.key_cursor.spot.word == "house"
    player.key(Qt.Key.Key_Right)
    player.key(Qt.Key.Key_Right)
    player.key(Qt.Key.Key_Return)
    assert (player.table.hand.words, player.table.key_cursor.spot.word) == (("oven",), "b2")
    player.key(Qt.Key.Key_Down)
    assert player.table.feedback.bubble.text == "An oven goes on one of your houses."
    player.key(Qt.Key.Key_Up)
    player.key(Qt.Key.Key_Return)
    assert player.moves == ["oven b2"]


def test_a_piece_with_nowhere_to_go_says_why_as_soon_as_it_is_dragged(sit):
    player = sit(village("B"))
    player.carry("oven", "c3")
    assert player.table.feedback.pinned.text.startswith("An oven needs a house of yours")
    player.release(player.point("c3"))
    assert player.table.feedback.pinned.text.startswith("An oven needs a house of yours")


def test_a_piece_that_cannot_be_played_stays_dimmed_once_it_has_faded_in(sit):
    player = sit(village("B"), motion=Motion.NORMAL)
    layer, sprite = player.spot("oven")
    zone = layer.zone
    layer.show(zone._replace(sprites=()))
    effects = layer.show(zone)
    layer.dim([sprite.id])
    for effect in effects:
        effect(1.0)
    assert layer._drawn[sprite.id].item.opacity() < 0.5


def test_a_click_on_a_seat_hands_it_the_marker(sit):
    player = sit(village("R . B . G", stage="pass-marker"))
    player.click("seat-2")
    assert player.moves == ["marker seat-2"]
