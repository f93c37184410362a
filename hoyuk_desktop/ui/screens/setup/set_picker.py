"""The choice of the set of components that a game's new tables use."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QWidget

from hoyuk_desktop.games import editable_boxes
from hoyuk_desktop.storage.sets import ComponentSet, chosen_set, sets_of
from hoyuk_desktop.text import Translator
from hoyuk_desktop.ui.kit.controls import button, label, row
from hoyuk_desktop.ui.services.context import AppContext

from .draft import Draft


def set_in_use(context: AppContext, game: str) -> ComponentSet | None:
    return chosen_set(context.components_folder, game, context.settings.sets)


def choose_set(context: AppContext, game: str, chosen: ComponentSet | None) -> None:
    context.change(sets=context.settings.sets | {game: chosen.path.name if chosen else ""})


def set_name(tr: Translator, named: ComponentSet | None) -> str:
    return tr("set-ours") if named is None else named.name or tr("set-unnamed")


class SetPicker(QComboBox):
    """Lists our set, then the owner's."""

    def __init__(
        self, context: AppContext, game: str, choose: Callable[[ComponentSet | None], object]
    ) -> None:
        super().__init__()
        self._context, self._game = context, game
        self._sets: list[ComponentSet | None] = []
        self.setObjectName("set")
        self.setAccessibleName(context.style.tr("set-choice"))
        self.setToolTip(context.style.tr("set-choice"))
        self.setFixedWidth(context.style.room(210))
        self.refresh()
        self.activated.connect(lambda index: choose(self._sets[index]))

    def refresh(self) -> None:
        context = self._context
        self._sets = [None, *sets_of(context.components_folder, self._game)]
        self.clear()
        self.addItems([set_name(context.style.tr, each) for each in self._sets])
        self.setCurrentIndex(self._sets.index(set_in_use(context, self._game)))


def set_choice(context: AppContext, draft: Draft, edit: Callable[[], object]) -> QWidget:
    """For the new-game sheet. A deal code stands for our own components."""
    style, game = context.style, draft.box.id
    picker = SetPicker(context, game, lambda chosen: choose_set(context, game, chosen))
    if draft.deal:
        picker.setCurrentIndex(0)
    pencil = button(style, style.tr("components-edit"), edit, "flat", "app/pencil")
    pencil.setEnabled(draft.box in editable_boxes())
    widget = QWidget()
    widget.setLayout(row(style, label(style.tr("components"), "heading"), picker, pencil, None))
    widget.setEnabled(not draft.deal)
    return widget
