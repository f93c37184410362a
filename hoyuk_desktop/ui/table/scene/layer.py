"""One zone on the scene: its sprites, compared with the last by id, and the marks over them."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from hoyuk_desktop.core.display.sprites import Role, Sprite, Zone
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.text import Translator
from hoyuk_desktop.ui.kit import palette

from .items import covered_area, destroy, disable_caching, group, make_item
from .motion import Effect, appear, slide, vanish

_DIMMED = 0.42
_LENS = "lens"
#: Above every sprite of a game.
MARKS_Z = 10_000


class _Drawn(NamedTuple):
    sprite: Sprite
    item: QGraphicsItem


def _looks_same(one: Sprite, other: Sprite) -> bool:
    return (one.look, one.children, one.rect[2:]) == (other.look, other.children, other.rect[2:])


class Layer:
    """The graphics items of one zone, updated by comparing sprite ids."""

    def __init__(self, parent: QGraphicsItem, tr: Translator, is_printed: bool = False) -> None:
        self.root = group(parent)
        self.zone = Zone("", 0, 0, ())
        self._tr = tr
        self.colours = palette.current().printed if is_printed else palette.current()
        self._density = 1.0
        self._is_stretched = False
        self._drawn: dict[str, _Drawn] = {}
        self._marks: dict[str, list[_Drawn]] = {}
        self._dimmed: set[str] = set()
        self._annotation_opacity = 1.0
        self._areas: list[QRectF] | None = None
        self._targets: list[tuple[float, float, float, Sprite]] | None = None

    def place(self, corner: QPointF, scale: float) -> None:
        """Move and scale at once, stretching the pixels until `sharpen`."""
        if scale != self.root.scale() and not self._is_stretched:
            self._is_stretched = True
            disable_caching(self.root)
        self.root.setPos(corner)
        self.root.setScale(scale)
        self._areas = None

    def sharpen(self, pixel_ratio: float) -> None:
        """Render the items again if the scale has changed."""
        density = self.root.scale() * pixel_ratio
        if density == self._density and not self._is_stretched:
            return
        self._density, self._is_stretched = density, False
        for sprite_id, (sprite, item) in self._drawn.items():
            destroy(item)
            self._drawn[sprite_id] = self._draw(sprite)
        for kind, marks in self._marks.items():
            for mark in marks:
                destroy(mark.item)
            self._marks[kind] = [self._draw(mark.sprite) for mark in marks]
        dimmed, self._dimmed = self._dimmed, set()
        self.dim(dimmed)
        self._apply_annotation_opacity()

    def show(self, zone: Zone, arrivals: Collection[Rect] = ()) -> list[Effect]:
        """Draw a zone, and give the effects that lead from the last one to it."""
        if zone == self.zone:
            return []
        self.dim(())
        self.zone, self._areas, self._targets = zone, None, None
        before, self._drawn = self._drawn, {}
        effects: list[Effect] = []

        def awaited(sprite: Sprite) -> bool:
            return any(place.contains(*sprite.rect.centre) for place in arrivals)

        for sprite in zone.sprites:
            if sprite.role is Role.OVERLAY or not (sprite.look or sprite.children):
                continue
            old = before.pop(sprite.id, None)
            if old and old.sprite is sprite:
                self._drawn[sprite.id] = old
                continue
            if old and _looks_same(old.sprite, sprite):
                self._drawn[sprite.id] = _Drawn(sprite, old.item)
                effects += _moved(old, sprite)
                continue
            self._drawn[sprite.id] = new = self._draw(sprite)
            if old and not awaited(sprite):  # a changed number or label must not flicker
                destroy(old.item)
                continue
            effects.append(appear(new.item, awaited(sprite), partial(self._opacity, sprite)))
            if old:
                effects.append(vanish(old.item, late=True))
        return effects + [vanish(item, awaited(sprite)) for sprite, item in before.values()]

    def mark(self, kind: str, sprites: Iterable[Sprite]) -> None:
        """Replace the marks of one kind, such as highlights. Unchanged ones keep their items."""
        old, wanted = self._marks.get(kind, []), list(sprites)
        if wanted != [mark.sprite for mark in old]:
            kept = {mark.sprite: mark for mark in old}
            new = [kept.pop(s) if s in kept else self._draw(s) for s in dict.fromkeys(wanted)]
            self._marks[kind] = new
            for mark in kept.values():
                destroy(mark.item)

    def annotate(self, sprites: Iterable[Sprite]) -> None:
        """Replace a lens's sprites."""
        self.mark(_LENS, sprites)
        self._apply_annotation_opacity()

    def fade_annotations(self, opacity: float) -> None:
        if opacity != self._annotation_opacity:
            self._annotation_opacity = opacity
            self._apply_annotation_opacity()

    def _apply_annotation_opacity(self) -> None:
        for sprite, item in self._marks.get(_LENS, []):
            item.setOpacity(sprite.opacity * self._annotation_opacity)

    def fade(self, kind: str, opacity: float) -> None:
        """Set the opacity of the marks of one kind, without drawing them anew."""
        for mark in self._marks.get(kind, []):
            mark.item.setOpacity(opacity)

    def marks(self, kind: str) -> list[Sprite]:
        return [mark.sprite for mark in self._marks.get(kind, [])]

    def marked_areas(self, kind: str) -> list[QRectF]:
        return [covered_area(item) for _, item in self._marks.get(kind, [])]

    def dim(self, sprite_ids: Iterable[str]) -> None:
        before, self._dimmed = self._dimmed, set(sprite_ids)
        for sprite_id in (before ^ self._dimmed) & self._drawn.keys():
            sprite, item = self._drawn[sprite_id]
            item.setOpacity(self._opacity(sprite))

    def _opacity(self, sprite: Sprite) -> float:
        return sprite.opacity * (_DIMMED if sprite.id in self._dimmed else 1)

    def as_shown(self) -> Zone:
        """The zone with its marks, and with what is dimmed or faded as faint as it is now."""
        drawn = (*self._drawn.values(), *(mark for kind in self._marks.values() for mark in kind))
        sprites = (sprite._replace(opacity=item.opacity()) for sprite, item in drawn)
        return self.zone._replace(sprites=tuple(sprites))

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, self.zone.width, self.zone.height)

    def scene_rect(self, rect: Rect) -> QRectF:
        return self.root.mapRectToScene(QRectF(*rect))

    def drawn_areas(self) -> list[QRectF]:
        if self._areas is None:
            self._areas = [self.scene_rect(sprite.rect) for sprite, _ in self._drawn.values()]
        return self._areas

    def sprites_near(self, point: QPointF, reach: float = 0) -> list[Sprite]:
        """Those under a point of the scene, or within a share of their size; the topmost first."""
        if self._targets is None:
            named = [s for s in reversed(self.zone.sprites) if s.word or s.tip]
            self._targets = [(*s.rect.centre, max(s.rect[2:]), s) for s in named]
            self._targets.sort(key=lambda target: -target[3].z)
        local = self.root.mapFromScene(point)
        x, y = local.x(), local.y()
        return [
            sprite
            for across, down, size, sprite in self._targets
            if -size < x - across < size and -size < y - down < size  # far cheaper than the next
            if sprite.contains(x, y, reach)
        ]

    def _draw(self, sprite: Sprite) -> _Drawn:
        return _Drawn(sprite, make_item(sprite, self.root, self._density, self._tr, self.colours))


def _moved(old: _Drawn, sprite: Sprite) -> list[Effect]:
    if (old.sprite.z, old.sprite.opacity) != (sprite.z, sprite.opacity):
        old.item.setZValue(sprite.z)
        old.item.setOpacity(sprite.opacity)
    if old.sprite.rect == sprite.rect:
        return []
    return [slide(old.item, old.item.pos(), QPointF(sprite.rect.x, sprite.rect.y))]


class Spot(NamedTuple):
    """A sprite, and the layer that it lies on."""

    layer: Layer
    sprite: Sprite

    @property
    def rect(self) -> QRectF:
        return self.layer.scene_rect(self.sprite.rect)

    @property
    def word(self) -> str:
        return self.sprite.word

    @property
    def key(self) -> tuple[str, str]:
        """An identity that stays the same from one layout to the next."""
        return self.layer.zone.id, self.sprite.id
