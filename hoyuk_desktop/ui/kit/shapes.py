"""The shape and the scale in which a window of a given size is laid out."""

from enum import Enum


class Shape(Enum):
    """A layout of the window. Its value is the least room that it needs at a scale of 1."""

    WIDE = 1280, 720
    #: A small window, in which what is secondary is folded so that text need not shrink.
    COMPACT = 900, 525
    TALL = 640, 1040

    def scale_in(self, width: int, height: int) -> float:
        """The largest scale that fits, in steps of 0.05 so that a small resize redraws nothing."""
        across, down = self.value
        return int(min(width / across, height / down) * 20 + 1e-6) / 20


#: Each side on its own, so that no screen is too small when it is turned.
LEAST_WIDTH, LEAST_HEIGHT = 480, 420
#: A wide window is compact below this scale.
_LEAST_WIDE_SCALE = 0.85


def shape_and_scale(width: int, height: int) -> tuple[Shape, float]:
    compact = min(Shape.COMPACT.scale_in(width, height), _LEAST_WIDE_SCALE)
    if height > width and (tall := Shape.TALL.scale_in(width, height)) >= compact:
        # A large screen keeps the size of its text when it is turned.
        return Shape.TALL, min(tall, max(1, Shape.WIDE.scale_in(height, width)))
    wide = Shape.WIDE.scale_in(width, height)
    return (Shape.WIDE, wide) if wide >= _LEAST_WIDE_SCALE else (Shape.COMPACT, compact)
