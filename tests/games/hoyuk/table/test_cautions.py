"""Warnings before a plainly wasteful move."""

import pytest

from hoyuk_desktop.games.hoyuk.rules.scoring import outlook
from tests.games.hoyuk.diagram import BLUE, RED, inspected, struck, village, window
from tests.games.hoyuk.sentences import GAME, say, view_of
from tests.games.trials import played


def caution(match, move):
    assert move in match.legal_moves()
    message = GAME.presenter.caution(view_of(match), move)
    return say(message) if message else None


def last_call(cards, drawing="R . R . R", **keys):
    return window(drawing, cards, stage="cards-before-round-end", last_round=True, **keys)


class TestCautions:
    def test_a_set_left_unplayed_at_the_end(self):
        told = caution(last_call("pen pen wild oven"), "pass")
        assert "3 of your cards make a set worth 5 points" in told
        assert told.endswith("they are worth only 3.")
        assert caution(last_call("pen oven"), "pass") is None
        assert caution(last_call("pen pen", "R"), "pass") is None
        assert caution(window("R . R", "pen pen"), "pass") is None

    def test_passing_for_everyone_names_each_clan_that_would_lose_a_set(self):
        def warnings(**keys):
            match = village("R . R . B . B", stage="cards-before-round-end", **keys)
            view = view_of(match)
            text = GAME.presenter.poll_text(view, GAME.rules.decision(view).poll)
            return [(seat, say(why)) for seat, why in text.warnings]

        hands = {RED: "pen oven", BLUE: "pen wild"}
        assert warnings(hands=hands, last_round=True) == [
            (BLUE, "Blue holds a set worth 3 points, and this is the last chance to score it.")
        ]
        assert warnings(hands=hands) == []

    def test_passing_gives_something_up_and_so_does_ending_a_turn_with_a_last_set_in_hand(self):
        def gives_up(match):
            (button,) = GAME.presenter.layout(view_of(match), ()).buttons
            return button.gives_up

        assert gives_up(window("R . R", "pen"))
        assert not gives_up(last_call("pen", set="pen"))
        assert not gives_up(played(last_call("oven pen"), "card-oven set", "score"))
        assert gives_up(played(last_call("oven pen pen"), "card-oven set", "score"))

    def test_a_last_set_that_could_be_longer(self):
        assert caution(last_call("pen", set="pen pen"), "score").endswith(
            "score 5 points instead of 3. Kept in hand, it is worth only 1."
        )
        assert caution(last_call("oven", set="pen pen"), "score") is None
        assert caution(last_call("pen", "R . R", set="pen pen"), "score") is None

    def test_a_piece_built_after_the_last_inspection(self):
        assert "The card is worth 1 point if" in caution(last_call("wild"), "card-wild a1 oven")
        assert caution(last_call("wild"), "card-wild a2 house") is None
        assert caution(last_call("pen", mode="advanced"), "card-pen a2 a1") is None

    def test_a_storey_that_costs_a_lead_and_wins_none(self):
        assert caution(village("Ro B"), "house a1") == (
            "This storey clears the roof, and you would no longer lead here in ovens (none left). "
            "At an inspection, this block would give you 0 cards instead of 1."
        )
        assert caution(village("Ro Ro B"), "house a1") is None
        assert caution(village("> Ro B <"), "house b1") is None

    def test_a_storey_is_told_with_the_cards_that_an_inspection_gives(self):
        told = caution(village("Ro Ro Rs Bo"), "house a1")
        assert "ovens (1 against 1)" in told
        assert "give you 1 card instead of 2" in told
        drawings = ("R2 Ro Rs Bo", "Ro Ro Rs Bo")
        assert [len(inspected(each).position()["hands"][RED]) for each in drawings] == [1, 2]

    @pytest.mark.parametrize(
        ("drawing", "standing"),
        [("R . R Ro Bo", "2 against 1"), ("R . R2 Bo", "1 against 1, and ahead on storeys")],
    )
    def test_a_piece_in_a_lone_block_is_told_with_the_lead_that_it_misses(self, drawing, standing):
        assert caution(village(drawing, ties="storeys"), "oven a1").endswith(
            f"In block B, this piece could take the lead in ovens ({standing}), "
            "which is worth 1 card at each inspection."
        )

    @pytest.mark.parametrize(("move", "aspect"), [("oven d1", "ovens"), ("pen e1 d1", "pens")])
    def test_a_piece_in_a_lone_block_when_it_could_lead_elsewhere(self, move, aspect):
        assert f"take the lead in {aspect} (1 against 0)" in caution(village("R B . R"), move)
        assert caution(village("R B . R", decks={aspect: ""}), move) is None
        assert caution(village("R Bo . R \n . ^"), move) is None

    def test_a_loss_that_splits_a_family(self):
        match = struck("R R R R R", "tornado-1")
        assert caution(match, "house-c1") == (
            "Without this house, your families would score 0 points at the final count. "
            "Give up another house of this block, and they can score 4."
        )
        assert caution(match, "house-e1") is None
        assert outlook(played(match, "house-c1")._match.state)[RED] == 0

    def test_a_card_spent_on_the_last_house_from_far_behind(self):
        def behind(points, lost=23):
            keys = {"stage": "cards-before-inspection", "lost_tiles": [lost, 0]}
            return window("R . . B", "house", points=[0, points], **keys)

        move = "card-house a2"
        assert "Blue is 9 points ahead" in caution(behind(10), move)
        assert outlook(played(behind(10), move)._match.state) == [2, 11]
        assert caution(behind(3), move) is None
        assert caution(behind(10, lost=20), move) is None

    def test_a_last_card_spent_on_a_house_that_scores_nothing(self):
        match = last_call("house", "R B B B")
        assert "Your score would fall from 1 to 0" in caution(match, "card-house a2")
        assert played(match, "card-house a2").scores()[RED] == 0
        assert caution(last_call("house", "R . B"), "card-house a2") is None
