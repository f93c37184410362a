"""The example's own rules, and the guide that is written round it."""

import re
from pathlib import Path

import pytest

import hoyuk_desktop as hd
from tests.games.trials import fault, refusal

pytestmark = pytest.mark.usefixtures("example_game")

GUIDE = Path(__file__).parents[3] / "docs" / "dev" / "adding-a-game.md"
TWO = {"game": "figs", "players": 2}


def test_a_basket_takes_no_fourth_fig():
    match = hd.match_from_position(TWO | {"baskets": [[1, 2, 3], [], [], []]})
    assert refusal(match, "fig basket-1") == "basket-is-full basket-1"
    assert refusal(match, "fig basket-2") is None


def test_each_seat_scores_its_own_basket_once_all_are_full():
    baskets = [[1, 1, 1], [2, 2, 2], [3, 3, 3], [1, 4]]
    keys = {"baskets": baskets, "bag": [5], "owned": ["basket-3", "basket-4"]}
    match = hd.match_from_position(TWO | keys)
    assert match.scores() == [0, 0]
    match.play("fig basket-4")
    assert (match.scores(), match.winners()) == ([9, 10], [1])


def test_a_seat_knows_only_its_own_basket_and_the_fig_to_place():
    view = hd.match_from_position(TWO | {"bag": [5, 4]}).view(1)
    assert (view["owned"], view["bag"][:2]) == ([None, "basket-2"], [5, None])


def test_a_position_cannot_have_more_figs_than_the_box():
    assert "at bag[1], there are more of these" in fault(TWO | {"bag": [5, 5]})


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_the_computer_keeps_the_best_fig_for_itself(level):
    match = hd.match_from_position(TWO | {"bag": [5], "owned": ["basket-3", "basket-1"]})
    assert hd.suggest(match, level, seed=0, steps=300) == "fig basket-3"


def test_each_snippet_of_the_guide_is_in_the_file_last_linked_before_it():
    parts = re.split(r"```python\n(.*?)```", GUIDE.read_text("utf-8"), flags=re.DOTALL)
    assert len(parts) > 1
    for text, snippet in zip(parts[::2], parts[1::2], strict=False):
        file = re.findall(r"\]\((\S+\.py)\)", text)[-1]
        assert snippet in (GUIDE.parent / file).read_text("utf-8"), file
