"""The end of a game: the score by source, a graph, and Rematch."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy

from hoyuk_desktop.core.data.messages import Who
from hoyuk_desktop.core.display.sprites import ACCENT, TEXT
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.scoreboard import ranking
from hoyuk_desktop.ui.kit.controls import ElidedLabel, Picture, button, column, framed, label, row
from hoyuk_desktop.ui.kit.cover import Cover
from hoyuk_desktop.ui.kit.lettering import text_width
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import UiStyle

from .score_graph import ScoreGraph


class ResultsActions(NamedTuple):
    rematch: Callable[[], object]
    review: Callable[[], object]
    go_home: Callable[[], object]
    close: Callable[[], object]


class ResultsSheet(Sheet):
    def __init__(self, style: UiStyle, match: Match, actions: ResultsActions) -> None:
        rematch, review, go_home, close = actions
        style = style.for_match(match)
        tr, game = style.tr, match.game
        winners, totals = game.rules.winners(match.state), game.rules.totals(match.state)
        self.headline = tr("winners", who=tuple(map(Who, winners)), count=len(winners))
        detail = game.rules.tie_break(match.state)
        margin = tr(detail) if detail else tr("winning-score", count=totals[winners[0]])
        verdict = column(
            style, None, ElidedLabel(self.headline, "huge"), label(margin, "large"), None, gap=2
        )
        emblems = (Picture(style, style.sides[seat].emblem, 56) for seat in winners)
        again = button(style, tr("rematch"), rematch, "primary", "app/play")
        graph = column(
            style,
            label(tr("points-by-round"), "heading", wrap=style.text > 1),
            ScoreGraph(style, match),
            margin=12,
        )
        graph.setStretch(1, 1)
        middle = row(style, framed(_by_source(style, match), "well"), framed(graph, "well"), gap=12)
        middle.setStretch(0, 4 if style.text == 1 else 7)
        middle.setStretch(1, 2)
        leave = (
            button(style, tr("see-board"), close),
            button(style, tr("home"), go_home, icon="app/home"),
        )
        body = column(
            style,
            row(style, Picture(style, "app/trophy", 84), verdict, None, *emblems, gap=16),
            middle,
            row(
                style,
                leave[0],
                button(style, tr("review-game"), review, icon="app/hint"),
                None,
                leave[1],
                again,
            ),
            gap=16,
        )
        super().__init__(style, tr("results"), body, 1140, close, Cover(game.box, 176))


def _by_source(style: UiStyle, match: Match) -> QLayout:
    """Build the table of points, with a row for each source and a column for each seat."""
    game, tr = match.game, style.tr
    sources, totals = game.rules.scores(match.state), game.rules.totals(match.state)
    winners = game.rules.winners(match.state)
    seats = ranking(match)
    grid = QGridLayout()
    grid.setContentsMargins(*[style.px(10)] * 4)
    grid.setSpacing(style.px(9))
    centre = Qt.AlignmentFlag.AlignCenter
    for line, source in enumerate(sources, 2):
        grid.addLayout(
            row(style, Picture(style, source.icon, 26), label(tr(source.label))), line, 0
        )
    # A score with one source is its own total.
    parts, last = (sources, len(sources) + 2) if len(sources) > 1 else ((), 2)
    if parts:
        grid.addWidget(label(tr("total"), "strong"), last, 0)
    for place, seat in enumerate(seats, 1):
        if seat in winners:
            grid.addWidget(framed(column(style), "winner"), 0, place, last + 1, 1)
        name = ElidedLabel(tr.name(seat), "strong")
        name.setAlignment(centre)
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        emblem = Picture(style, style.sides[seat].emblem, 32)
        grid.addLayout(row(style, None, emblem, None, gap=0, margin=4), 0, place)
        grid.addWidget(name, 1, place)
        for line, source in enumerate(parts, 2):
            grid.addWidget(label(str(source.points[seat]), "large"), line, place, centre)
        total = label(str(totals[seat]), "title" if parts else "huge")
        total.setStyleSheet(f"color: {ACCENT if seat in winners else TEXT}")
        grid.addWidget(total, last, place, centre)
        grid.setColumnStretch(place, _column_width(name.text()))
    return grid


def _column_width(name: str) -> int:
    """Returns a column's stretch factor, which grows with the name up to a limit."""
    return 30 + round(min(max(text_width(name, 14, bold=True), 40), 130))
