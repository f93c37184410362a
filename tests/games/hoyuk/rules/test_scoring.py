"""The two ways of ending, the final count and the winner."""

import pytest

from hoyuk_desktop.core.engine.events import Pause
from tests.games.hoyuk.diagram import BLUE, GREEN, RED, components, drawn, ended, village, window
from tests.games.hoyuk.sentences import GAME
from tests.games.trials import played, refusal

TINY_BOARD = components(grid={"columns": 4, "rows": 4})


def play_on(match):
    """Play to the end of the round, and give the position at each move."""
    number, positions = match.position()["round"], []
    while not match.is_over and (position := match.position())["round"] == number:
        positions.append(position)
        match.play(match.legal_moves()[-1])
    return positions


class TestTheLastHouse:
    @pytest.mark.parametrize("houses", [25, 20, 15])
    @pytest.mark.parametrize("move", ["house b1", "house a1"])
    def test_the_last_tile_of_a_clan_ends_the_game_with_that_round(self, houses, move):
        match = played(village("R", houses=houses, lost_tiles=[houses - 2, 0]), move)
        assert not match.is_over
        play_on(match)
        assert (match.is_over, match.position()["round"]) == (True, 1)

    def test_the_last_tile_but_one_does_not(self):
        match = village(
            "R",
            stage="construction-2",
            first=BLUE,
            to_act=RED,
            to_build="house",
            lost_tiles=[22, 0],
        )
        play_on(played(match, "house b1"))
        assert (match.is_over, match.position()["round"]) == (False, 2)

    def test_its_builder_goes_on_with_other_elements_and_the_others_with_houses(self):
        match = played(village("R", lost_tiles=[23, 0]), "house b1", "oven a1", "house h8")
        assert drawn(match) == {"a1": "Ro", "b1": "R", "h8": "B"}

    def test_the_last_round_keeps_its_catastrophe_inspection_and_last_window(self):
        match = window(
            "Ro B . R . R",
            "house pen",
            lost_tiles=[21, 0],
            catastrophe_pile=["locusts-1"],
            board_pile=[["house", "house", "pen"]] * 3 + [["house"] * 3],
        )
        *_, last = play_on(played(match, "card-house h1"))
        assert (last["stage"], last["catastrophes_seen"]) == (
            "cards-before-round-end",
            ["locusts-1"],
        )
        assert len(last["hands"][RED]) == 2

    def test_no_cards_are_returned_and_the_marker_stays(self):
        position = ended("R", spent={RED: "oven"}).position()
        assert (position["spent"][RED], position["first"]) == (["oven"], RED)

    def test_a_last_house_built_in_the_last_window_ends_the_game_once_that_window_closes(self):
        match = window(
            "R . B",
            "house",
            stage="cards-before-round-end",
            lost_tiles=[23, 0],
            hands={BLUE: "pen"},
        )
        assert played(match, "card-house a2").to_act == BLUE
        assert played(match, "pass").is_over


class TestAFullVillage:
    @staticmethod
    def last_house_of_construction(drawing, **keys):
        keys = {"stage": "construction-2", "to_act": BLUE, "to_build": "house", "round": 2, **keys}
        return village(drawing, components=TINY_BOARD, catastrophe_pile=["earthquake-1"], **keys)

    def test_no_room_after_construction_ends_the_game_whatever_the_catastrophe_frees(self):
        match = self.last_house_of_construction("""
            R R R R
            R R R R
            B B B B
            B B B .
        """)
        play_on(played(match, "house d4"))
        assert match.is_over
        assert list(drawn(match).values()).count("x") == 8

    def test_empty_cells_where_nobody_may_build_are_no_room(self):
        match = self.last_house_of_construction("""
            R . B B
            R . B B
            R . B B
            R . B .
        """)
        assert played(match, "house d4").position()["last_round"]

    @pytest.mark.parametrize("room", [".", "x"])
    def test_one_cell_or_ruin_open_to_one_clan_is_room_enough(self, room):
        match = self.last_house_of_construction(f"""
            {room} R R R
            R R R R
            B B B B
            B B B .
        """)
        play_on(played(match, "house d4"))
        assert not match.is_over

    def test_room_is_not_judged_after_the_first_step(self):
        match = self.last_house_of_construction(
            """
            R R R R
            R R R R
            B B B B
            B B B .
            """,
            stage="construction-1",
        )
        position = played(match, "house d4").position()
        assert (position["stage"], position["last_round"]) == ("construction-2", False)


