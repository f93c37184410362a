"""The graph of each seat's score, round by round."""

from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.display.colours import BORDER, MUTED
from hoyuk_desktop.core.display.sprites import Align
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.scoreboard import ranking
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.curves import draw_curve
from hoyuk_desktop.ui.kit.lettering import write
from hoyuk_desktop.ui.kit.palette import paint
from hoyuk_desktop.ui.kit.style import UiStyle


def scores_by_round(match: Match) -> dict[int, list[int]]:
    """What each seat would have scored, had the game ended with each round from round 0."""
    game = match.game
    first = game.rules.round(match.start)
    ends = {game.rules.round(step.state): step.state for step in match.played}
    return {
        number: game.rules.outlook(state)
        for number, state in ({first - 1: match.start} | ends).items()
    }


class ScoreGraph(QWidget):
    def __init__(self, style: UiStyle, match: Match) -> None:
        super().__init__()
        self._style, self._scores = style, scores_by_round(match)
        self.ranking = ranking(match)
        self.setMinimumHeight(style.px(150 if style.is_compact else 210))
        self.setAccessibleName(style.tr("points-by-round"))

    def paintEvent(self, event: QPaintEvent) -> None:
        px, rounds = self._style.px, list(self._scores)
        values = [score for scores in self._scores.values() for score in scores]
        step = 5 * max(1, -((min(0, *values) - max(values)) // 25))
        low, high = min(0, *values) // step * step, max(step, -(-max(values) // step) * step)
        plot = QRectF(self.rect()).adjusted(px(28), px(12), -px(22), -px(20))

        def at(number: int, score: int) -> QPointF:
            across = (number - rounds[0]) / max(1, rounds[-1] - rounds[0])
            up = (score - low) / (high - low)
            return QPointF(plot.left() + plot.width() * across, plot.bottom() - plot.height() * up)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for score in range(low, high + 1, step):
                y = round(at(rounds[0], score).y())
                painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), paint(BORDER))
                write(
                    painter,
                    QRectF(0, y - px(8), px(23), px(16)),
                    str(score),
                    px(11),
                    MUTED,
                    align=Align.RIGHT,
                )
            for number in rounds[1 :: 1 + len(rounds) // 14]:
                rect = QRectF(at(number, low).x() - px(12), plot.bottom() + px(4), px(24), px(16))
                write(painter, rect, str(number), px(11), MUTED, align=Align.CENTRE)
            ends = []
            for seat in reversed(self.ranking):  # the winner's line lies on top
                side = self._style.sides[seat]
                points = [at(number, scores[seat]) for number, scores in self._scores.items()]
                draw_curve(painter, points, side.colour, 2.5 * self._style.scale)
                ends.append((points[-1].y(), side.emblem))
            ends.reverse()
            heights = spaced([end for end, _ in ends], px(18), plot.bottom())
            for height, (_, emblem) in zip(heights, ends, strict=True):
                place = QRectF(plot.right() + px(2), height - px(9), px(18), px(18))
                art.draw(painter, emblem, place)


def spaced(wanted: list[float], gap: float, last: float) -> list[float]:
    """Rising values, moved apart by at least a gap, and none beyond the last."""
    pushed = accumulate(wanted, lambda before, value: max(value, before + gap))
    return [min(value, last - gap * (len(wanted) - n)) for n, value in enumerate(pushed, 1)]
