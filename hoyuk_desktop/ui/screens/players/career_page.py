"""How a player has fared in each game: figures, rating, best scores, rivals and computers."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from hoyuk_desktop.core.engine.match import computer_name, face_of
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.lessons import lesson_files
from hoyuk_desktop.storage.records.career import Career, Meetings, career_of
from hoyuk_desktop.storage.records.profiles import Profile
from hoyuk_desktop.storage.records.ratings import Rating, rating_histories
from hoyuk_desktop.storage.records.record import Record
from hoyuk_desktop.ui.kit.controls import (
    ElidedLabel,
    Item,
    Picture,
    button,
    choices,
    column,
    discard,
    framed,
    label,
    row,
    scrolled,
)
from hoyuk_desktop.ui.kit.dates import day_text
from hoyuk_desktop.ui.kit.style import UiStyle

from .rating_graph import RatingGraph
from .records_page import RecordFilter

#: More rivals than this scroll.
_RIVALS_IN_SIGHT = 4


class CareerPage(QWidget):
    #: With the id of the game whose records are to be listed.
    games_asked = Signal(str)

    def __init__(
        self,
        style: UiStyle,
        profile: Profile,
        profiles: Sequence[Profile],
        records: Sequence[Record],
        lessons: set[str],
        wanted: RecordFilter,
    ) -> None:
        """Open on the game that is `wanted`, or else on the player's most played."""
        super().__init__()
        self._style, self._profile, self._records = style, profile, records
        self._lessons, self._wanted = lessons, wanted
        self._names = {each.id: each.name for each in profiles}
        self._content: QWidget | None = None
        tr = style.tr
        own = [(r, s) for r in records if r.counts for s in r.seats if s.player == profile.id]
        games = Counter(record.game for record, _ in own)
        self._game = wanted.game or max(BOXES, key=games.__getitem__)
        titles = {box.id: tr(box.title) for box in BOXES.values()}
        wins = sum(seat.won for _, seat in own)
        total = label(tr("career-total", games=len(own), wins=wins), "muted")
        see = button(style, tr("see-games"), lambda: self.games_asked.emit(self._game), "flat")
        tabs = choices(style, titles, self._game, self._choose)
        top = row(style, tabs, None, total, see, gap=12)
        is_apart = style.text > 1 or style.is_small
        if is_apart:
            top.removeWidget(tabs)
        self._layout = column(style, *([tabs] if is_apart else []), top, gap=10)
        self.setLayout(self._layout)
        self._fill()

    def _choose(self, game: str) -> None:
        self._game = self._wanted.game = game
        self._fill()

    def _fill(self) -> None:
        style, tr, player = self._style, self._style.tr, self._profile.id
        records = [record for record in self._records if record.game == self._game]
        career = career_of(player, records)
        histories = rating_histories(records) if career.games else {}
        history = histories.get(player, [])
        graph = RatingGraph(style, history) if history else self._nothing(tr("no-rating"))
        wells = (
            self._well(tr("rating"), graph, about=graph.accessibleName(), stretches=True),
            self._well(tr("best-scores"), *self._best_scores(career)),
            self._well(tr("against-computers"), *self._computers(career, histories)),
            self._well(tr("head-to-head"), self._rivals(career), stretches=True),
        )
        grid, across = QGridLayout(), 1 if style.text > 1 or style.is_small else 2
        grid.setSpacing(style.px(10))
        for index, well in enumerate(wells):
            grid.addWidget(well, *divmod(index, across))
            grid.setColumnStretch(index % across, 1)
        grid.setRowStretch(0, 1)
        discard(self._content)
        self._content = QWidget()
        self._content.setLayout(column(style, self._figures(career, history), grid, gap=10))
        self._layout.addWidget(self._content, 1)

    def _figures(self, career: Career, history: Sequence[Rating]) -> QFrame:
        style, tr = self._style, self._style.tr
        done = sum(key.startswith(f"{self._game}/") for key in self._lessons)
        figures = [
            tr("figure-games", count=career.games),
            tr("figure-wins", count=career.wins),
            tr("figure-lessons", count=done, of=len(lesson_files(self._game))),
        ]
        if history:
            value, doubt = history[-1]
            figures.insert(2, tr("figure-rating", rating=str(value), doubt=doubt))
        line = row(
            style,
            *(label(text, "strong") for text in figures),
            None,
            gap=14 if style.is_small else 26,
        )
        aided = [label(tr("figure-aided", count=career.aided), "muted")] if career.aided else []
        return _readable(
            framed(
                (column if style.text > 1 or style.is_small else row)(
                    style, line, *aided, margin=11
                ),
                "well",
            )
        )

    def _best_scores(self, career: Career) -> list[Item]:
        style, tr = self._style, self._style.tr
        lines: list[Item] = []
        for record, seat in career.best:
            about = [
                day_text(tr, record.ended),
                tr("player-count", count=len(record.seats)),
                *map(tr, record.box.chosen(record.options)),
            ]
            score = label(str(seat.score), "title")
            score.setMinimumWidth(style.room(48))
            aided = [label(tr("with-aids"), "muted")] if seat.was_aided else []
            lines.append(row(style, score, ElidedLabel(" · ".join(about)), None, *aided))
        return lines or [self._nothing(tr("no-best-score"))]

    def _computers(self, career: Career, histories: dict[int | str, list[Rating]]) -> list[Item]:
        style, tr = self._style, self._style.tr
        lines: list[Item] = []
        for level, meetings in career.computers.items():
            name = label(tr(computer_name(level)), "strong")
            parts = [name, label(tr("level-name", level=level), "muted")]
            if level in histories:
                parts.append(label(f"· {histories[level][-1].value}", "muted"))
            if level == career.next_level:
                parts.append(label(tr("next-to-beat"), "score"))
            face = Picture(style, face_of(level), 28)
            lines.append(row(style, face, *parts, None, self._meetings(meetings), gap=6))
        return lines

    def _rivals(self, career: Career) -> QWidget:
        style = self._style
        lines = [
            row(style, ElidedLabel(self._names[rival], "strong"), None, self._meetings(meetings))
            for rival, meetings in career.rivals.items()
            if rival in self._names
        ]
        if not lines:
            return self._nothing(style.tr("no-rivals"))
        rivals = QWidget()
        rivals.setLayout(column(style, *lines, None, gap=12, margin=3))
        if len(lines) <= _RIVALS_IN_SIGHT or style.text > 1:
            return rivals
        area = scrolled(rivals)
        area.setAccessibleName(style.tr("head-to-head"))
        area.setFixedHeight(style.px(128))
        return area

    def _meetings(self, meetings: Meetings) -> QLabel:
        tr, (ahead, level, behind) = self._style.tr, meetings
        if not any(meetings):
            return label(tr("never-met"), "muted")
        return label(tr("meetings", ahead=ahead, level=level, behind=behind))

    def _nothing(self, text: str) -> QLabel:
        widget = label(text, "muted", wrap=True)
        widget.setAlignment(Qt.AlignmentFlag.AlignTop)
        return widget

    def _well(self, title: str, *items: Item, about: str = "", stretches: bool = False) -> QFrame:
        layout = column(self._style, label(title, "heading"), *items, gap=6, margin=11)
        if stretches:
            layout.setStretch(1, 1)
        else:
            layout.addStretch(1)
        return _readable(framed(layout, "well"), about)


def _readable(frame: QFrame, more: str = "") -> QFrame:
    """Let Tab stop on a frame, where a screen reader reads all that it holds."""
    frame.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    texts = (*(each.text() for each in frame.findChildren(QLabel)), more)
    frame.setAccessibleName(". ".join(filter(None, texts)))
    return frame
