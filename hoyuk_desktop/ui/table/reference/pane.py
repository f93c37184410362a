"""The rules reference: its contents, its search and its pages, in the side panel or on a sheet."""

from functools import cached_property

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QListWidgetItem, QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.learn.prose import folded
from hoyuk_desktop.learn.reference import Diagram, Page, Paragraph, load_reference
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.contents_list import ContentsList
from hoyuk_desktop.ui.kit.controls import column, icon_button, label, row, scrolled
from hoyuk_desktop.ui.kit.style import UiStyle

from .pages import gallery_cards, page_widget

#: The width of a page: in the side panel, on a sheet, and on the sheet of a small window.
_NARROW, _WIDE, _SMALL = 200, 660, 570
_CONTENTS, _SMALL_CONTENTS = 270, 240


class RulesPane(QWidget):
    """The contents, search and page.

    On a sheet it shows both contents and page; in the side panel or a tall window, either.
    """

    def __init__(self, style: UiStyle, match: Match, on_sheet: bool) -> None:
        super().__init__()
        self._style, self._match, self._wide = style, match, on_sheet and not style.is_tall
        self._page_width = (_SMALL if style.is_small else _WIDE) if on_sheet else _NARROW
        self.pages = load_reference(match.game.box.id).pages_for(match.setup)
        self.page: Page | None = None
        self._listed: list[Page] = []
        tr = style.tr

        self.search = QLineEdit()
        self.search.setPlaceholderText(tr("rules-search"))
        self.search.setAccessibleName(tr("rules-search"))
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._open_first)
        self.contents = ContentsList()
        self.contents.setAccessibleName(tr("rules-contents"))
        self.contents.setIconSize(QSize(style.px(22), style.px(22)))
        self.contents.setWordWrap(True)
        self.contents.itemClicked.connect(self._choose)
        self.contents.itemActivated.connect(self._choose)
        self._nothing = label(tr("rules-not-found"), "muted", wrap=True)
        self._scroll = scrolled(QWidget())
        self._scroll.setAccessibleName(tr("rules"))

        if self._wide:
            for widget in (self.search, self.contents):
                widget.setFixedWidth(style.room(_SMALL_CONTENTS if style.is_small else _CONTENTS))
            left = column(style, self.search, self._nothing, self.contents)
            self.setLayout(row(style, left, self._scroll, gap=22))
        else:
            back = icon_button(style, "app/log", tr("rules-contents"), self._show_contents, 30)
            top = row(style, back, self.search, gap=4)
            self.setLayout(column(style, top, self._nothing, self.contents, self._scroll, gap=6))
        self.setFocusProxy(self.search)
        self._filter("")

    def open(self, page: Page) -> None:
        self.page = page
        self._scroll.setWidget(page_widget(self._style, page, self._match, self._page_width))
        self._scroll.show()
        self.contents.setVisible(self._wide)
        self._nothing.hide()
        self.contents.setCurrentRow(self._listed.index(page) if page in self._listed else -1)

    def open_at(self, *messages: Message) -> None:
        """Open the page of the first of these messages that has one, or else the summary."""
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

    def _filter(self, sought: str) -> None:
        """List the pages that hold every word sought, with matches in the title first."""
        tr, wanted = self._style.tr, folded(sought).split()
        found = [p for p in self.pages if all(word in self._texts[p.id] for word in wanted)]
        self._listed = sorted(
            found, key=lambda p: not all(w in folded(tr(p.title)) for w in wanted)
        )
        self.contents.clear()
        for page in self._listed:
            icon = art.icon(page.icon, self._style.px(22))
            self.contents.addItem(QListWidgetItem(icon, tr(page.title)))
        self._nothing.setVisible(not found)
        self._show_contents()

    @cached_property
    def _texts(self) -> dict[str, str]:
        return {
            page.id: folded(" ".join(map(self._style.tr, self._searched_messages(page))))
            for page in self.pages
        }

    def _searched_messages(self, page: Page) -> list[Message]:
        messages = [page.title]
        for block in page.blocks(self._match):
            if isinstance(block, Paragraph | Diagram):
                messages.append(block[0])
            else:
                messages += filter(
                    None, (each.info_card.title for each in gallery_cards(self._match, block))
                )
        return messages
