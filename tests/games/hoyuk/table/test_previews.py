"""What the table says before a move is made: previews, prompts and tooltips."""

import pytest

from hoyuk_desktop.core.display.reports import Tone
from tests.games.hoyuk.diagram import (
    BLUE,
    PURPLE,
    RED,
    YELLOW,
    components,
    empowered,
    inspected,
    struck,
    village,
    window,
)
from tests.games.hoyuk.sentences import GAME, preview, preview_notes, said, say, view_of
from tests.games.trials import played


class TestBuilding:
    @pytest.mark.parametrize(
        ("drawing", "move", "sentence"),
        [
            ("R", "house c1", "Founds a new block, and a new family."),
            ("B", "house b1", "Starts a family of yours in this block."),
            ("x", "house a1", "Starts a family of yours in this block."),
            ("R R2", "house c1", "Your family grows to 3 houses."),
            ("R R \n R .", "house b2", "Your family grows to 4 houses."),
            ("R R x R", "house c1", "Joins 2 of your families into one of 4 houses."),
            ("R", "house a1", "Adds a second storey. Pieces at this house will then break ties."),
        ],
    )
    def test_a_house_tells_what_becomes_of_the_family(self, drawing, move, sentence):
        assert preview(village(drawing), move) == [sentence]

    @pytest.mark.parametrize(
        ("house", "lost"), [("Ro", "an oven"), ("Rsv* <c", "a shrine and a villager")]
    )
    def test_a_storey_warns_of_the_pieces_that_it_costs(self, house, lost):
        _, warning = preview_notes(village(house, mode="advanced"), "house a1")
        assert say(warning.message) == f"Goes back to the supply: {lost}."
        assert warning.tone is Tone.WARNING

    def test_the_last_house_warns_of_the_end(self):
        notes = preview(village("R", lost_tiles=[23, 0]), "house b1")
        assert notes[1:] == ["Your last house: the game ends with this round."]

    def test_the_shaman_promises_to_guard_the_block(self):
        assert preview(village("R", mode="advanced", to_build="shaman"), "shaman a1") == [
            "This block will be saved from the next catastrophe that strikes it."
        ]

    def test_a_card_has_the_preview_of_the_piece_that_it_builds(self):
        match, expected = window("R B", "oven wild"), ["You take the lead in ovens here."]
        assert preview(match, "card-oven a1") == preview(match, "card-wild a1 oven") == expected

    def test_half_a_move_has_the_preview_that_all_its_endings_share(self):
        assert preview(village("R R \n R . \n B"), "pen b2") == ["You take the lead in pens here."]
        assert preview(village("R R \n R ."), "pen") == []


class TestLeads:
    @pytest.mark.parametrize(
        ("drawing", "move", "sentence"),
        [
            ("R B", "pen a2 a1", "You take the lead in pens here."),
            ("R2 Bo", "oven a1", "You take the lead in ovens here."),
            ("R Bo", "oven a1", "Blue no longer leads in ovens here."),
            ("R Ro B", "oven a1", "No lead changes in this block."),
            ("R Bo Bo", "oven a1", "No lead changes in this block."),
            ("R", "oven a1", "A block gives cards only when two clans or more live in it."),
            ("Ro B", "house a1", "You no longer lead in ovens here."),
            ("Ro Bo", "house a1", "Blue takes the lead in ovens here."),
            ("Bo Bs", "house c1", "Blue takes the lead in ovens and shrines here."),
        ],
    )
    def test_a_piece_tells_which_leads_change_hands(self, drawing, move, sentence):
        assert preview(village(drawing), move)[-1] == sentence

    def test_only_the_aspects_of_the_mode_are_told(self):
        assert len(preview(village("R B"), "house a2")) == 1
        assert preview(village("R B", mode="medium"), "house a2")[1:] == [
            "You take the lead in houses here."
        ]


class TestLosses:
    def test_a_falling_house_lists_what_goes_with_it(self):
        match = struck(">c Rov R \n . ^", "earthquake-1")
        assert preview(match, "house-b1") == [
            "This house falls into ruin.",
            "Goes back to the supply: an oven, 2 pens, a head of cattle and a villager.",
        ]

    def test_a_house_that_splits_its_family_says_so(self):
        match = struck("R R R", "earthquake-1")
        assert preview(match, "house-a1") == ["This house falls into ruin."]
        assert preview(match, "house-b1")[1:] == ["You will have 2 families."]

    def test_a_lost_piece_tells_the_lead_that_goes_with_it(self):
        match = struck("Ro R2o Bo Bo", "wolves-1")
        assert preview(match, "oven-b1") == ["Blue takes the lead in ovens here."]


class TestPowers:
    def test_a_raid_tells_both_what_falls_and_what_is_built(self):
        assert preview(empowered("R Bo*", RED), "raid b1")[:3] == [
            "Blue loses a house.",
            "Goes back to the supply: an oven and the shaman.",
            "Your family grows to 2 houses.",
        ]

    def test_a_theft_tells_the_leads_at_both_ends(self):
        assert preview(empowered("Ro B . Y B", YELLOW), "oven-a1 d1") == [
            "Red loses an oven.",
            "You take the lead in ovens here.",
            "Red no longer leads in ovens here.",
        ]

    def test_the_house_of_the_ruples_comes_with_the_shaman(self):
        assert preview(empowered("P", PURPLE), "power-house b1") == [
            "Your family grows to 2 houses.",
            "This block will be saved from the next catastrophe that strikes it.",
        ]


