"""The contrast of each label of a zone with the plates that lie under it."""

from hoyuk_desktop.core.display.colours import PANEL
from hoyuk_desktop.core.display.sprites import Art, Label, Plate, Role
from hoyuk_desktop.ui.kit import palette
from hoyuk_desktop.ui.kit.palette import contrast, mixed


def _in_painting_order(sprites, colours, x=0, y=0):
    """Yields each look that is not dimmed, with its rectangle in the zone and its palette."""
    for sprite in sorted(sprites, key=lambda each: each.z):
        if sprite.opacity == 1 and sprite.role is not Role.OVERLAY:
            own = colours.printed if sprite.is_printed else colours
            rect = sprite.rect._replace(x=sprite.rect.x + x, y=sprite.rect.y + y)
            yield sprite.look, rect, own
            yield from _in_painting_order(sprite.children, own, rect.x, rect.y)


def _ground(under, x, y):
    """The colour at a point, or None where it is a picture's."""
    ground = PANEL
    for look, rect, colours in under:
        if isinstance(look, Art) and rect.contains(x, y):
            ground = None
        elif isinstance(look, Plate) and look.fill and rect.contains(x, y):
            fill, opacity = colours.shade(look.fill), colours.paint(look.fill).alphaF()
            if look.fade:
                along = (x - rect.x) * rect.width + (y - rect.y) * rect.height
                share = along / (rect.width**2 + rect.height**2)
                fill = mixed(fill, colours.shade(look.fade), share)
            if ground or opacity > 0.8:
                ground = mixed(ground or "#808080", fill, opacity)
    return ground


def contrasts(sprites):
    """Yields the text and the contrast of each label that is not on a picture."""
    drawn = list(_in_painting_order(sprites, palette.current()))
    for index, (look, rect, colours) in enumerate(drawn):
        if isinstance(look, Label) and (ground := _ground(drawn[:index], *rect.centre)):
            yield look.text, contrast(colours.shade(look.colour), ground)
