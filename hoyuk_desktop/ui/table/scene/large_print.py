"""The labels of a zone at the text size setting, as far as their rectangles allow."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import floor
from typing import TypeAlias

from PySide6.QtCore import QRectF

from hoyuk_desktop.core.display.sprites import Label, Sprite, Zone
from hoyuk_desktop.ui.kit.lettering import largest
from hoyuk_desktop.ui.kit.style import UiStyle

#: A label without its text, and its rectangle's width and height. Labels of one kind stay alike.
_Kind: TypeAlias = tuple[Label, float, float]
#: Sizes are tried in halves of a pixel.
_STEPS = 2


def enlarged(zone: Zone, style: UiStyle) -> Zone:
    if style.text == 1:
        return zone
    sizes: dict[_Kind, float] = {}
    for label, kind in _labels(zone.sprites):
        text = label.text if isinstance(label.text, str) else style.tr(label.text)
        size = _size(text.upper() if label.capitals else text, kind, style.text)
        sizes[kind] = min(size, sizes.get(kind, size))
    return zone._replace(sprites=_resized(zone.sprites, sizes))


def _kind(label: Label, sprite: Sprite) -> _Kind:
    return label._replace(text="", colour=""), sprite.rect.width, sprite.rect.height


def _labels(sprites: Sequence[Sprite]) -> Iterator[tuple[Label, _Kind]]:
    for sprite in sprites:
        if isinstance(sprite.look, Label):
            yield sprite.look, _kind(sprite.look, sprite)
        yield from _labels(sprite.children)


@lru_cache(maxsize=2000)
def _size(text: str, kind: _Kind, growth: float) -> float:
    label, width, height = kind
    sizes = range(floor(label.size * _STEPS), floor(label.size * growth * _STEPS) + 1)
    room = QRectF(0, 0, width * _STEPS, height * _STEPS)
    return max(label.size, largest(text, room, sizes, label.bold) / _STEPS)


def _resized(sprites: Sequence[Sprite], sizes: dict[_Kind, float]) -> tuple[Sprite, ...]:
    def resized(sprite: Sprite) -> Sprite:
        look = sprite.look
        if isinstance(look, Label):
            look = look._replace(size=sizes[_kind(look, sprite)])
        return sprite._replace(look=look, children=_resized(sprite.children, sizes))

    return tuple(map(resized, sprites))
