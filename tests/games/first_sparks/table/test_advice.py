"""The warnings before wasteful moves, and the reasons given with a hint."""

import pytest

from hoyuk_desktop.learn.advice import reasons
from hoyuk_desktop.learn.reference import load_reference
from tests.games.first_sparks.tundra import (
    ANN,
    BASKET,
    BEN,
    BIG_FIELD,
    CLEO,
    FIELD,
    FIRE,
    ROD,
    SMALL_BASKET,
    SPEAR,
    TABLE,
    clan,
    spreading,
    tundra,
)
from tests.games.trials import played

ALONE = {"finished": [BEN, CLEO]}


def caution(match, move):
    assert move in match.legal_moves()
    found = TABLE.game.presenter.caution(TABLE.view_of(match), move)
    return found and found.code


def merits(match, *moves):
    seat, before = match.to_act, TABLE.view_of(match)
    after = TABLE.game.rules.view(played(match, *moves)._match.state, seat)
    return TABLE.said(TABLE.game.strategy.hint_reasons(before, after, seat))


class TestCaution:
    @pytest.mark.parametrize(
        ("members", "keys", "code"),
        [("i9se", ALONE, "caution-far"), ("j9nw", ALONE, None), ("i9se", {}, None)],
    )
    def test_a_tool_far_from_its_area_unless_it_may_be_bait(self, members, keys, code):
        match = tundra(members, market=[SPEAR], **keys)
        assert caution(match, f"card-{SPEAR}") == code

    @pytest.mark.parametrize(
        ("card", "keys", "code"),
        [
            (FIELD, ALONE, "caution-bargain"),
            (FIELD, {}, None),
            (BIG_FIELD, ALONE, None),
            (FIELD, ALONE | {"cards": [[3, BASKET, ROD], [2], [1]]}, None),
        ],
    )
    def test_passing_up_a_sure_tool_that_one_hunt_repays(self, card, keys, code):
        assert caution(tundra(market=[card], **keys), "pass") == code

    @pytest.mark.parametrize(
        ("card", "code"), [(FIELD, "caution-drop"), (3, None), (BASKET, None), (SMALL_BASKET, None)]
    )
    def test_discarding_a_tool_that_outdoes_one_kept(self, card, code):
        match = tundra(stage="drop", cards=[[3, BASKET, FIELD, SMALL_BASKET], [2], [1]])
        assert caution(match, f"card-{card}") == code

    @pytest.mark.parametrize(
        ("sizes", "code"), [((12, 13), "caution-last-round"), ((11, 12), None), ((14, 13), None)]
    )
    def test_stopping_short_in_the_last_round(self, sizes, code):
        assert caution(spreading(*map(clan, sizes)), "done") == code

    @pytest.mark.parametrize(
        ("food", "tools", "code"), [(1, [3], "caution-famine"), (1, [BASKET], None), (7, [3], None)]
    )
    def test_a_member_that_cannot_be_fed(self, food, tools, code):
        match = spreading(clan(3), food=[food, 7, 7], cards=[tools, [2], [1]])
        assert caution(match, "member j9nw") == code


class TestMerits:
    def test_a_tool_counts_from_the_moment_that_it_is_offered(self):
        assert merits(tundra(bonus=BASKET), f"card-{BASKET}") == [
            "Basket 7 adds 4 food to your hunt, as the stocks stand.",
            "The bonus crop pays 1 of its price.",
        ]

    def test_a_fourth_tool_adds_only_what_it_brings_beyond_the_weakest(self):
        match = tundra(cards=[[3, BASKET, BIG_FIELD], [2], [1]], market=[FIELD])
        assert merits(match, f"card-{FIELD}") == [
            "Field 10 brings 2 more food than the tool that it replaces, as the stocks stand."
        ]

    def test_knowledge_says_what_it_does(self):
        assert merits(tundra(**ALONE), f"card-{FIRE}") == ["With Fire, your food no longer spoils."]

    def test_a_hint_names_an_area_once_and_keeps_the_price(self):
        view = TABLE.view_of(spreading(cards=[[ROD], [2], [1]]))
        said = TABLE.said(reasons(TABLE.game, view, ("member i10nw",), ANN))
        assert sum("lake" in line for line in said) == 1
        assert said[0].startswith("Costs")

    def test_an_area_for_an_idle_tool_comes_before_growth(self):
        assert merits(spreading(cards=[[ROD], [2], [1]]), "member i10nw") == [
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
        assert merits(spreading(clan(12)), "member k9sw")[0] == (
            "Makes yours the largest clan, with 13 members, in the last round."
        )

    @pytest.mark.parametrize(
        ("space", "said"), [("k9sw", ["Makes a space next to Ben dearer."]), ("k9se", [])]
    )
    def test_a_neutral_member_in_the_way(self, space, said):
        match = spreading("i9se", "j10nw j10ne", players=2, order=[BEN, ANN])
        assert merits(match, f"neutral {space}") == said

    def test_nothing_is_said_when_nothing_is_gained(self):
        assert merits(tundra(), "pass") == merits(spreading(), "done") == []


@pytest.mark.parametrize("is_last", [False, True])
def test_food_is_to_be_kept_for_a_card_only_if_another_round_follows(is_last):
    view = TABLE.view_of(spreading("i9se", last_round=is_last))
    tips = load_reference("first-sparks").tips_on(TABLE.game.presenter.prompt(view, ()).message)
    assert [tip.id for tip in tips] == ([] if is_last else ["first-sparks/spreading"])
    assert ("last-spread" in repr(TABLE.game.presenter.layout(view, ()).tray)) == is_last