class TestTheFinalCount:
    def test_it_is_added_to_the_points_scored_in_play_and_only_at_the_end(self):
        match = window(
            "R R . B", "", stage="cards-before-round-end", last_round=True, points=[5, 3]
        )
        assert (match.scores(), match.winners()) == ([5, 3], [])
        assert played(match, "pass").scores() == [7, 4]

    def test_each_card_in_hand_is_worth_one_point_alike_or_not(self):
        assert ended("", hands={RED: "oven " * 5, BLUE: "wild pen"}).scores() == [5, 2]

    def test_spent_cards_are_worth_nothing_more(self):
        assert ended("", spent={RED: "oven oven"}).scores() == [0, 0]

    @pytest.mark.parametrize(
        ("drawing", "scores"),
        [
            pytest.param("R R R B B", [3, 0], id="only the largest family of a block"),
            pytest.param("R R B . B B B R", [2, 3], id="block by block"),
            pytest.param("R R . R", [3, 0], id="a single resident too"),
            pytest.param("R R x R R B B B", [0, 3], id="a family, not a clan"),
            pytest.param("R2 R2 B B B", [0, 3], id="height adds no size"),
            pytest.param("R2o R2s <", [2, 0], id="nor any points"),
            pytest.param("R R2 B B", [2, 0], id="storeys break a tie"),
            pytest.param("R2 x R R B B", [0, 0], id="but only those of the tied families"),
            pytest.param("R R2 B2 B", [0, 0], id="a tie that stands scores nothing"),
            pytest.param("R R B B G", [0, 0, 0], id="not even for the third"),
            pytest.param("R R x R R B", [0, 0], id="nor does a clan tied with itself"),
            pytest.param("R x R", [0, 0], id="even where it lives alone"),
            pytest.param("R R x R R B B", [0, 0], id="or with a rival too"),
            pytest.param("R R2 x R R2 B B", [0, 0], id="or once storeys have dropped that rival"),
            pytest.param("R R2 x R R B", [2, 0], id="storeys break a clan's tie with itself"),
            pytest.param("x x", [0, 0], id="ruins score nothing"),
        ],
    )
    def test_the_largest_family_of_each_block_scores_a_point_a_house(self, drawing, scores):
        assert ended(drawing).scores() == scores

    @pytest.mark.parametrize(
        ("drawing", "by_piece", "by_block"),
        [
            ("Rv Rv Bv B", [2, 0], [1, 0]),
            ("Rv Rv . Rv . Bv", [3, 1], [2, 1]),
            ("Rv x Rv B", [2, 0], [1, 0]),
            ("Rv Rv R2 Bv B2v B", [0, 2], [0, 1]),
            ("R2v B2v", [0, 0], [0, 0]),
            (">c R R B B <c \n . ^c", [2, 0], [1, 0]),
            (">c R <c", [2, 0], [1, 0]),
            (">c R R2 B B2 <c", [0, 1], [0, 1]),
            (">c R B <c", [0, 0], [0, 0]),
            ("> R2 B", [0, 0], [0, 0]),
            (">c R Bv", [1, 1], [1, 1]),
        ],
    )
    def test_the_most_cattle_and_villagers_score_by_piece_or_under_a_house_rule_by_block(
        self, drawing, by_piece, by_block
    ):
        families = ended(drawing.replace("v", "").replace("c", "")).scores()
        for majority, points in (("piece", by_piece), ("block", by_block)):
            scores = ended(drawing, mode="advanced", majority=majority).scores()
            assert [total - rest for total, rest in zip(scores, families, strict=True)] == points

    def test_locusts_and_closed_decks_take_nothing_from_it(self):
        match = ended("Rv Rv B", mode="advanced", swarmed=["a1"], decks={"villagers": ""})
        assert match.scores() == [4, 0]


class TestTheCountAsShown:
    def test_the_scores_go_up_with_each_part(self):
        events = ended("R R . B", points=[3, 0])._match.played[-1].events
        shown = [GAME.rules.totals(event.state) for event in events if isinstance(event, Pause)]
        assert shown[-3:] == [[3, 0], [3, 0], [5, 1]]

    def test_the_outlook_is_the_score_if_the_game_ended_now(self):
        assert GAME.rules.outlook(village("R R . B", points=[3, 0])._match.state) == [5, 1]


class TestTheWinner:
    def test_the_most_points_win_whatever_the_storeys(self):
        assert ended("R2 . B", points=[0, 1]).winners() == [BLUE]

    def test_a_tie_goes_to_the_most_two_storey_houses_in_the_whole_village(self):
        match = ended("R2 R . B2 . B2")
        assert (match.scores(), match.winners()) == ([2, 2], [BLUE])

    def test_a_tie_that_stands_is_shared_by_those_tied_only(self):
        match = ended("R2 . B . G2 . Y2 Y2", points=[4, 4, 4, 0])
        assert (match.scores(), match.winners()) == ([5, 5, 5, 2], [RED, GREEN])

    def test_nothing_can_be_played_after_the_end(self):
        match = ended("R")
        assert (match.to_act, match.legal_moves()) == (None, [])
        assert refusal(match, "pass") == "game-over"
