"""How much of a laptop's window the playing area covers, and how small its icons get."""

import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPolygonF, QRegion

from hoyuk_desktop.core.display.sprites import Art, Role, Sprite
from hoyuk_desktop.ui.shell.navigator import Navigator
from hoyuk_desktop.ui.table.scene.items import shape_of
from hoyuk_desktop.ui.table.scene.scene import TableScene

from .driving import drive, wait
from .figures import Figure
from .processes import figures_at_late_tables

_WIDTH, _HEIGHT = 1366, 768
#: In per cent of the window. Höyük's and Garden Nation's are what their first release had.
_LEAST_SHARE = {"hoyuk": 36.3, "garden-nation": 20.5}
_DEFAULT_SHARE = 28
_LEAST_ICON = 18


def _places(scene: TableScene) -> list[QPolygonF]:
    """The shape of each place of the board, in the window's pixels."""
    layer = scene.board.layer
    places = (sprite for sprite in layer.zone.sprites if sprite.role is Role.PLACE)
    return [layer.root.mapToScene(shape_of(s.rect, s.corners).toFillPolygon()) for s in places]


def _covered(shapes: Sequence[QPolygonF]) -> float:
    region = QRegion()
    for shape in shapes:
        region |= QRegion(shape.toPolygon())
    return sum(rect.width() * rect.height() for rect in region)  # type: ignore[attr-defined]


def _cross(one: QPointF, other: QPointF) -> float:
    return one.x() * other.y() - one.y() * other.x()


def _outlined(shapes: Sequence[QPolygonF]) -> float:
    """The area of their convex hull, by Andrew's monotone chain and the shoelace formula."""
    points = sorted((point for shape in shapes for point in shape.toList()), key=QPointF.toTuple)
    area = 0.0
    for ordered in (points, points[::-1]):
        chain: list[QPointF] = []
        for point in ordered:
            while len(chain) > 1 and _cross(chain[-1] - chain[-2], point - chain[-2]) <= 0:
                chain.pop()
            chain.append(point)
        area += sum(_cross(*edge) for edge in pairwise(chain)) / 2
    return area


def _icons(sprites: Sequence[Sprite], scale: float) -> Iterator[tuple[float, str]]:
    """The longer side and the name of every picture."""
    for sprite in sprites:
        if isinstance(sprite.look, Art) and sprite.opacity and sprite.role is not Role.OVERLAY:
            yield max(sprite.rect[2:]) * scale, sprite.look.name
        yield from _icons(sprite.children, scale)


def _icons_in_sight(scene: TableScene) -> set[tuple[float, str, str]]:
    return {
        (size, name, layer.zone.id)
        for layer in scene.layers
        for size, name in _icons(layer.zone.sprites, layer.root.scale())
    }


def _figures(navigator: Navigator) -> Iterator[Figure]:
    navigator.window.showNormal()
    wait(0.5)
    navigator.window.resize(_WIDTH, _HEIGHT)
    wait(1.5)
    assert navigator.window.size() == QSize(_WIDTH, _HEIGHT)
    assert navigator.table
    assert navigator.session
    table, percent = navigator.table, _WIDTH * _HEIGHT / 100
    if table.market_tab.is_open:
        table.market_tab.switch()
    places, icons = _places(table.scene), _icons_in_sight(table.scene)
    target = _LEAST_SHARE.get(navigator.session.match.game.box.id, _DEFAULT_SHARE)
    detail = f"its places alone {_covered(places) / percent:.1f}"
    yield Figure("playing area", _outlined(places) / percent, "%", target, True, detail)
    table.market_tab.switch()
    icons |= {icon for icon in _icons_in_sight(table.scene) if icon[2] == "market"}
    size, name, zone = min(icons)
    yield Figure("smallest icon", size, "px", _LEAST_ICON, True, f"{name}, in {zone}")


def measure(games: Sequence[str]) -> Iterator[Figure]:
    return figures_at_late_tables(__name__, games)


if __name__ == "__main__":
    drive(_figures, sys.argv[1])
