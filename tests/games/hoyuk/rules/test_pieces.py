"""Pens, ovens, shrines, cattle, villagers and the shaman: where they go, and their supplies."""

import pytest

from tests.games.hoyuk.diagram import BLUE, cells, drawn, village
from tests.games.trials import played, refusal


def building(drawing, piece, **keys):
    return village(drawing, to_build=f"house {piece}", mode="advanced", **keys)


class TestPens:
    def test_a_house_takes_a_pen_on_each_of_its_sides(self):
        match = village(
            """
            . v .
            > R <
            """,
            to_build="pen",
        )
        assert match.legal_moves() == ["pen b3 b2"]
        assert drawn(played(match, "pen b3 b2"))["b3"] == "^"

    def test_the_builder_picks_the_house_that_owns_a_pen(self):
        match = village("""
            R R
            R .
        """)
        assert [m for m in match.legal_moves() if "pen b2" in m] == ["pen b2 b1", "pen b2 a2"]
        assert refusal(match, "pen b2") == "unfinished-move"
        assert played(match, "pen b2 a2").position()["board"]["b2"]["house"] == "a2"

    @pytest.mark.parametrize("house", ["a1", "b1", "c2", "b2"])
    def test_a_pen_belongs_to_a_house_of_the_builder_beside_it(self, house):
        match = village("""
            R B
            R .
        """)
        assert refusal(match, f"pen b2 {house}") == "pen-wrong-house b2"

    @pytest.mark.parametrize("drawing", ["R R", "R B", "R <"])
    def test_a_pen_needs_an_empty_cell(self, drawing):
        assert refusal(village(drawing), "pen b1 a1") == "pen-needs-empty-cell"

    def test_a_pen_never_goes_on_a_ruin(self):
        assert refusal(village("R x"), "pen b1 a1") == "pen-on-ruin"

    @pytest.mark.parametrize("cell", ["d1", "b2", "c2", "h8"])
    def test_a_pen_stands_beside_a_house_of_the_builder(self, cell):
        assert refusal(village("R < B"), f"pen {cell} a1") == "pen-needs-house"

    @pytest.mark.parametrize("drawing", ["R . B", "R . R", "R . x", "R . > B"])
    def test_a_pen_may_not_join_two_blocks(self, drawing):
        assert refusal(village(drawing), "pen b1 a1") == "pen-joins-two-blocks a1 c1"

    def test_a_pen_may_touch_another_block_at_a_corner(self):
        match = village("""
            R . .
            . . B
        """)
        assert refusal(match, "pen b1 a1") is None

    def test_a_new_pen_needs_an_open_side(self):
        match = village("""
            R R R
            R . R
            R < .
        """)
        assert refusal(match, "pen b2 b1") == "pen-shut-in b1 a2 c2 b3"

    def test_a_ruin_is_an_open_side_for_a_pen(self):
        match = village("""
            R R R
            R . R
            R x .
        """)
        assert refusal(match, "pen b2 b1") is None

    def test_the_edge_of_the_board_is_an_open_side_for_a_pen(self):
        match = village("""
            R < .
            R R R
        """)
        assert refusal(match, "house c1") is refusal(match, "pen c1 c2") is None

    @pytest.mark.parametrize("move", ["house b3", "pen b3 a3"])
    def test_nothing_may_close_the_last_open_side_of_a_pen(self, move):
        match = village("""
            B B B
            B ^ B
            R . .
        """)
        assert refusal(match, move) == "encloses-pen b2"

    def test_a_ruin_that_is_the_last_open_side_of_a_pen_cannot_be_built_on(self):
        match = village("""
            R R R
            R ^ R
            R x .
        """)
        assert refusal(match, "house b3") == "encloses-pen b2"

    def test_only_the_pen_that_would_be_shut_in_is_blamed(self):
        match = village("""
            R R R .
            R ^ R .
            R . ^ .
        """)
        assert refusal(match, "house b3") == "encloses-pen b2"

    def test_a_pen_with_two_open_sides_can_spare_one(self):
        match = village("""
            R R R
            R ^ .
            R . .
        """)
        assert refusal(played(match, "house b3"), "house c2") == "encloses-pen b2"


@pytest.mark.parametrize(("piece", "mark"), [("oven", "o"), ("shrine", "s")])
class TestOvensAndShrines:
    @pytest.mark.parametrize("house", ["R", "R2"])
    def test_one_goes_on_a_house_of_either_height(self, piece, mark, house):
        assert drawn(played(village(house), f"{piece} a1")) == cells(house + mark)

    def test_a_pen_a_villager_and_the_shaman_leave_room_for_one(self, piece, mark):
        assert drawn(played(building("Rv* <", piece), f"{piece} a1")) == cells(f"R{mark}v* <")

    def test_a_roof_takes_one_only(self, piece, mark):
        match = village("Ro Rs")
        assert refusal(match, f"{piece} a1") == "house-has-oven"
        assert refusal(match, f"{piece} b1") == "house-has-shrine"


