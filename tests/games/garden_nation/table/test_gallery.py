"""The cards and pieces that the rules reference shows."""

from collections import Counter

from tests.games.garden_nation.garden import TABLE, garden


def test_the_gallery_has_each_different_card_once():
    exhibits = TABLE.game.presenter.gallery(TABLE.view_of(garden()))
    assert Counter(each.group for each in exhibits) == {"projects": 21, "missions": 15, "tokens": 3}
