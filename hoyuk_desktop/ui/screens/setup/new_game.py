"""The new-game sheet, built from a game's declared sides and options."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QLayout,
    QWidget,
)

from hoyuk_desktop.core.engine.box import Option
from hoyuk_desktop.core.engine.deal_codes import Deal
from hoyuk_desktop.core.engine.match import BOT_LEVELS, Help, face_of, names_of
from hoyuk_desktop.core.kit.records import replaced
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.kit.controls import (
    button,
    choices,
    column,
    discard,
    drop_down,
    grid,
    icon_button,
    label,
    row,
    row_or_column,
)
from hoyuk_desktop.ui.kit.cover import Cover
from hoyuk_desktop.ui.kit.name_field import name_field, offer_names
from hoyuk_desktop.ui.kit.problem import ProblemLabel
from hoyuk_desktop.ui.kit.sheet import Sheet
from hoyuk_desktop.ui.kit.style import UiStyle

from .deal_fields import DealCodeField, FirstPlayerPicker
from .draft import Draft, name_clash


def _two_columns(style: UiStyle, items: Iterable[QLayout]) -> QLayout:
    layout = grid(style, items, 1 if style.is_tall else 2, 8)
    layout.setHorizontalSpacing(style.px(28))
    return layout


class NewGameSheet(Sheet):
    def __init__(
        self,
        style: UiStyle,
        draft: Draft,
        start: Callable[[], object],
        close: Callable[[], object],
        rebuild: Callable[[], object],
        set_choice: Callable[[], QWidget],
    ) -> None:
        """Build the sheet. It calls `rebuild` once a deal code has changed the draft's game."""
        self._style, self._draft = style, draft
        self._set_choice = set_choice
        self._form: QWidget | None = None
        tr = style.tr
        code = DealCodeField(style, draft, partial(self._take_deal, rebuild))
        self.start_button = button(
            style,
            tr("start-game"),
            lambda: self._check_names() and code.check() and start(),
            "primary",
            "app/play",
        )
        code.field.returnPressed.connect(self.start_button.click)
        answers = button(style, tr("cancel"), close), self.start_button
        foot: QBoxLayout
        if style.is_tall:
            foot = column(style, code, row(style, None, *answers))
        else:
            foot = row(style, code, *answers)
            foot.setStretch(0, 1)
        self._body = column(style)
        self._body.setContentsMargins(0, 0 if style.is_compact else style.px(34), 0, 0)
        title = tr("new-game-of", game=draft.box.title)
        super().__init__(style, title, self._body, 1180, close, Cover(draft.box, 112), foot)
        self._fill()
        self._check_names()  # the editor leads back here when they clash
        self.anchor_to_top(style.px(36))
        self.setFocusProxy(self.start_button)

    def _change(self, change: Callable[[], object]) -> None:
        """Make a change that alters the form, and keep the focus where it was."""
        focused = QApplication.focusWidget()
        name = focused.objectName() if focused else ""
        change()
        self.setFocus()
        self._fill()
        if (
            self._form
            and name
            and (again := self._form.findChild(QWidget, name))
            and again.isEnabled()
        ):
            again.setFocus()

    def _take_deal(self, rebuild: Callable[[], object], deal: Deal | None) -> None:
        box = self._draft.box
        self._draft.take_deal(deal)
        if self._draft.box is box:
            self._fill()
        else:
            rebuild()

    def _fill(self) -> None:
        style, tr, draft = self._style, self._style.tr, self._draft
        add = button(style, tr("add-player"), partial(self._change, draft.add), icon="app/plus")
        add.setObjectName("add")
        add.setEnabled(len(draft.seats) + 1 in draft.box.players and not draft.deal)
        self._first = FirstPlayerPicker(style, draft)
        self._problem = ProblemLabel()
        self._shown: list[tuple[QComboBox, QComboBox]] = []
        seats = column(
            style,
            label(tr("players"), "heading"),
            *map(self._seat_row, range(len(draft.seats))),
            self._problem,
            (row_or_column if style.is_cramped else row)(style, add, self._first, None, gap=12),
            self._set_choice(),
            None,
            gap=7,
        )
        main = (self._main_option(option) for option in draft.box.options if not option.house_rule)
        columns: QBoxLayout
        if style.text == 1 and not style.is_small:
            columns = row(style, seats, column(style, *main, None, gap=2), gap=28)
            columns.setStretch(0, 65)
            columns.setStretch(1, 35)
        else:
            columns = column(style, seats, _two_columns(style, main), gap=16)
        discard(self._form)
        self._form = QWidget()
        self._form.setLayout(column(style, columns, self._house_rules(), gap=10))
        self._body.insertWidget(0, self._form)
        if self.isVisible():  # or else it would be measured before it has the window's style
            self._form.show()

    def _rename(self, seat: int, name: str) -> None:
        """Show the side and help that a name brings, and leave the field being typed in."""
        draft = self._draft
        draft.rename(seat, name)
        self._problem.tell("")
        ids = [side.id for side in draft.box.sides]
        for (player, side), combos in zip(draft.seats, self._shown, strict=True):
            indices = ids.index(side), list(Help).index(player.help)
            for combo, index in zip(combos, indices, strict=True):
                with QSignalBlocker(combo):
                    combo.setCurrentIndex(index)
                combo.setToolTip(combo.currentData(Qt.ItemDataRole.ToolTipRole))

    def _check_names(self) -> bool:
        """Returns whether each seat has a name of its own. If not, it says so."""
        players = self._draft.lineup.players
        self._problem.tell(clash := name_clash(players, self._style.tr, range(len(players))))
        return not clash

    def _seat_row(self, seat: int) -> QLayout:
        style, tr, draft = self._style, self._style.tr, self._draft
        player, side = draft.seats[seat]
        unnamed = names_of(replaced(draft.lineup.players, seat, player._replace(name="")))[seat]
        name = name_field(player.name, tr(unnamed))
        name.setAccessibleName(tr("player-name"))
        offer_names(style, name, [] if player.bot else [each.name for each in draft.profiles])
        name.textChanged.connect(partial(self._rename, seat))
        name.textChanged.connect(self._first.show_names)

        kinds = {bot: tr("seat-kind", kind=bot or "person") for bot in ("", *reversed(BOT_LEVELS))}
        kind = self._combo(kinds, player.bot, partial(draft.set_bot, seat), tr("played-by"))
        for index, bot in enumerate(kinds):
            kind.setItemIcon(index, art.icon(face_of(bot), style.px(20)))
        names = {each.id: tr(each.label) for each in draft.box.sides}
        sides = self._combo(names, side, partial(draft.set_side, seat), tr("plays-as"))
        for index, each in enumerate(draft.box.sides):
            sides.setItemIcon(index, art.icon(each.emblem, style.px(20)))
            sides.setItemData(index, tr(each.about), Qt.ItemDataRole.ToolTipRole)
        sides.setEnabled(not draft.deal)
        sides.setToolTip(sides.currentData(Qt.ItemDataRole.ToolTipRole))

        levels = {level.value: tr("help-level", level=level) for level in Help}
        level = self._combo(levels, player.help, partial(draft.set_help, seat), tr("help-given"))
        for index, each_level in enumerate(Help):
            about = tr("help-level-about", level=each_level)
            level.setItemData(index, about, Qt.ItemDataRole.ToolTipRole)
        level.setToolTip(level.currentData(Qt.ItemDataRole.ToolTipRole))
        level.setEnabled(not player.bot)
        self._shown.append((sides, level))

        last = len(draft.seats) - 1
        widgets: list[QWidget] = [sides, name, kind, level]
        for icon, text, change, possible in (
            ("chevron-up", tr("move-up"), partial(draft.swap, seat, seat - 1), seat > 0),
            ("chevron-down", tr("move-down"), partial(draft.swap, seat, seat + 1), seat < last),
            (
                "close",
                tr("remove-player"),
                partial(draft.remove, seat),
                last in draft.box.players and not draft.deal,
            ),
        ):
            widgets.append(
                icon_button(style, f"app/{icon}", text, partial(self._change, change), 26, "flat")
            )
            widgets[-1].setEnabled(possible)
        for role, widget in zip(
            ("side", "name", "kind", "help", "up", "down", "remove"), widgets, strict=True
        ):
            widget.setObjectName(f"{role}-{seat}")
        tools = row(style, *widgets[4:], gap=0)
        if style.is_tall:
            lines = grid(style, widgets[:4], 2, 4)
            lines.addLayout(tools, 0, 2)
            lines.setContentsMargins(0, 0, 0, style.px(6))
            return lines
        line = row(style, *widgets[:4], tools, gap=6)
        line.setStretch(1, 1)
        return line

    def _combo(
        self, named: dict[str, str], chosen: str, choose: Callable[[str], object], name: str
    ) -> QComboBox:
        return drop_down(
            self._style, named, chosen, lambda value: self._change(partial(choose, value)), name
        )

    def _main_option(self, option: Option) -> QLayout:
        style, tr, options = self._style, self._style.tr, self._draft.options
        abouts = {c.value: tr(c.about) if c.about else "" for c in option.choices}
        about = label(abouts[options[option.key]], "muted", wrap=True)
        about.setAlignment(Qt.AlignmentFlag.AlignTop)
        about.setFixedHeight(style.px(32 * style.text))

        def choose(value: str | int) -> None:
            options[option.key] = value
            about.setText(abouts[value])

        named = {choice.value: tr(choice.label) for choice in option.choices}
        picker = choices(style, named, options[option.key], choose)
        picker.setEnabled(not self._draft.deal)
        return column(style, label(tr(option.label), "heading"), picker, about, gap=6)

    def _house_rules(self) -> QLayout:
        style, tr, draft = self._style, self._style.tr, self._draft
        rules = [option for option in draft.box.options if option.house_rule]
        if not rules:
            return column(style)
        opened = draft.shows_house_rules
        fold = partial(self._change, partial(setattr, draft, "shows_house_rules", not opened))
        icon = "app/chevron-down" if opened else "app/chevron-right"
        toggle = button(style, tr("house-rules"), fold, "flat", icon)
        toggle.setObjectName("house-rules")
        shown = _two_columns(style, map(self._house_rule, rules if opened else ()))
        return column(style, row(style, toggle, None), shown, gap=6)

    def _house_rule(self, option: Option) -> QLayout:
        tr, options = self._style.tr, self._draft.options
        named = {str(choice.value): tr(choice.label) for choice in option.choices}
        choose = partial(options.__setitem__, option.key)
        picker = self._combo(named, options[option.key], choose, tr(option.label))
        picker.setObjectName(option.key)
        picker.setEnabled(not self._draft.deal)
        return column(self._style, label(tr(option.label), "muted"), picker, gap=3)
