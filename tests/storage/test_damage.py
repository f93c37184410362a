"""A short run of the damage that `python -m soaks.damage` does at length."""

import pytest

from hoyuk_desktop.games import BOXES
from tests.storage.damage import KINDS, is_refused


@pytest.mark.parametrize("game_id", BOXES)
@pytest.mark.parametrize("kind", KINDS)
def test_damage_gives_a_game_or_a_named_fault(game_id, kind, tmp_path):
    refusals = [is_refused(game_id, kind, seed, tmp_path) for seed in range(6)]
    assert any(refusals)
