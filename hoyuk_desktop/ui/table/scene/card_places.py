"""Where a card of text goes on the table, so that it never covers its own subject."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, QSize

from .obstacles import VITAL, Obstacles, least_covering
from .scene import TableScene

_MARGIN, _FOOT = 8, 16
#: Each outweighs all that comes after it.
_SUBJECT, _BUTTONS, _PANELS = 1e6 * VITAL, 1e4 * VITAL, 100 * VITAL
_ANSWERS = 100 * _SUBJECT
_THIRDS = (0, 0.5, 1)
_EIGHTHS = tuple(step / 8 for step in range(9))


def subject_areas(scene: TableScene, names: Collection[str]) -> list[QRectF]:
    """The sprites with these ids or words, and a suggested move's ghosts and arrows."""
    areas = scene.board.layer.marked_areas("suggested")
    for layer in scene.layers:
        areas += layer.marked_areas("pointed") + layer.marked_areas("plans")
        named = (s for s in layer.zone.sprites if s.id in names or s.word in names)
        areas += (layer.scene_rect(sprite.rect) for sprite in (named if names else ()))
    return areas


def card_place(
    scene: TableScene, size: QSize, subject: Sequence[QRectF], obstacles: Obstacles
) -> QRect:
    """Returns a place at the edge of the board; or anywhere, if all those cover the subject."""
    where, px = scene.arrangement, scene.ui_style.px
    margin = px(_MARGIN)
    obstacles = [*obstacles, *((area, _SUBJECT) for area in subject)]
    board = where.board.toRect().adjusted(margin, margin, -margin, -px(_FOOT))
    place = least_covering(_grid(board, size, (1, 0, 0.5), _THIRDS), obstacles)
    is_clear = not any(map(QRectF(place).intersects, (*subject, where.market)))
    if is_clear and where.board.toRect().contains(place):
        return place
    obstacles += (where.buttons, _BUTTONS), (where.seats, _PANELS), (where.tray, VITAL)
    if scene.ui_style.is_small:  # where a card cannot but cover something, it spares the answers
        obstacles += ((area, _ANSWERS) for area in (where.buttons, where.tray, where.market))
    table = scene.sceneRect().toRect().adjusted(margin, margin, 0, -margin)
    return least_covering(_grid(table, size, _EIGHTHS[::-1], _EIGHTHS), obstacles)


def _grid(room: QRect, size: QSize, across: Sequence[float], down: Sequence[float]) -> list[QRect]:
    """Places in a room, at these shares of the spare width and height."""
    spare = room.size() - size
    return [
        QRect(room.topLeft() + QPoint(round(spare.width() * x), round(spare.height() * y)), size)
        for y in down
        for x in across
    ]
