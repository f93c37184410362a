"""Positions, saves and settings come back as written, and any altered value is read or refused."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Fault
from hoyuk_desktop.core.engine.positions import read_position, write_position
from hoyuk_desktop.games import BOXES, find_game
from hoyuk_desktop.storage import saves
from hoyuk_desktop.storage import settings as stored
from hoyuk_desktop.storage.disk.files import BadFile
from tests.strategies import altered, matches, names, players

sizes, coordinates = st.integers(1, 99_999), st.integers(-99_999, 99_999)
lineups = st.builds(
    stored.Lineup,
    st.tuples(players, players),
    st.just(BOXES["hoyuk"].read_options(Field({}), 2)),
)
any_settings = st.builds(
    stored.Settings,
    language=st.sampled_from(("", "en", "fr")),
    motion=st.sampled_from(stored.Motion),
    confirm_turns=st.booleans(),
    show_log=st.booleans(),
    show_log_with_side_tray=st.booleans(),
    theme=st.sampled_from(stored.Theme),
    text_size=st.sampled_from(stored.TEXT_SIZES),
    high_contrast=st.booleans(),
    volume=st.integers(0, 100),
    mute=st.booleans(),
    window=st.none() | st.builds(stored.Placement, coordinates, coordinates, sizes, sizes),
    tables=st.dictionaries(st.just("hoyuk"), lineups),
)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("properties") / "file"


@pytest.mark.parametrize("game", BOXES)
@settings(max_examples=15)
@given(data=st.data())
def test_a_position_comes_back_and_an_altered_one_is_stable_or_refused(game, data):
    match = data.draw(matches(game))
    position = json.loads(json.dumps(write_position(match, match.state)))
    assert read_position(Field(position), find_game).state == match.state
    with suppress(Fault):
        match = read_position(Field(data.draw(altered(position))), find_game)
    assert read_position(Field(write_position(match, match.state)), find_game).state == match.state


@pytest.mark.parametrize("game", BOXES)
@settings(max_examples=10)
@given(data=st.data())
def test_a_save_comes_back_and_an_altered_one_is_stable_or_refused(game, path, data):
    match = data.draw(matches(game))
    match.title = data.draw(names)
    saves.save(path, match)
    loaded = saves.load(path).match
    assert (loaded.state, loaded.players, loaded.title) == (match.state, match.players, match.title)
    path.write_text(json.dumps(data.draw(altered(json.loads(path.read_bytes())))))
    with suppress(BadFile):
        loaded = saves.load(path).match
    saves.save(path, loaded)
    assert saves.load(path).match.state == loaded.state


@given(chosen=any_settings, data=st.data())
def test_settings_come_back_and_altered_ones_are_stable_or_refused(path, chosen, data):
    stored.save_settings(path, chosen)
    assert stored.load_settings(path) == chosen
    with suppress(Fault):
        chosen = stored.read_settings(Field(data.draw(altered(read_yaml(path).value))))
    stored.save_settings(path, chosen)
    assert stored.load_settings(path) == chosen
