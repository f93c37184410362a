"""What the table says after a move: the lines of the log, and the stories told over the board."""

import pytest

from tests.games.hoyuk.diagram import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    after_pass,
    components,
    empowered,
    ended,
    inspected,
    struck,
    village,
    window,
)
from tests.games.hoyuk.sentences import GAME, log, reports, say, stories, view_of
from tests.games.trials import played

TINY_BOARD = components(grid={"columns": 4, "rows": 4})


class TestConstruction:
    @pytest.mark.parametrize(
        ("move", "line"),
        [
            ("house f1", "Red founds block B."),
            ("house b2", "Red builds a house in block A."),
            ("house c1", "Red builds on a ruin in block A."),
            ("house b1", "Red adds a storey in block A."),
            ("oven b1", "Red builds an oven in block A."),
            ("shrine b1", "Red raises a shrine in block A."),
            ("pen b2 b1", "Red fences a pen in block A."),
            ("cattle a1", "Red pens cattle in block A."),
            ("villager b1", "Red houses a villager in block A."),
            ("shaman b1", "Red calls the shaman to block A."),
        ],
    )
    def test_each_way_of_building_has_its_line_and_marks_its_cell(self, move, line):
        piece, cell, *_ = move.split()
        match = played(village("> R x", mode="advanced", to_build=f"house {piece}"), move)
        assert log(match) == [line]
        assert [(report.places, report.marks) for report in reports(match)] == [((cell,), RED)]

    def test_the_last_house_and_what_then_lapses_are_told(self):
        match = village("R", mode="advanced", to_build="house house cattle", lost_tiles=[23, 0])
        assert log(played(match, "house b1"))[1:] == [
            "Red has no house left: the game ends with this round.",
            "Red cannot build a house: none is left.",
            "Red cannot build a head of cattle: no place is allowed.",
        ]

    def test_a_declined_storey_is_told(self):
        match = village(
            "Ro B x \n B B x \n x x x \n x x x", components=TINY_BOARD, to_build="house"
        )
        assert log(played(match, "pass")) == ["Red declines to add a storey."]

    def test_a_full_village_is_told(self):
        match = village(
            "R . B B \n" * 3 + "R . B",
            components=TINY_BOARD,
            stage="construction-2",
            to_act=BLUE,
            to_build="house",
        )
        line = "There is no room for another house: the game ends with this round."
        assert log(played(match, "house d4"))[1] == line

    def test_the_second_deal_is_told(self):
        match = played(village(to_act=BLUE, to_build="house"), "house a1")
        assert log(match)[1:] == ["The second construction boards are dealt."]


class TestCards:
    def test_a_card_that_builds_is_told_before_its_piece(self):
        match = played(window("R . R", "wild wild"), "card-wild a1 oven")
        assert log(match) == ["Red plays a Wild card.", "Red builds an oven in block A."]

    def test_a_set_is_told_once_it_is_scored(self):
        match = played(window("R . R . R . R", "oven " * 4), "card-oven set")
        assert log(match) == []
        assert log(played(match, "score")) == ["Red scores 1 with one card."]
        played(match, "card-oven set", "card-oven set", "score")
        assert log(match) == ["Red scores 3 with a set of 2 cards."]

    def test_a_pass_is_told_and_so_are_those_who_are_not_asked(self):
        match = played(window("R B G Y", "oven", hands={YELLOW: "pen"}), "pass")
        assert log(match) == ["Red plays no card.", "Blue and Green cannot play a card."]

    def test_stopping_after_a_card_is_no_pass(self):
        match = window("R B . R", "oven oven", hands={BLUE: "pen"})
        assert log(played(match, "card-oven a1", "pass")) == []


