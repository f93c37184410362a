"""The reasons given with a hint."""

from hoyuk_desktop.learn.advice import reasons
from tests.games.hoyuk.diagram import RED, village, window
from tests.games.hoyuk.sentences import GAME, said, view_of
from tests.games.trials import played


def hint_reasons(match, *moves):
    before = view_of(match)
    return said(GAME.strategy.hint_reasons(before, view_of(played(match, *moves)), RED))


class TestHintReasons:
    def test_a_lead_comes_before_what_the_house_brings(self):
        assert hint_reasons(village("B"), "house b1", "oven b1") == [
            "Takes the lead in ovens in a shared block.",
            "Gives you a shared block, where cards can be won.",
            "Starts a family, which lets you play a card.",
        ]

    def test_a_tie_ends_a_rival_lead(self):
        assert hint_reasons(village("R Bs"), "shrine a1") == ["Ends a lead of Blue in shrines."]

    def test_a_hint_tells_of_a_lost_lead_once(self):
        notes = reasons(GAME, view_of(village("R Bs")), ("shrine a1",), RED)
        assert said(notes) == ["Ends a lead of Blue in shrines."]

    def test_a_set_scores(self):
        match = window("R . R . R", "oven", set="pen pen")
        assert hint_reasons(match, "score") == ["Scores 3 points."]

    def test_a_larger_family_counts_at_the_end(self):
        assert hint_reasons(village("R B"), "house a2") == [
            "Brings your final score for largest families to 2, as things stand."
        ]

    def test_the_shaman_guards_houses(self):
        match = village("R R B", mode="advanced", to_build="house shaman")
        assert hint_reasons(match, "shaman a1") == [
            "Puts 2 of your houses under the shaman’s guard."
        ]

    def test_nothing_is_said_of_a_move_that_gains_nothing(self):
        assert hint_reasons(village("Ro R B"), "oven b1") == []
