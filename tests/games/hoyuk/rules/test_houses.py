import pytest

from tests.games.hoyuk.diagram import BLUE, GREEN, RED, cells, drawn, village
from tests.games.trials import played, refusal


def test_a_house_alone_founds_a_block():
    match = played(village("R . . B"), "house f3")
    assert drawn(match) == {"a1": "R", "d1": "B", "f3": "R"}


def test_a_house_extends_its_family_on_any_side():
    match = village("""
        . . .
        . R .
    """)
    assert [refusal(match, f"house {cell}") for cell in ("b1", "a2", "c2", "b3")] == [None] * 4


def test_a_house_may_not_join_two_blocks():
    assert refusal(village("R . B"), "house b1") == "joins-two-blocks a1 c1"


def test_a_clan_may_not_join_two_blocks_of_its_own():
    assert refusal(village("R . R"), "house b1") == "joins-two-blocks a1 c1"


@pytest.mark.parametrize("drawing", ["R . > B", "R . x B", "R . x"])
def test_a_pen_or_a_ruin_is_part_of_a_block_that_may_not_be_joined(drawing):
    assert refusal(village(drawing), "house b1") == "joins-two-blocks a1 c1"


@pytest.mark.parametrize("drawing", ["R", "B", "x"])
def test_a_new_block_may_not_touch_a_house_or_a_ruin_at_a_corner(drawing):
    assert refusal(village(drawing), "house b2") == "touches-at-corner a1"


def test_a_growing_block_may_not_touch_another_at_a_corner():
    match = village("""
        R R . .
        . . . B
    """)
    assert refusal(match, "house c1") == "touches-at-corner d2"


def test_only_the_corner_of_the_other_block_is_blamed():
    match = village("""
        R R . .
        . R . .
        . . . B
    """)
    assert refusal(match, "house c2") == "touches-at-corner d3"


def test_corners_within_one_block_are_free():
    assert refusal(village("R B"), "house a2") is None


def test_the_corner_of_a_pen_is_free():
    assert refusal(village("B <"), "house c2") is None


def test_the_board_does_not_wrap_round():
    match = village("""
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . B
    """)
    assert [refusal(match, f"house a{row}") for row in range(1, 6)] == [None] * 5


def test_a_newcomer_settles_beside_any_house_of_a_block():
    match = village("B G", to_act=RED)
    assert [refusal(match, f"house {cell}") for cell in ("a2", "b2", "c1")] == [None] * 3


def test_a_resident_builds_beside_a_house_of_its_own():
    match = village("R R B . . R")
    assert refusal(match, "house b2") is None
    assert refusal(match, "house c2") == "away-from-family a1 b1"


def test_a_resident_may_not_start_a_family_beyond_its_own_pen():
    assert refusal(village("R <"), "house c1") == "away-from-family a1"


def test_living_in_one_block_does_not_bind_a_clan_in_another():
    assert refusal(village("R . . B"), "house e1") is None


@pytest.mark.parametrize("drawing", ["B <", "B x"])
def test_a_newcomer_needs_more_than_a_pen_or_a_ruin_to_lean_on(drawing):
    assert refusal(village(drawing), "house c1") == "not-beside-house b1"


def test_a_house_cannot_replace_a_pen():
    assert refusal(village("R <"), "house b1") == "cell-has-pen"


def test_two_houses_linked_only_by_a_pen_are_in_one_block():
    match = village("""
        R < B
        R . B
    """)
    assert refusal(match, "house b2") is None
    assert refusal(match, "house d1") == "away-from-family a1 a2"


class TestRuins:
    def test_any_clan_may_build_on_a_ruin(self):
        assert drawn(played(village("B x"), "house b1")) == cells("B R")

    def test_a_resident_builds_only_on_a_ruin_beside_its_family(self):
        match = village("x R B x")
        assert refusal(match, "house a1") is None
        assert refusal(match, "house d1") == "away-from-family b1"

    def test_a_newcomer_builds_only_on_a_ruin_beside_a_house(self):
        assert refusal(village("B x x"), "house c1") == "not-beside-house b1"

    def test_ruins_keep_a_block_whole(self):
        assert refusal(village("R x x B"), "house e1") == "away-from-family a1"

    def test_a_deserted_block_is_settled_again_on_its_ruins_only(self):
        match = village("x x")
        assert refusal(match, "house c1") == "only-on-ruins a1 b1"
        assert refusal(match, "house a1") is refusal(match, "house b1") is None

    def test_a_block_settled_again_grows_as_any_other(self):
        assert refusal(played(village("x x"), "house b1"), "house c1") is None


class TestSecondStoreys:
    def test_a_house_on_a_house_of_its_clan_is_a_second_storey(self):
        assert drawn(played(village("R"), "house a1")) == cells("R2")

    def test_a_storey_never_goes_on_the_house_of_another_clan(self):
        assert refusal(village("R B"), "house b1") == "storey-on-other-clan"

    def test_there_is_no_third_storey(self):
        assert refusal(village("R2"), "house a1") == "already-two-storeys"

    def test_houses_and_pens_close_a_side_whoever_owns_them(self):
        match = village("""
            . . . .
            . . R .
            . B R <
            . B < .
        """)
        assert refusal(match, "house c3") == "no-open-side c2 b3 d3 c4"

    def test_the_edge_of_the_board_is_an_open_side(self):
        match = village("""
            B R B
            B B B
        """)
        assert refusal(match, "house b1") is None

    def test_a_ruin_is_an_open_side_and_the_storey_stays_once_the_ruin_is_built_on(self):
        match = village(
            """
            . G G
            x B G
            G G G
            """,
            to_act=BLUE,
            to_build="house",
        )
        played(match, "house b2")
        assert match.to_act == GREEN
        assert drawn(played(match, "house a2")) == cells("""
            . G  G
            G B2 G
            G G  G
        """)

    @pytest.mark.parametrize("house", ["Ro", "Rs", "Rv", "Rov", "Rsv"])
    def test_a_storey_sends_back_the_oven_the_shrine_and_the_villager(self, house):
        assert drawn(played(village(house, mode="advanced"), "house a1")) == cells("R2")

    def test_a_storey_leaves_pens_cattle_and_the_shaman_in_place(self):
        assert drawn(played(village("R* <c", mode="advanced"), "house a1")) == cells("R2* <c")

    def test_a_storey_is_not_bound_by_the_corners_of_other_blocks(self):
        match = village("""
            R .
            . B
        """)
        assert refusal(match, "house a1") is None
