"""What the map, the bag and the objectives show."""

import pytest

from tests.games.hyperborea.realm import BEN, TABLE, land


def layout_of(match):
    return TABLE.game.presenter.layout(TABLE.view_of(match), ())


def sprite_of(zone, name):
    return next(sprite for sprite in zone.sprites if sprite.id == name)


@pytest.mark.parametrize(
    ("keys", "text"),
    [({}, "Reset after 2 more turns"), ({"last_seat": BEN}, "Last round: no draw after the turn")],
)
def test_the_bag_announces_no_reset_beyond_the_end_of_the_game(keys, text):
    layout = layout_of(land({"bag": "red red blue green"}, **keys))
    assert TABLE.say(sprite_of(layout.tray[0], "bag").children[-1].look.text) == text
    assert TABLE.say(sprite_of(layout.panels[0].zone, "panel-0-bag").tip.notes[-1].message) == text


def test_no_more_objectives_are_counted_than_end_the_game():
    ann, ben = {"objectives": ["gems"]}, {"objectives": ["warriors"]}
    layout = layout_of(land(ann, ben, last_seat=BEN, options={"length": "short"}))
    assert TABLE.say(sprite_of(layout.supply, "end-title").look.text) == "Objectives met: 1 of 1"


@pytest.mark.parametrize(("pool", "quiet"), [({}, {"decline"}), ({"step": 1}, {"decline", "end"})])
def test_a_button_says_when_it_gives_something_up(pool, quiet):
    buttons = layout_of(land(pool=pool)).buttons
    assert {button.word for button in buttons if button.gives_up} == quiet
