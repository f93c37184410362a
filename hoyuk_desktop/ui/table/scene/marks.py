"""What the table draws over the sprites: highlights, blame and the focus."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import reduce

from PySide6.QtCore import QRectF

from hoyuk_desktop.core.display.colours import (
    BACKGROUND,
    GOLD,
    ILLEGAL,
    INK,
    LEGAL,
    LEGAL_GLOW,
    LEGAL_HALO,
    POINTER,
    POINTER_HALO,
)
from hoyuk_desktop.core.display.layout_parts import disc
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.display.sprites import LABEL_Z, Art, Plate, Role, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from .layer import MARKS_Z, Spot
from .scene import TableScene

_LARGEST_BADGE = 34
_ARROW, _MOST_ARROWS, _SMALL = 21, 3, 70


def _ring(sprite: Sprite, gap: float, colour: str, halo: str, thickness: float) -> Sprite:
    rect = sprite.rect.grown(gap)
    pen = Plate("", min(9.0, rect.width / 5), colour, thickness=thickness, corners=sprite.corners)
    under = pen._replace(border=halo, thickness=thickness * 2.4)
    return Sprite("", rect, under, (part(Rect(0, 0, *rect[2:]), pen),), z=MARKS_Z)


def glow(sprite: Sprite) -> Iterator[Sprite]:
    """Yields the marks that highlight a legal sprite, and its price badge."""
    rect, is_piece = sprite.rect, sprite.role is Role.PIECE
    over_pieces = max(sprite.z + 0.01, LABEL_Z - 0.5)
    z = over_pieces if is_piece else sprite.z + 0.01
    if sprite.glow:
        yield Sprite("", rect, Art(sprite.glow), z=z)
    elif sprite.corners:
        yield Sprite("", rect.grown(-3), Plate("#58fff6c8", corners=sprite.corners), z=z)
        yield _ring(sprite, -3, "#fffdf0", LEGAL_GLOW, 3.2)._replace(z=z)
    else:
        yield _ring(sprite, 3 if is_piece else 0, LEGAL, LEGAL_HALO, 1.8)._replace(z=over_pieces)
    if sprite.badge:
        across, down = sprite.badge_at
        x, y = rect.x + rect.width * across, rect.y + rect.height * down
        size = min(rect.height * 0.42, _LARGEST_BADGE)
        price = disc(x, y, size, sprite.badge, GOLD, INK)
        yield price._replace(z=MARKS_Z + 1)


def crossed(sprite: Sprite) -> tuple[Sprite, Sprite]:
    rect = sprite.rect
    cross = Rect.around(*rect.centre, min(rect.width, rect.height) * 0.42)
    return (
        Sprite("", rect, Plate("#78e5392d", 8, corners=sprite.corners), z=MARKS_Z),
        Sprite("", cross, Art("app/cross"), z=MARKS_Z),
    )


class Marks:
    """Draws each kind of mark on the scene's layers."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene

    def legal(self, is_legal: Callable[[Spot], bool], faded: Callable[[Spot], bool]) -> None:
        """Highlight the legal spots, and dim the faded ones."""
        for layer in self._scene.layers:
            spots = [Spot(layer, sprite) for sprite in layer.zone.sprites if sprite.word]
            layer.mark("legal", (mark for s in spots if is_legal(s) for mark in glow(s.sprite)))
            layer.dim(spot.sprite.id for spot in spots if faded(spot))

    def in_use(self, legend: Sequence[Note]) -> list[Note]:
        """The entries of a legend whose kind of highlight is on the table."""
        looks = (mark.look for layer in self._scene.layers for mark in layer.marks("legal"))
        lit = {look.name for look in looks if isinstance(look, Art)}
        return [note for note in legend if note.icon in lit]

    def ghost(self, sprites: Sequence[Sprite], kind: str = "ghost") -> None:
        """Show translucent sprites on the board, as a preview of a move."""
        ghosts = (sprite._replace(opacity=0.78, z=sprite.z + 0.02) for sprite in sprites)
        self._scene.board.layer.mark(kind, ghosts)

    def outline_culprits(self, words: Collection[str], refused: Spot | None = None) -> None:
        """Outline what causes a refusal, and cross out the place that is refused."""
        for layer in self._scene.layers:
            blamed = (
                [sprite for sprite in layer.zone.sprites if sprite.word in words] if words else []
            )
            marks = [_ring(sprite, -1, ILLEGAL, "#e0ffffff", 2.6) for sprite in blamed]
            if refused and refused.layer is layer and refused.sprite.role is Role.PLACE:
                marks += crossed(refused.sprite)
            layer.mark("blame", marks)

    def light(self, kind: str, names: Collection[str]) -> QRectF:
        """Light the sprites with these ids or words, and give the area that they cover."""
        area = QRectF()
        for layer in self._scene.layers:
            lit = (
                [s for s in layer.zone.sprites if s.id in names or s.word in names] if names else []
            )
            layer.mark(kind, map(outlined, lit))
            area = reduce(QRectF.united, layer.marked_areas(kind), area)
        return area

    def point(self, names: Collection[str]) -> None:
        """Outline what a lesson or a hint means, with an arrow if it is easily missed."""
        for layer in self._scene.layers:
            unit = self._scene.ui_style.scale / layer.root.scale()
            meant = (
                (s for s in layer.zone.sprites if s.id in names or s.word in names) if names else ()
            )
            marks: list[Sprite] = []
            for sprite in {each.word or each.id: each for each in meant}.values():
                ring = _ring(sprite, 3 * unit, POINTER, POINTER_HALO, 2.6 * unit)
                marks.append(sprite if sprite.role is Role.OVERLAY else ring)
                is_small = max(sprite.rect[2:]) < _SMALL * unit and sprite.role is not Role.OVERLAY
                if is_small and len(names) <= _MOST_ARROWS:
                    x, y, width, _ = sprite.rect
                    corner = Rect.around(x + width + 2 * unit, y, _ARROW * unit)
                    marks.append(Sprite("", corner, Art("app/pointer", 45), z=MARKS_Z + 2))
            layer.mark("pointed", marks)

    def focus(self, spot: Spot | None) -> None:
        for layer in self._scene.layers:
            mine = spot is not None and spot.layer is layer
            layer.mark("focus", [focused(spot.sprite)] if spot and mine else [])


def focused(sprite: Sprite, unit: float = 1) -> Sprite:
    return _ring(sprite, 4 * unit, POINTER, BACKGROUND, 3 * unit)


def outlined(sprite: Sprite) -> Sprite:
    if sprite.role is Role.OVERLAY:
        return sprite
    return _ring(sprite, -1, "#ffd23c", "#b02a1c08", 2.8)
