"""What the player is asked to do."""

import pytest

from hoyuk_desktop.learn.reference import load_reference
from tests.games.first_sparks.tundra import (
    TABLE,
    spreading,
)


@pytest.mark.parametrize("is_last", [False, True])
def test_food_is_to_be_kept_for_a_card_only_if_another_round_follows(is_last):
    view = TABLE.view_of(spreading("i9se", last_round=is_last))
    tips = load_reference("first-sparks").tips_on(TABLE.game.presenter.prompt(view, ()).message)
    assert [tip.id for tip in tips] == ([] if is_last else ["first-sparks/spreading"])
    assert ("last-spread" in repr(TABLE.game.presenter.layout(view, ()).tray)) == is_last
