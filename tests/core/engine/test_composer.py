"""The composer makes every legal move, and no other."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hoyuk_desktop.core.engine.composer import Composer
from hoyuk_desktop.games import BOXES
from tests.strategies import matches

pytestmark = pytest.mark.parametrize("game", BOXES)


def composer_and_moves(match):
    view = match.game.rules.view(match.state, match.to_act)
    return Composer(match.game, view), list(match.game.rules.legal_moves(view))


@settings(max_examples=15)
@given(data=st.data())
def test_any_offered_words_end_in_a_legal_move(game, data):
    composer, legal = composer_and_moves(data.draw(matches(game)))
    move = None
    while move is None:
        move = composer.choose(data.draw(st.sampled_from(composer.next_words())))
    assert move in legal
    assert composer.words == ()


@settings(max_examples=15)
@given(data=st.data())
def test_any_legal_move_can_be_made_after_putting_a_piece_back(game, data):
    composer, legal = composer_and_moves(data.draw(matches(game)))
    composer.choose(data.draw(st.sampled_from(composer.next_words())))
    composer.put_back()
    wanted, move = data.draw(st.sampled_from(legal)), None
    while move is None:
        move = composer.choose(wanted.split()[len(composer.words)])
    assert move == wanted
