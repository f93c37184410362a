"""Effects as rows of icons, made from the same data as the rules run."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hoyuk_desktop.core.display.colours import MUTED, TEXT
from hoyuk_desktop.core.display.layout_parts import icon
from hoyuk_desktop.core.display.sprites import Label, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ..rules.model.components import Tile
from ..rules.model.effects import Effect, Gain, Gains, Line, Loss, Mode
from ..terms import COLOURS, Trait
from .art import art

_LOSSES = {
    Loss.CUBE: "cube-any",
    Loss.WASTE: "cube-grey",
    Loss.WARRIOR: "warrior",
    Loss.GEM: "gem",
    Loss.REGRESS: "regress",
}
_TRAITS = {
    Trait.CHEAP_ATTACKS: "attack",
    Trait.SURE_FOOTED: "card-pathfinders",
    Trait.RAISES_GHOSTS: "ghost",
    Trait.GREY_AS_ORANGE: "cube-grey",
}


class Glyph(NamedTuple):
    """A short text, then a picture; either may be missing."""

    text: str = ""
    picture: str = ""

    @property
    def width(self) -> float:
        return 0.46 * len(self.text) + bool(self.picture) + 0.06


def gain_art(gain: Gain) -> str:
    return art(f"cube-{gain}" if gain.value in COLOURS else gain)


def loss_art(loss: Loss) -> str:
    return art(_LOSSES[loss])


def tile_art(tile: Tile) -> str:
    """Returns the picture that best sums up a tile."""
    effect = tile.power or (tile.line and tile.line.effect)
    if tile.face.picture:
        return tile.face.picture
    if tile.trait or tile.cards:
        return art(_TRAITS[tile.trait]) if tile.trait else tile.cards[0].face.picture
    gains = effect.options[-1] if effect else ()
    return gain_art(gains[0][0] if gains else Gain.GEM)


def _gains(gains: Gains) -> list[Glyph]:
    return [Glyph(str(count) if count > 1 else "", gain_art(gain)) for gain, count in gains]


def effect_glyphs(effect: Effect) -> tuple[Glyph, ...]:
    glyphs = [Glyph("−", loss_art(effect.price))] if effect.price else []
    for index, gains in enumerate(effect.options):
        glyphs += [Glyph("/")] * bool(index) + _gains(gains)
    if effect.rivals:
        minus = "" if effect.rivals is Loss.REGRESS else "−"
        glyphs += Glyph("", art("adjacent")), Glyph(minus, loss_art(effect.rivals))
    return tuple(glyphs)


def line_glyphs(line: Line) -> tuple[Glyph, ...]:
    glyphs = effect_glyphs(line.effect)
    if line.mode is Mode.GAIN:
        return glyphs
    if not line.trigger:
        return Glyph("", art("permanent")), Glyph("", art("dawn")), *glyphs
    link = Glyph("=" if line.mode is Mode.INSTEAD else "+")
    return Glyph("", art("permanent")), Glyph("", gain_art(line.trigger)), link, *glyphs


@lru_cache(maxsize=1024)
def glyph_row(glyphs: tuple[Glyph, ...], area: Rect, centred: bool = False) -> tuple[Sprite, ...]:
    """Lays glyphs out in a row, as high as the area, or smaller if that is too narrow."""
    return tuple(_glyph_row(glyphs, area, centred))


def _glyph_row(glyphs: tuple[Glyph, ...], area: Rect, centred: bool) -> Iterator[Sprite]:
    length = sum(glyph.width for glyph in glyphs) or 1  # an effect being edited may be empty
    size, y = min(area.height, area.width / length), area.centre[1]
    x = area.centre[0] - size * length / 2 if centred else area.x
    for glyph in glyphs:
        lettered = 0.46 * len(glyph.text) * size
        if glyph.text:
            label = Label(glyph.text, size * 0.66, TEXT if glyph.picture else MUTED, bold=True)
            yield part(Rect.around(x + lettered / 2, y, lettered + size * 0.3, size), label)
        if glyph.picture:
            yield icon(x + lettered + size / 2, y, size, glyph.picture)
        x += glyph.width * size