class TestCards:
    def test_a_card_for_the_set_tells_what_the_set_would_score(self):
        match = window("R . R . R", "oven oven oven")
        assert preview(match, "card-oven set") == ["A set of 1 scores 1 point."]
        played(match, "card-oven set", "card-oven set")
        assert preview(match, "card-oven set") == ["A set of 3 scores 5 points."]

    def test_a_block_tells_its_cards_but_not_those_under_them(self):
        match = inspected("Ro Bs . R Bo", decks={"ovens": "pen wild", "shrines": "house"})
        assert preview(match, "block-a1") == [
            "Red leads in ovens in block A, and draws a Pen card.",
            "Blue leads in shrines in block A, and draws a House card.",
        ]

    @pytest.mark.parametrize(
        ("move", "why"),
        [
            ("block-g1", "A block gives cards only when two clans or more live in it."),
            ("block-i1", "Nobody here leads an aspect whose deck still has cards."),
            ("block-l1", "The locusts are here: this block gives no card this round."),
        ],
    )
    def test_a_block_that_gives_no_card_says_why(self, move, why):
        match = inspected("Ro B . R Bo . R . R B . Ro B", swarmed=["l1"])
        assert preview(match, move) == [why, "The next player then chooses a block."]

    def test_a_pass_does_not_give_away_the_catastrophe(self):
        assert preview(window("R", "oven", stage="cards-before-catastrophe"), "pass") == []

    def test_returned_cards_tell_the_size_of_their_deck(self):
        match = village(stage="return-cards", spent={RED: "oven pen"}, decks={"pens": "wild"})
        assert preview(match, "spent deck-pens") == ["This deck will hold 3 cards."]

    def test_the_marker_tells_who_will_begin(self):
        match = village(stage="pass-marker", players=3)
        assert preview(match, "marker seat-2") == ["Green will act first in the next round."]


class TestPrompts:
    @staticmethod
    def prompt(match, *words):
        return GAME.presenter.prompt(view_of(match), words).message.code

    def test_each_word_of_a_pen_has_its_prompt(self):
        match = village("R")
        prompts = [self.prompt(match, *("pen", "b1")[:count]) for count in range(3)]
        assert prompts == ["prompt-build", "prompt-place", "prompt-pen-house"]

    def test_each_word_of_a_wild_card_has_its_prompt(self):
        match = window("R", "wild")
        prompts = [self.prompt(match, *("card-wild", "b1", "pen")[:count]) for count in range(4)]
        assert prompts == ["prompt-cards", "prompt-card", "prompt-wild", "prompt-pen-house"]

    def test_a_storey_that_may_be_declined_says_so(self):
        box = components(grid={"columns": 4, "rows": 4})
        match = village("Ro B x \n B B x \n x x x \n x x x", components=box, to_build="house")
        assert self.prompt(match) == "prompt-build-or-decline"

    def test_a_catastrophe_counts_what_is_still_owed_in_all_blocks(self):
        match = played(struck("R R R R . R R R R", "earthquake-1"), "house-a1")
        assert "3 houses" in say(GAME.presenter.prompt(view_of(match), ()).message)

    def test_a_window_polls_those_who_can_still_play(self):
        match = window("R . B . G . Y", "oven", BLUE, hands={RED: "pen", YELLOW: "pen"})
        poll = GAME.rules.decision(view_of(match)).poll
        assert (poll.seats, poll.idle_move) == ((BLUE, YELLOW), "pass")


class TestHovering:
    @staticmethod
    def sprites(match):
        return {
            sprite.id: sprite for sprite in GAME.presenter.layout(view_of(match), ()).board.sprites
        }

    def test_a_house_tells_its_family_its_block_and_who_leads_there(self):
        tip = self.sprites(village("> Ro R2s Bs Bo x", mode="medium"))["house-c1"].tip
        assert say(tip.title) == "Two-storey house · Red"
        assert said(tip.notes) == [
            "Family of 2 houses (gold outline)",
            "Block A, of 4 houses (white outline)",
            "Ovens: a tie at 1",
            "Shrines: tied at 1, Red leads by storeys",
            "Pens: Red leads with 1",
            "Storeys: Red leads with 1",
            "Houses: tied at 2, Red leads by storeys",
        ]

    def test_a_house_lights_the_outlines_of_its_own_family_and_block(self):
        sprites = self.sprites(village("R R x R . B"))
        a1, b1, d1, f1 = (set(sprites[f"house-{column}1"].lights) for column in "abdf")
        assert (a1 == b1, len(a1), len(a1 & d1), len(a1 & f1)) == (True, 2, 1, 0)


class TestWarnings:
    def test_a_raid_without_a_house_left_warns_of_the_ruin(self):
        warning = "You have no house left: it stays a ruin."
        assert warning in preview(empowered("R B", RED, lost_tiles=[24, 0]), "raid b1")
        assert warning not in preview(empowered("R B", RED), "raid b1")

    def test_the_cattle_of_a_stolen_pen_is_not_given_up_for_lost(self):
        lines = preview(empowered("B <c . Y", YELLOW), "pen-b1 e1 d1")
        assert lines[:2] == ["Blue loses a pen.", "You may take its cattle as your second piece."]
        assert not any("supply" in line for line in lines)

    def test_a_shaman_who_has_served_no_longer_guards(self):
        sprites = GAME.presenter.layout(view_of(struck("R* B", "earthquake-1")), ()).board.sprites
        tip = next(sprite.tip for sprite in sprites if sprite.id == "house-a1")
        assert "The shaman has saved this block, and leaves as the round ends." in said(tip.notes)