class TestPowers:
    def test_a_power_is_announced_only_if_it_can_be_used(self):
        assert log(empowered("R B", RED))[1] == "Red may use the clan’s power."
        assert log(empowered("R . B", RED))[1] == "Red has no way to use the clan’s power."

    def test_a_raid_names_its_victim(self):
        assert log(played(empowered("R B*", RED), "raid b1"))[:2] == [
            "Red takes a house from Blue in block A.",
            "The shaman leaves the village.",
        ]

    def test_a_theft_names_its_victim(self):
        match = played(empowered("Bs Bo Y Y", YELLOW), "shrine-a1 c1")
        assert log(match) == [
            "Yellow takes a shrine from Blue in block A.",
            "Yellow raises a shrine in block A.",
        ]


class TestCatastrophes:
    @pytest.mark.parametrize(
        ("card", "title", "target", "effect"),
        [
            ("bad-season-1", "Bad season", "fewest shrines", "a house"),
            ("drought-2", "Drought", "most houses", "half of its cattle"),
            ("earthquake-1", "Earthquake", "fewest houses", "half of its houses"),
            ("epidemic-1", "Epidemic", "most houses", "half of its villagers"),
            ("fire-1", "Fire", "most ovens", "half of its houses"),
            ("looters-2", "Looters", "fewest houses", "half of its shrines"),
            ("sacrifice-1", "Sacrifice", "most pens", "a house"),
            ("tornado-2", "Tornado", "fewest two-storey houses", "a house"),
            ("volcano-2", "Volcano", "most houses", "half of its pens"),
            ("wolves-2", "Wolves", "fewest houses", "half of its ovens"),
        ],
    )
    def test_a_card_reads_as_it_acts(self, card, title, target, effect):
        assert stories(struck("R", card))[title][:2] == [
            f"Strikes the block with the {target}.",
            f"Each clan there loses {effect}.",
        ]

    def test_the_story_adds_up_what_each_clan_owes_and_the_places_are_the_blocks(self):
        match = struck("R R R R . R R B B . G", "earthquake-2")
        assert stories(match)["Earthquake"][2:] == [
            "Blocks A and B are tied, and each is struck.",
            "Red loses 3 houses.",
            "Blue loses a house.",
        ]
        (places,) = (report.places for report in reports(match) if report.info_card)
        assert places == tuple(f"{column}1" for column in "abcdfghi")

    def test_each_loss_is_logged_whether_chosen_or_not(self):
        match = struck("Ro Ro Bo", "wolves-1")
        assert log(match)[-1] == "Blue loses an oven in block A."
        assert log(played(match, "oven-a1"))[0] == "Red loses an oven in block A."

    @pytest.mark.parametrize(
        ("drawing", "card", "title", "ending"),
        [
            ("R", "wolves-1", "Wolves", ["Nobody loses anything."]),
            ("R*", "fire-1", "Fire", ["The shaman saves block A.", "Nobody loses anything."]),
            ("R", "locusts-1", "Locusts", ["It gives no card this round.", "Block A is struck."]),
            ("R*", "flood-1", "Flood", ["The shaman goes back to the supply."]),
            ("R", "flood-1", "Flood", ["He is not in the village, so nothing happens."]),
        ],
    )
    def test_a_card_that_destroys_nothing_says_why(self, drawing, card, title, ending):
        assert stories(struck(drawing, card))[title][-len(ending) :] == ending


