"""Plates and lines are drawn once for each look and size, and whole."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmapCache
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from hoyuk_desktop.core.display.colours import PANEL
from hoyuk_desktop.core.display.sprites import LABEL_Z, Lines, Plate, Role, Sprite
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.text import Translator
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.palette import PALETTES
from hoyuk_desktop.ui.kit.shapes import Shape
from hoyuk_desktop.ui.table.scene import items
from hoyuk_desktop.ui.table.scene.marks import glow

DARK, LIGHT = PALETTES[False, False], PALETTES[True, False]
LOOKS = (
    Plate("#ff0000", 6, "#00ff00", "#0000ff", thickness=5),
    Plate("", 0, "#00ff00", dashed=True, thickness=3, corners=((-0.2, 0), (1.1, 0.5), (0, 1))),
    Lines(((-8, 4, 50, 30), (10, -9, 10, 20)), "#ffffff", 3, "#80ff0000"),
)


@pytest.fixture(autouse=True)
def empty_cache(qapp):
    art.reset_cache(1)


def item_of(look, x=0, density=1, colours=DARK):
    sprite = Sprite("", Rect(x, 0, 40, 30), look)
    return items.make_item(sprite, None, density, Translator("en"), colours)


def pixels_of(item):
    scene, image = QGraphicsScene(), QImage(160, 120, QImage.Format.Format_RGB32)
    scene.addItem(item)
    items.disable_caching(item)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scene.render(painter, QRectF(image.rect()), QRectF(-15, -15, 80, 60))
    return bytes(image.constBits())


@pytest.mark.parametrize("look", LOOKS)
def test_a_shared_picture_is_what_its_paths_would_draw(look, monkeypatch):
    shared = pixels_of(item_of(look, density=2))
    monkeypatch.setattr(items, "_MOST_SHARED_PIXELS", 0)
    drawn = pixels_of(item_of(look, density=2))
    assert len(set(drawn)) > 2
    assert max(abs(a - b) for a, b in zip(shared, drawn, strict=True)) <= 8


def test_like_plates_share_their_pixels_within_one_theme():
    plate = Plate(PANEL)
    one, moved, light = item_of(plate), item_of(plate, x=70), item_of(plate, colours=LIGHT)
    assert one.pixmap().cacheKey() == moved.pixmap().cacheKey()
    assert one.pixmap().toImage() != light.pixmap().toImage()


def test_a_much_enlarged_plate_is_not_rendered_ahead():
    item = item_of(Plate(PANEL), density=40)
    assert [type(child) for child in item.childItems()] == [QGraphicsPathItem]


def test_a_new_scale_empties_the_cache_and_sizes_it(launch):
    context = launch().window.context
    small, before = QPixmapCache.cacheLimit(), item_of(Plate(PANEL))
    context.set_shape(Shape.WIDE, 1.5)
    assert QPixmapCache.cacheLimit() == small * 1.5**2
    assert item_of(Plate(PANEL)).pixmap().cacheKey() != before.pixmap().cacheKey()


@pytest.mark.parametrize("art", ["", "hoyuk/glow"])
def test_a_pieces_highlight_lies_over_its_neighbours_and_under_the_figures(art):
    (mark,) = glow(Sprite("a1", Rect(0, 0, 64, 64), word="a1", role=Role.PIECE, glow=art))
    assert LABEL_Z - 1 < mark.z < LABEL_Z
