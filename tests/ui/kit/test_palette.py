"""In every palette, text meets WCAG AA, and the focus, the icons and the seats' colours show."""

import re
from functools import cache
from itertools import product

import pytest

from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.display import colours as role
from hoyuk_desktop.core.editing.workbench import Workbench
from hoyuk_desktop.core.engine.scoreboard import scoreboard
from hoyuk_desktop.games import BOXES, load_editor
from hoyuk_desktop.text import Translator
from hoyuk_desktop.ui.kit import art, palette, theme
from hoyuk_desktop.ui.kit.palette import PALETTES, contrast, legible, mixed
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.table.scene.scene import zones_of
from tests.playing import played
from tests.ui.support.legibility import contrasts
from tests.ui.support.tables import fullest

TEXT_CONTRAST, LINE_CONTRAST = 4.5, 3
GROUNDS = (
    *(role.BACKGROUND, role.PANEL, role.WELL, role.POPUP, role.RAISED, role.TIP, role.WINNER),
    *(role.STRIP_TOP, role.STRIP_FOOT, role.COVER_FOOT, role.BUTTON),
)
INKS = (role.TEXT, role.MUTED, role.ACCENT, role.GOOD, role.WARNING, role.LEAD)
HOVERED = (role.HOVERED, role.BUTTON_HOVERED)
STYLE = UiStyle(Translator("en"), 1)


@pytest.fixture(params=PALETTES, ids=["dark", "dark-high", "light", "light-high"])
def colours(request, qapp):
    palette.use(PALETTES[request.param])
    return palette.current()


def weak(pairs, least):
    return {pair: round(contrast(*pair), 2) for pair in pairs if contrast(*pair) < least}


def test_contrast_is_measured_as_wcag_does():
    assert contrast("#ffffff", "#000000") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.005)


def test_every_role_has_a_value(colours):
    roles = {value for value in vars(role).values() if isinstance(value, str) and value[:1] == "@"}
    assert set(colours.values) == roles
    assert all(colours.paint(each).isValid() for each in roles)
    assert not re.findall(r"[ :]@\w+", theme.style_sheet(STYLE))


def test_text_can_be_read_on_every_ground(colours):
    pairs = (
        *product(INKS, GROUNDS),
        *product((role.TEXT, role.ACCENT), HOVERED),
        *product([role.INK], (role.GOLD, role.CHALK)),
    )
    assert weak(pairs, TEXT_CONTRAST) == {}


def test_the_focus_and_the_marks_show(colours):
    pairs = (
        *product([role.POINTER], (*GROUNDS, *HOVERED)),
        *product((role.LEGAL, role.ILLEGAL, role.AMBER), (role.PANEL, role.WELL, role.POPUP)),
    )
    assert weak(pairs, LINE_CONTRAST) == {}


def test_each_sides_colour_shows_on_paper_and_under_its_name(colours):
    sides = [side.colour for box in BOXES.values() for side in box.sides]
    if colours.is_light:
        assert weak(product(map(legible, sides), (role.PANEL, role.WELL)), LINE_CONTRAST) == {}
    headers = (mixed(side, role.PANEL, 0.67) for side in sides)  # the tint where a name begins
    assert weak(product([role.TEXT], headers), TEXT_CONTRAST) == {}


def test_no_icon_keeps_the_dark_themes_cream_alone(qapp):
    cream = PALETTES[False, False].shade(role.TEXT)
    for name in art.names_in("app"):
        svg = shipped("resources", f"{name}.svg").read_text(encoding="utf-8")
        if set(re.findall("#[0-9a-f]{6}", svg)) - {"#000000"} == {cream}:
            dark, light = (art.rendered(name, 16, 16, PALETTES[on, False]) for on in (False, True))
            assert dark[0].toImage() != light[0].toImage(), name


@cache
def samples(game):
    """Two tables, and the face of each kind of component in the rules and in the editor."""
    matches = [played(moves, game, **fullest(BOXES[game]))._match for moves in (3, 90)]
    loaded = matches[0].game
    faces = [card.face for card in loaded.presenter.gallery(matches[0].state)]
    bench = Workbench(loaded, load_editor(game), loaded.components.value, print)
    for section in bench.editor.sections:
        faces += (section.preview(entry).face for entry in section.entries(bench.root)[:3])
    return matches, faces


@pytest.mark.parametrize("game", BOXES)
def test_every_label_round_the_board_can_be_read_in_the_light_theme(qapp, game):
    palette.use(PALETTES[True, False])
    matches, faces = samples(game)
    groups = [[face] for face in faces]
    for match in matches:
        layout = match.game.presenter.layout(match.state, ())
        seats = zones_of(
            STYLE.for_match(match), match, scoreboard(match.game, match.state), layout
        ).panels.seats
        groups += (zone.sprites for zone in (*seats, *layout.zones[len(seats) + 1 :]))
    found = [each for sprites in groups for each in contrasts(sprites)]
    assert len(found) > 100
    assert {(text, round(ratio, 2)) for text, ratio in found if ratio < TEXT_CONTRAST} == set()
