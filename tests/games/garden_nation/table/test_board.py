"""What can be read on the board, the cards and the panels."""

from itertools import product

import pytest

from hoyuk_desktop.core.display.sprites import Label
from hoyuk_desktop.games.garden_nation.rules.model.garden import AREA_WORDS
from hoyuk_desktop.games.garden_nation.terms import Stage
from tests.games.garden_nation.garden import TABLE, ended, garden

ORANGE, BLUE = "#ee7d22", "#3557c9"


def sprites(view):
    return {sprite.id: sprite for sprite in TABLE.game.presenter.layout(view, ()).board.sprites}


def texts(sprite):
    own = [sprite.look.text] if isinstance(sprite.look, Label) else []
    said = [text if isinstance(text, str) else TABLE.say(text) for text in own]
    return said + [text for child in sprite.children for text in texts(child)]


def overlap(one, other):
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return across > 0 and down > 0


@pytest.mark.parametrize("crane", range(1, 8))
def test_no_piece_covers_a_number_a_price_or_a_leader(crane):
    view = TABLE.view_of(garden("t1e:A4^ t1w:B", crane=crane)).copy()
    view.buildings = (view.buildings[AREA_WORDS.index("t1e")],) * len(AREA_WORDS)
    shown = sprites(view)
    pieces = [s.rect for name, s in shown.items() if name.startswith(("floor-", "roof-", "crane"))]
    read = [s.rect for name, s in shown.items() if name.startswith(("number-", "leader-"))]
    for area in map(shown.get, AREA_WORDS):
        price = area.children[-1].rect
        read.append(price._replace(x=area.rect.x + price.x, y=area.rect.y + price.y).grown(-1))
    assert len(read) == 7 + 7 + 49
    assert not any(overlap(*pair) for pair in product(pieces, read))


def test_a_height_is_a_tag_in_its_owners_colour():
    tag = sprites(TABLE.view_of(garden("t1e:B2")))["height-t1e"]
    assert (texts(tag), tag.look.fill) == (["×2"], BLUE)


@pytest.mark.parametrize(
    ("project", "words"),
    [
        ("infirmary-red", "2+ floors on yellow, next to an empty red area"),
        ("temple", "2+ floors on green, next to 1+ on yellow and 1+ on red"),
        ("prison", "2+ floors on red, in an outer territory"),
    ],
)
def test_a_project_card_says_its_pattern_in_words(project, words):
    assert words in texts(sprites(TABLE.view_of(garden(projects=[project])))[f"project-{project}"])


def test_a_panel_names_its_best_projects_as_far_as_it_has_room():
    claimed = [["forge", "temple", "house", "bunker"], [], [], []]
    view = TABLE.view_of(garden(players=4, claimed=claimed))
    panel = TABLE.game.presenter.layout(view, ()).panels[0]
    cards = [s for s in panel.zone.sprites if s.id.removeprefix("panel-0-project-") in claimed[0]]
    assert list(map(texts, cards)) == [["11", "Temple"], ["5", "Bunker"], ["3"], ["3"]]


def test_control_outlines_each_territory_in_its_leaders_colour():
    view = TABLE.view_of(garden("t1e:A3 t1w:B t2c:B")).copy()
    view.stage = Stage.CONTROL
    shown = sprites(view)
    assert [shown[f"count-t{t}"].children[0].look.border for t in (1, 2)] == [ORANGE, BLUE]
    assert texts(shown["count-lead-t1"]) == ["+2"]


def test_the_final_count_puts_each_missions_points_where_they_are_earned():
    missions = [["belfry", "post-office"], ["control-2-4"]]
    view = ended("t1e:A3 t2c:B t4c:B", missions=missions)._match.state.copy()

    def points(counted):
        view.counted = counted
        return {name: texts(s) for name, s in sprites(view).items() if name.startswith("points-")}

    assert points(0) == {}
    assert points(1) == {"points-t1e": ["7"]}
    assert points(None) == {"points-t1e": ["10"], "points-t2": ["6"], "points-t4": ["6"]}
