"""The rules reference: its contents, its search and its pages, in the side panel or on a sheet."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.learn.prose import folded
from hoyuk_desktop.learn.reference import Diagram, Page, Paragraph, load_reference
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.controls import choices, column, icon_button, label, row, scrolled
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import Skin

from .pages import exhibits, page_widget

_NARROW, _WIDE, _CONTENTS = 200, 660, 270


class RulesPane(QWidget):
    """A wide one shows the contents beside the page, and a narrow one shows either."""

    def __init__(self, skin: Skin, match: Match, wide: bool) -> None:
        super().__init__()
        self._skin, self._match, self._wide = skin, match, wide
        self.pages = load_reference(match.game.box.id).pages_for(match.setup)
        self.page: Page | None = None
        self._listed: list[Page] = []
        words = skin.words

        self.search = QLineEdit()
        self.search.setPlaceholderText(words("rules-search"))
        self.search.setAccessibleName(words("rules-search"))
        self.search.textChanged.connect(self._list)
        self.search.returnPressed.connect(self._open_first)
        self.contents = QListWidget()
        self.contents.setProperty("kind", "contents")
        self.contents.setAccessibleName(words("rules-contents"))
        self.contents.setIconSize(QSize(skin.px(22), skin.px(22)))
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.itemClicked.connect(self._choose)
        self.contents.itemActivated.connect(self._choose)
        self._nothing = label(words("rules-not-found"), "muted", wrap=True)
        self._scroll = scrolled(QWidget())
        self._scroll.setAccessibleName(words("rules"))

        if wide:
            for widget in (self.search, self.contents):
                widget.setFixedWidth(skin.room(_CONTENTS))
            left = column(skin, self.search, self._nothing, self.contents)
            self.setLayout(row(skin, left, self._scroll, gap=22))
        else:
            back = icon_button(skin, "app/log", words("rules-contents"), self._show_contents, 30)
            top = row(skin, back, self.search, gap=4)
            self.setLayout(column(skin, top, self._nothing, self.contents, self._scroll, gap=6))
        self.setFocusProxy(self.search)
        self._list("")

    def open(self, page: Page) -> None:
        self.page, width = page, _WIDE if self._wide else _NARROW
        self._scroll.setWidget(page_widget(self._skin, page, self._match, width))
        self._scroll.show()
        self.contents.setVisible(self._wide)
        self._nothing.hide()
        self.contents.setCurrentRow(self._listed.index(page) if page in self._listed else -1)

    def open_at(self, *messages: Message) -> None:
        """The page of the first of these that has one, or else the summary."""
        reference, setup = load_reference(self._match.game.box.id), self._match.setup
        pages = (reference.page_of(message, setup) for message in messages)
        self.open(next(filter(None, pages), self.pages[0]))

    def _open_first(self) -> None:
        if self._listed:
            self.open(self._listed[0])

    def _choose(self, item: QListWidgetItem) -> None:
        self.open(self._listed[self.contents.row(item)])

    def _show_contents(self) -> None:
        self.contents.show()
        self._scroll.setVisible(self._wide)

    def _list(self, sought: str) -> None:
        """The pages that hold every word sought, with those whose title does first."""
        words, wanted = self._skin.words, folded(sought).split()
        found = [p for p in self.pages if all(word in self._texts[p.id] for word in wanted)]
        self._listed = sorted(
            found, key=lambda p: not all(w in folded(words(p.title)) for w in wanted)
        )
        self.contents.clear()
        for page in self._listed:
            icon = art.icon(page.icon, self._skin.px(22))
            self.contents.addItem(QListWidgetItem(icon, words(page.title)))
        self._nothing.setVisible(not found)
        self._show_contents()

    @cached_property
    def _texts(self) -> dict[str, str]:
        return {
            page.id: folded(" ".join(map(self._skin.words, self._said(page))))
            for page in self.pages
        }

    def _said(self, page: Page) -> list[Message]:
        said = [page.title]
        for block in page.blocks(self._match.setup):
            if isinstance(block, Paragraph | Diagram):
                said.append(block[0])
            else:
                said += filter(None, (each.story.title for each in exhibits(self._match, block)))
        return said


class RulesSheet(Sheet):
    """Away from the table, `games` names the games among which to choose."""

    def __init__(
        self,
        skin: Skin,
        match: Match,
        about: tuple[Message, ...],
        close: Callable[[], object],
        games: dict[str, str],
        choose: Callable[[str], object],
    ) -> None:
        skin = skin.for_match(match)
        self.pane = RulesPane(skin, match, wide=True)
        self.pane.setFixedHeight(skin.px((490 if games else 540) - 40 * (skin.text - 1)))
        self.pane.open_at(*about)
        picker = [choices(skin, games, match.game.box.id, choose)] if games else []
        title = skin.words("rules-of", game=match.game.box.title)
        super().__init__(skin, title, column(skin, *picker, self.pane, gap=12), 1020, close)
        self.setFocusProxy(self.pane)
