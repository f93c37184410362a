"""The cards and pieces that the rules reference shows."""

import pytest

from tests.games.hoyuk.diagram import village
from tests.games.hoyuk.sentences import GAME, view_of


@pytest.mark.parametrize(("mode", "cards", "catastrophes"), [("basic", 5, 12), ("advanced", 7, 23)])
def test_the_gallery_follows_the_mode_and_shows_alike_cards_once(mode, cards, catastrophes):
    groups = [exhibit.group for exhibit in GAME.presenter.gallery(view_of(village(mode=mode)))]
    assert (groups.count("cards"), groups.count("catastrophes")) == (cards, catastrophes)