@pytest.mark.parametrize("piece", ["oven", "shrine", "villager", "shaman"])
class TestWhatStandsOnAHouse:
    @pytest.mark.parametrize("cell", ["b1", "c1", "a2"])
    def test_it_goes_on_no_pen_ruin_or_empty_cell(self, piece, cell):
        assert refusal(building("R < x", piece), f"{piece} {cell}") == "needs-house"

    def test_it_goes_on_no_house_of_another_clan(self, piece):
        assert refusal(building("R B", piece), f"{piece} b1") == "not-your-house"


class TestCattle:
    def test_cattle_go_in_a_pen(self):
        assert drawn(played(building("R <", "cattle"), "cattle b1")) == cells("R <c")

    @pytest.mark.parametrize("cell", ["a1", "c1"])
    def test_cattle_go_nowhere_else(self, cell):
        assert refusal(building("R <", "cattle"), f"cattle {cell}") == "needs-pen"

    def test_a_pen_is_of_the_clan_at_its_gate(self):
        assert refusal(building("R > B", "cattle"), "cattle b1") == "not-your-pen"
        assert refusal(building("R > B", "cattle", to_act=BLUE), "cattle b1") is None

    def test_a_pen_holds_one_head(self):
        assert refusal(building("R <c", "cattle"), "cattle b1") == "pen-has-cattle"


class TestVillagers:
    @pytest.mark.parametrize("house", ["R", "R2", "Ro", "R2s"])
    def test_a_villager_shares_a_house_with_an_oven_or_a_shrine(self, house):
        assert drawn(played(building(house, "villager"), "villager a1")) == cells(house + "v")

    def test_a_house_holds_one_villager(self):
        assert refusal(building("Rv", "villager"), "villager a1") == "house-has-villager"


class TestTheShaman:
    def test_he_takes_up_no_room(self):
        assert drawn(played(building("Rov", "shaman"), "shaman a1")) == cells("Rov*")

    def test_he_moves_if_he_is_in_the_village_already(self):
        assert drawn(played(building("R . B*", "shaman"), "shaman a1")) == cells("R* . B")

    def test_he_may_be_called_again_to_the_house_where_he_stands(self):
        assert drawn(played(building("R*", "shaman"), "shaman a1")) == cells("R*")


@pytest.mark.parametrize("piece", ["oven", "shrine", "pen", "cattle", "villager", "shaman"])
def test_a_piece_with_no_place_is_refused_as_soon_as_it_is_picked_up(piece):
    assert refusal(building("B <", piece), piece) == "nowhere-to-build"


@pytest.mark.parametrize("move", ["house set", "house q1", "house a13", "pen seat-1"])
def test_a_piece_goes_on_a_cell(move):
    assert refusal(village("R"), move) == "goes-on-board"


class TestSupplies:
    @staticmethod
    def stocked(piece, count):
        """Red's house and pen, far from two clans that hold this many of a piece."""
        mark = {"oven": "o", "shrine": "s", "villager": "v", "cattle": "c", "pen": ""}[piece]
        if piece in ("pen", "cattle"):
            pens = [arrow + mark for arrow in "v" * 12 + "^" * 12 + "v" * 12 + "^" * 12]
            pens = pens[: count - (piece == "pen")] + ["."] * 48
            rows = [pens[:12], "B" * 12, pens[12:24], ".", pens[24:36], "G" * 12, pens[36:48]]
        else:
            houses = [letter + mark for letter in "B" * 12 + "G" * 12][:count]
            rows = [houses[:12], houses[12:]]
        return "\n".join(["R <", ".", ".", *(" ".join(row) for row in rows)])

    @pytest.mark.parametrize(
        ("move", "supply"),
        [
            ("oven a1", 20),
            ("shrine a1", 20),
            ("pen a2 a1", 40),
            ("cattle b1", 20),
            ("villager a1", 20),
        ],
    )
    def test_the_common_supply_is_limited(self, move, supply):
        piece = move.split()[0]
        assert refusal(building(self.stocked(piece, supply - 1), piece), move) is None
        assert refusal(building(self.stocked(piece, supply), piece), move) == "supply-empty"

    def test_a_piece_that_leaves_the_village_can_be_built_again(self):
        match = building(self.stocked("oven", 19).replace("R", "Ro"), "oven")
        assert refusal(match, "oven a1") == "supply-empty"
        assert drawn(played(match, "house a1", "oven a1"))["a1"] == "R2o"

    @pytest.mark.parametrize("houses", [25, 20, 15])
    def test_storeys_and_lost_tiles_count_against_the_houses_of_a_clan(self, houses):
        match = village("R2 R", houses=houses, lost_tiles=[houses - 4, 0])
        played(match, "house c1")
        assert refusal(match, "house d1") == refusal(match, "house b1") == "no-house-left"
