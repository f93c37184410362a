"""The end of a game: the score by source, a graph, and Rematch."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from hoyuk_desktop.core.data.messages import Who
from hoyuk_desktop.core.display.colours import ACCENT, TEXT
from hoyuk_desktop.core.engine.deal_codes import deal_code
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.rematch import original_players, tally_after
from hoyuk_desktop.core.engine.scoreboard import ranking, verdict
from hoyuk_desktop.ui.kit.controls import (
    ElidedLabel,
    Picture,
    button,
    column,
    framed,
    label,
    row,
    row_or_column,
)
from hoyuk_desktop.ui.kit.cover import Cover, CoverFrame
from hoyuk_desktop.ui.kit.lettering import text_width
from hoyuk_desktop.ui.kit.palette import shade
from hoyuk_desktop.ui.kit.shapes import Shape
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.kit.theme import style_sheet

from .rematch import RematchChoice, rematch_options
from .score_graph import ScoreGraph

_WIDTH, _COVER_HEIGHT = 1140, 176
#: A picture of the result is the same whatever the window's size and the size of text.
_PICTURE_SCALE = 1.5


class ResultsActions(NamedTuple):
    rematch: Callable[[RematchChoice], object]
    review: Callable[[], object]
    go_home: Callable[[], object]
    close: Callable[[], object]
    copy_code: Callable[[], object]
    copy_log: Callable[[], object]
    save_log: Callable[[], object]
    save_picture: Callable[[], object]
    #: Starts a rematch against computers of this level.
    play_level: Callable[[str], object]


class ResultsSheet(Sheet):
    def __init__(
        self, style: UiStyle, match: Match, choice: RematchChoice, actions: ResultsActions
    ) -> None:
        from .players.next_level import next_level_offer  # which the start does without

        style = _for_results(style, match)
        tr = style.tr
        self.headline = _headline(style, match)
        offer = next_level_offer(style, match, actions.play_level)
        body = _result(style, match, rematch_options(style, match, choice), offer=offer)
        looks = row(
            style,
            button(style, tr("see-board"), actions.close),
            button(style, tr("review-game"), actions.review, icon="app/hint"),
            _share_button(style, match, actions),
        )
        exits = row(
            style,
            button(style, tr("home"), actions.go_home, icon="app/home"),
            button(style, tr("rematch"), lambda: actions.rematch(choice), "primary", "app/play"),
        )
        foot = row_or_column(style, looks, None, exits)
        cover = Cover(match.game.box, 70 if style.is_small else _COVER_HEIGHT)
        super().__init__(style, tr("results"), body, _WIDTH, actions.close, cover, foot)


def result_png(style: UiStyle, match: Match) -> bytes:
    """Draw a finished game's result, without the sheet's buttons, as a PNG."""
    style = _for_results(style._replace(scale=_PICTURE_SCALE, text=1, shape=Shape.WIDE), match)
    box, tr = match.game.box, style.tr
    title = " · ".join(map(tr, (box.title, *box.chosen(match.setup.options))))
    card = CoverFrame(style, Cover(box, _COVER_HEIGHT))
    card.setLayout(column(style, label(title, "title"), _result(style, match), gap=12, margin=22))
    page = QWidget()
    page.setStyleSheet(style_sheet(style))
    page.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
    page.setLayout(column(style, card))
    page.setFixedWidth(style.px(_WIDTH))
    page.adjustSize()
    buffer = QBuffer()
    page.grab().save(buffer, "PNG")
    return bytes(buffer.data().data())


def _for_results(style: UiStyle, match: Match) -> UiStyle:
    """Those who resigned are called as they were at the start."""
    return style.seating(match.game.box, match.setup.options, original_players(match))


def _headline(style: UiStyle, match: Match) -> str:
    if match.winners:
        return style.tr(verdict(match))
    return style.tr("stand-in-wins", who=tuple(map(Who, match.game.rules.winners(match.state))))


def _result(
    style: UiStyle, match: Match, *under_graph: QLayout, offer: QWidget | None = None
) -> QVBoxLayout:
    """Build the verdict, the table of points and the graph."""
    tr, rules = style.tr, match.game.rules
    winners, totals = match.winners or rules.winners(match.state), rules.totals(match.state)
    detail = rules.tie_break(match.state)
    margin = tr(detail) if detail else tr("winning-score", count=totals[winners[0]])
    headline = ElidedLabel(_headline(style, match), "title" if style.is_small else "huge")
    lines = column(style, None, headline, label(margin, "large", style.is_small), None, gap=2)
    size = 52 if style.is_small else 84
    emblems = (Picture(style, style.sides[seat].emblem, size * 2 / 3) for seat in winners)
    line = row(style, Picture(style, "app/trophy", size), lines, *emblems, gap=16)
    line.setStretch(1, 1)
    top = row_or_column(style, line, *([offer] if offer else []), gap=16)
    top.setStretch(0, 1)
    graph = column(
        style,
        label(tr("points-by-round"), "heading", wrap=style.text > 1),
        ScoreGraph(style, match),
        margin=12,
    )
    graph.setStretch(1, 1)
    side = column(style, framed(graph, "well"), *under_graph, gap=10)
    side.setStretch(0, 1)
    code = deal_code(match)
    texts = " ".join(_remarks(style, match)), code and tr("deal-code-is", code=code)
    remarks = [label(text, wrap=True) for text in texts if text]
    points = column(style, framed(_by_source(style, match), "well"), *remarks, gap=4)
    points.setStretch(0, 1)
    middle = row_or_column(style, points, side, gap=12)
    middle.setStretch(0, 4 if style.text == 1 else 7)
    middle.setStretch(1, 2)
    return column(style, top, middle, gap=12)


def _remarks(style: UiStyle, match: Match) -> Iterator[str]:
    """How the game was cut short, and who left it."""
    tr = style.tr
    if match.is_stopped:
        yield tr("stopped-in-round", number=match.game.rules.round(match.state))
    if resigned := match.resigned:
        yield tr("resigned", who=tuple(map(Who, resigned)), count=len(resigned))


def _share_button(style: UiStyle, match: Match, actions: ResultsActions) -> QPushButton:
    tr = style.tr
    share = button(style, tr("share"), lambda: None)
    share.setMenu(menu := QMenu(share))
    for text, run in (
        (tr("deal-code-copy"), actions.copy_code),
        (tr("copy-log"), actions.copy_log),
        (tr("save-log"), actions.save_log),
        (tr("save-picture"), actions.save_picture),
    ):
        menu.addAction(text, run)
    menu.actions()[0].setEnabled(deal_code(match) is not None)
    return share


def _by_source(style: UiStyle, match: Match) -> QLayout:
    """Build the table of points, with a row for each source and a column for each seat."""
    game, tr = match.game, style.tr
    sources, totals = game.rules.scores(match.state), game.rules.totals(match.state)
    winners = match.winners or game.rules.winners(match.state)
    seats = ranking(match)
    grid = QGridLayout()
    grid.setContentsMargins(*[style.px(10)] * 4)
    grid.setHorizontalSpacing(style.px(9))
    grid.setVerticalSpacing(style.px(2 if style.is_compact else 7))
    centre = Qt.AlignmentFlag.AlignCenter
    for line, source in enumerate(sources, 2):
        grid.addLayout(
            row(
                style, Picture(style, source.icon, 26), label(tr(source.label), wrap=style.is_small)
            ),
            line,
            0,
        )
    # A score with one source is its own total.
    parts, last = (sources, len(sources) + 2) if len(sources) > 1 else ((), 2)
    if parts:
        grid.addWidget(label(tr("total"), "strong"), last, 0)
    tally = tally_after(match) if match.tally else None
    if tally:
        games = label(tr("tally", count=tally.games))
        grid.addLayout(row(style, Picture(style, "app/trophy", 26), games), last + 1, 0)
    for place, seat in enumerate(seats, 1):
        if seat in winners:
            grid.addWidget(framed(column(style), "winner"), 0, place, last + 1, 1)
        if tally:
            grid.addWidget(label(str(tally.wins[seat]), "large"), last + 1, place, centre)
        name = ElidedLabel(tr.name(seat), "strong")
        name.setAlignment(centre)
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        emblem = Picture(style, style.sides[seat].emblem, 32)
        grid.addLayout(row(style, None, emblem, None, gap=0, margin=4), 0, place)
        grid.addWidget(name, 1, place)
        for line, source in enumerate(parts, 2):
            grid.addWidget(label(str(source.points[seat]), "large"), line, place, centre)
        total = label(str(totals[seat]), "title" if parts else "huge")
        total.setStyleSheet(f"color: {shade(ACCENT if seat in winners else TEXT)}")
        grid.addWidget(total, last, place, centre)
        grid.setColumnStretch(place, _column_width(name.text()))
    return grid


def _column_width(name: str) -> int:
    """Returns a column's stretch factor, which grows with the name up to a limit."""
    return 30 + round(min(max(text_width(name, 14, bold=True), 40), 130))
