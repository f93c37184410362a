"""The reasons given with a hint."""

import pytest

from hoyuk_desktop.learn.advice import reasons
from tests.games.first_sparks.tundra import (
    ANN,
    BASKET,
    BEN,
    BIG_FIELD,
    CLEO,
    FIELD,
    FIRE,
    ROD,
    TABLE,
    clan,
    spreading,
    tundra,
)
from tests.games.trials import played

ALONE = {"finished": [BEN, CLEO]}


def hint_reasons(match, *moves):
    seat, before = match.to_act, TABLE.view_of(match)
    after = TABLE.game.rules.view(played(match, *moves)._match.state, seat)
    return TABLE.said(TABLE.game.strategy.hint_reasons(before, after, seat))


class TestHintReasons:
    def test_a_tool_counts_from_the_moment_that_it_is_offered(self):
        assert hint_reasons(tundra(bonus=BASKET), f"card-{BASKET}") == [
            "Basket #7 adds 4 food to your hunt, as the stocks stand.",
            "The bonus crop pays 1 of its price.",
        ]

    def test_a_fourth_tool_adds_only_what_it_brings_beyond_the_weakest(self):
        match = tundra(cards=[[3, BASKET, BIG_FIELD], [2], [1]], market=[FIELD])
        assert hint_reasons(match, f"card-{FIELD}") == [
            "Field #10 brings 2 more food than the tool that it replaces, as the stocks stand."
        ]

    def test_knowledge_says_what_it_does(self):
        assert hint_reasons(tundra(**ALONE), f"card-{FIRE}") == [
            "With Fire, your food no longer spoils."
        ]

    def test_a_hint_names_an_area_once_and_keeps_the_price(self):
        view = TABLE.view_of(spreading(cards=[[ROD], [2], [1]]))
        said = TABLE.said(reasons(TABLE.game, view, ("member i10nw",), ANN))
        assert sum("lake" in line for line in said) == 1
        assert said[0].startswith("Costs")

    def test_an_area_for_an_idle_tool_comes_before_growth(self):
        assert hint_reasons(spreading(cards=[[ROD], [2], [1]]), "member i10nw") == [
            "Reaches a lake, which puts an idle tool to work.",
            "Brings your clan to 2 members.",
        ]

    def test_food_is_said_to_be_kept_only_once_the_clan_has_stopped_spreading(self):
        view = TABLE.view_of(spreading())
        assert TABLE.said(reasons(TABLE.game, view, ("member i10nw", "done"), ANN))[-3:] == [
            "Brings your clan to 2 members.",
            "Then, later in the turn:",
            "Keeps 6 food, enough for a tool now on sale.",
        ]

    def test_a_hint_tells_of_the_bonus_once(self):
        view = TABLE.view_of(tundra(bonus=BASKET))
        said = TABLE.said(reasons(TABLE.game, view, (f"card-{BASKET}",), ANN))
        assert sum("bonus" in line for line in said) == 1

    def test_the_lead_in_the_last_round(self):
        assert hint_reasons(spreading(clan(12)), "member k9sw")[0] == (
            "Makes yours the largest clan, with 13 members, in the last round."
        )

    @pytest.mark.parametrize(
        ("space", "said"), [("k9sw", ["Makes a space next to Ben dearer."]), ("k9se", [])]
    )
    def test_a_neutral_member_in_the_way(self, space, said):
        match = spreading("i9se", "j10nw j10ne", players=2, order=[BEN, ANN])
        assert hint_reasons(match, f"neutral {space}") == said

    def test_nothing_is_said_when_nothing_is_gained(self):
        assert hint_reasons(tundra(), "pass") == hint_reasons(spreading(), "done") == []