class TestInspection:
    def test_each_card_won_and_each_deck_that_closes_has_a_line(self):
        match = inspected("Ro Bs", decks={"ovens": "pen wild", "shrines": "house"})
        assert [line for line in log(match) if "play" not in line] == [
            "Red leads in ovens in block A, and draws a Pen card.",
            "Blue leads in shrines in block A, and draws a House card.",
            "The deck for shrines runs out, and closes.",
        ]

    def test_a_card_won_on_storeys_says_so(self):
        assert "Ovens, block A: storeys break the tie for Blue." in log(inspected("Ro B2o"))

    def test_the_final_count_says_how_each_tie_came_out(self):
        assert [line for line in log(ended("R B2 . R B . R R B")) if "tie" in line] == [
            "Largest families, block A: storeys break the tie for Blue.",
            "Largest families, block B: a tie that storeys do not break.",
        ]

    def test_a_deck_that_may_be_refilled_does_not_close(self):
        match = inspected("Ro B", decks={"ovens": "pen"}, empty_deck="refilled")
        assert not [line for line in log(match) if "closes" in line]

    def test_the_summary_counts_the_cards_of_all_blocks(self):
        match = played(inspected("Ro Bs . R Bo G"), "block-a1")
        assert log(match)[0] == "Red chooses to inspect block A."
        assert stories(match)["After the inspection"] == [
            "Red wins 1 card.",
            "Blue wins 2 cards.",
            "Green wins no card.",
        ]

    def test_the_choice_of_a_block_that_gives_no_card_has_its_line(self):
        match = played(inspected("Ro B . R Bo . R"), "block-g1")
        assert log(match) == ["Red chooses block C, which gives no card."]

    def test_an_inspection_without_a_card_says_what_it_takes(self):
        match = inspected("Ro . B")
        assert "No card is won this round." in log(match)
        assert "To win one, have the most" in str(stories(match))


class TestTheEndOfARound:
    def test_returned_cards_name_their_deck(self):
        match = played(village(stage="return-cards", spent={RED: "oven wild"}), "spent deck-pens")
        assert log(match) == ["Red returns 2 cards (Deck for pens)."]

    def test_cards_with_no_deck_to_go_to_leave_the_game(self):
        decks = {"ovens": "", "shrines": "", "pens": ""}
        match = after_pass("", "cards-before-round-end", spent={BLUE: "pen"}, decks=decks)
        assert log(match)[-1] == "Every deck is closed: the card that Blue spent leaves the game."

    def test_the_marker_closes_one_round_and_opens_the_next(self):
        match = village("R* G", mode="advanced", stage="pass-marker", shaman_used=True)
        assert log(played(match, "marker seat-2")) == [
            "Red hands the marker to Green.",
            "The shaman leaves the village.",
            "Round 2",
            "Nobody can play a card.",
            "The first construction boards are dealt.",
        ]


class TestTheFinalCount:
    def test_each_source_of_points_is_told_and_listed(self):
        match = ended("Rv Rv B <c . G", mode="advanced", hands={GREEN: "pen pen"}, points=[0, 4, 0])
        lines = log(match)
        assert lines[lines.index("Final count") + 1 :] == [
            "Green scores 2 for cards in hand.",
            "Red scores 2 for families.",
            "Green scores 1 for families.",
            "Blue scores 1 for cattle.",
            "Red scores 2 for villagers.",
        ]
        assert {
            say(source.label): source.points for source in GAME.rules.scores(view_of(match))
        } == {
            "Sets of cards": (0, 4, 0),
            "Cards in hand": (0, 0, 2),
            "Largest families": (2, 0, 1),
            "Most cattle": (0, 1, 0),
            "Most villagers": (2, 0, 0),
        }

    def test_the_rule_told_follows_the_house_rule(self):
        told = stories(ended("R", mode="advanced", majority="block"))
        assert told["Largest families"][0].endswith("1 point a house.")
        assert told["Most cattle"] == [
            "In each block, the clan that has the most scores 1 point.",
            "A tie that storeys do not break scores nothing.",
            "Nobody scores.",
        ]

    @pytest.mark.parametrize(
        ("drawing", "sentence"),
        [
            ("R2 R . B", None),
            ("R2 . B", "Tied on points, and ahead with 1 two-storey house."),
            ("R2 . B2", "Tied on points, and on two-storey houses too."),
        ],
    )
    def test_a_tie_on_points_is_explained(self, drawing, sentence):
        message = GAME.rules.tie_break(view_of(ended(drawing)))
        assert (message and say(message)) == sentence
