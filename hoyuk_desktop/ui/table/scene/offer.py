"""The choices offered beside a place, each with its picture and its name."""

from collections.abc import Sequence
from math import ceil

from hoyuk_desktop.core.display.colours import ACCENT, POPUP
from hoyuk_desktop.core.display.layout_parts import line, scaled
from hoyuk_desktop.core.display.sprites import Art, Plate, Role, Sprite, Zone
from hoyuk_desktop.core.kit.geometry import Rect

_WIDTH, _HEIGHT, _PADDING, _PICTURE = 176, 40, 9, 34
_MOST_ROWS = 3


def as_carried(sprite: Sprite) -> Sprite:
    """A piece as it looks away from its place."""
    if not sprite.carried:
        return sprite
    square = Rect.around(*sprite.rect.centre, sprite.rect.height)
    return sprite._replace(rect=square, look=Art(sprite.carried), children=())


def offer_zone(pieces: Sequence[Sprite]) -> Zone:
    """Some pieces in short columns, on a plate of their own."""
    columns = ceil(len(pieces) / _MOST_ROWS)
    across, down = _WIDTH + _PADDING, _HEIGHT + _PADDING
    width, height = across * columns + _PADDING, down * ceil(len(pieces) / columns) + _PADDING
    sprites = [Sprite("plate", Rect(0, 0, width, height), Plate(POPUP, 12, ACCENT, thickness=1.5))]
    for index, piece in enumerate(pieces):
        row, column = divmod(index, columns)
        rect = Rect(_PADDING + across * column, _PADDING + down * row, _WIDTH, _HEIGHT)
        word, face = piece.word, tuple(_face(piece))
        sprites.append(
            Sprite(word, rect, None, face, Role.PIECE, word, 1, tip=piece.tip, group="offer")
        )
    return Zone("offer", width, height, tuple(sprites))


def _face(piece: Sprite) -> list[Sprite]:
    """The piece, and the first line of its tooltip."""
    picture = as_carried(piece)
    width, height = picture.rect[2:]
    centred = picture._replace(id="", rect=Rect.around(0, 0, width, height), opacity=1)
    face = [scaled(centred, _PICTURE / max(width, height), _HEIGHT / 2, _HEIGHT / 2)]
    if tip := piece.tip:
        area = Rect(_HEIGHT + 2, 0, _WIDTH - _HEIGHT - 4, _HEIGHT)
        face.append(line(area, tip.title or tip.notes[0].message, 12, bold=True))
    return face
