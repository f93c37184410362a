"""The new-game sheet's choice of the first player, and its field for a deal code."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from hoyuk_desktop.core.data.messages import Fault, Who
from hoyuk_desktop.core.engine.deal_codes import Deal, read_code
from hoyuk_desktop.core.engine.match import names_of
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.ui.kit.controls import label, printable_validator, row
from hoyuk_desktop.ui.kit.speech import say
from hoyuk_desktop.ui.kit.style import UiStyle

from .draft import Draft

_USUAL_LENGTH = 16


class FirstPlayerPicker(QComboBox):
    """Chooses who begins. It is fixed while a deal code decides that."""

    def __init__(self, style: UiStyle, draft: Draft) -> None:
        super().__init__()
        self._tr, self._draft = style.tr, draft
        self.setObjectName("first-player")
        self.setAccessibleName(style.tr("first-player"))
        self.setFixedWidth(style.room(330))
        if draft.deal:
            self.addItem(style.tr("first-player-by-deal"))
            self.setEnabled(False)
            return
        self.addItems([style.tr("first-player-by-lot"), *[""] * len(draft.seats)])
        self.show_names()
        self.setCurrentIndex(0 if draft.first is None else draft.first + 1)
        self.currentIndexChanged.connect(self._choose)

    def show_names(self) -> None:
        """Follow the names, which can change as they are typed."""
        draft = self._draft
        tr = self._tr.about(draft.box.id, names_of(draft.lineup.players))
        for seat in range(self.count() - 1):
            self.setItemText(seat + 1, tr("first-player-is", who=Who(seat)))

    def _choose(self, index: int) -> None:
        self._draft.first = index - 1 if index else None


class DealCodeField(QWidget):
    """Takes a deal code as it is typed, and says what is wrong with one that is refused."""

    def __init__(self, style: UiStyle, draft: Draft, take: Callable[[Deal | None], object]) -> None:
        """`take` is called when the text becomes a code, or stops being one."""
        super().__init__()
        self._tr, self._draft, self._take = style.tr, draft, take
        self.field = field = QLineEdit(draft.code)
        field.setObjectName("deal-code")
        field.setAccessibleName(style.tr("deal-code"))
        field.setPlaceholderText(style.tr("deal-code-optional"))
        field.setToolTip(style.tr("deal-code-field-about"))
        field.setValidator(printable_validator(field))
        field.setFixedWidth(style.room(215))
        field.textChanged.connect(self._read)
        self._remark = label("", "muted", wrap=True)
        self.setLayout(line := row(style, field, self._remark, gap=10))
        line.setStretch(1, 1)
        self.setFocusProxy(field)
        self._remark_on(self._parse()[1] if self._looks_whole() else "")

    def check(self) -> bool:
        """Returns whether the field is empty or holds a code. If neither, it says why."""
        if problem := self._parse()[1]:
            self._remark_on(problem)
            self.field.setFocus()
        return not problem

    def _parse(self) -> tuple[Deal | None, str]:
        """The deal, or else what is wrong with the text."""
        if not self._draft.code.strip():
            return None, ""
        try:
            return read_code(self._draft.code, BOXES.values()), ""
        except Fault as fault:
            return None, self._tr(fault.message)

    def _looks_whole(self) -> bool:
        return sum(map(str.isalnum, self._draft.code)) >= _USUAL_LENGTH

    def _read(self, text: str) -> None:
        self._draft.code = text
        deal, problem = self._parse()
        if deal != self._draft.deal:
            self._take(deal)
        self._remark_on(problem if self._looks_whole() else "")

    def _remark_on(self, problem: str) -> None:
        tr = self._tr
        text = problem or (tr("deal-code-taken") if self._draft.deal else "")
        self._remark.setProperty("kind", "problem" if problem else "muted")
        self._remark.style().polish(self._remark)
        self._remark.setText(text)
        self.field.setAccessibleDescription(text)
        say(self.field, text)
