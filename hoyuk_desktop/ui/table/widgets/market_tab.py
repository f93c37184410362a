"""The tab of the market's drawer, which knows when the drawer is open."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from hoyuk_desktop.core.display.sprites import Layout, Market, Zone
from hoyuk_desktop.ui.kit import art
from hoyuk_desktop.ui.table.scene.arrangement import PILL
from hoyuk_desktop.ui.table.scene.scene import TableScene


def _holds(zone: Zone, names: Collection[str]) -> bool:
    return any(sprite.word in names or sprite.id in names for sprite in zone.sprites)


class MarketTab(QPushButton):
    """Opens and folds the market. Left alone, the market is open while it can be used."""

    #: The player has opened or folded the market, and the table must be arranged again.
    switched = Signal()

    def __init__(self, scene: TableScene, parent: QWidget) -> None:
        super().__init__(parent)
        self._scene = scene
        self._market: Market | None = None
        self._is_usable = False
        #: What the player last asked for.
        self._choice: bool | None = None
        #: What the piece in hand, a lesson or a hint calls for, and whether the player said no.
        self._need: bool | None = None
        self._is_overruled = False
        self._shown: object = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.clicked.connect(self.switch)
        self.hide()

    @property
    def is_open(self) -> bool:
        if self._need is not None and not self._is_overruled:
            return self._need
        return self._is_usable if self._choice is None else self._choice

    def copy_choice(self, other: "MarketTab") -> None:
        self._is_usable, self._choice = other._is_usable, other._choice
        self._need, self._is_overruled = other._need, other._is_overruled

    def switch(self) -> None:
        if self._market:
            self._choice, self._is_overruled = not self.is_open, True
            self.switched.emit()

    def follow(self, layout: Layout, takes_moves: bool, wanted: Collection[str]) -> None:
        """Open or fold the drawer, before the scene is drawn. `wanted` must be in sight."""
        self._market = market = layout.market
        need = None
        if market and _holds(market.zone, wanted):
            need = True
        elif market and self._scene.would_cover(market, wanted):
            need = False
        if need != self._need:
            self._need, self._is_overruled = need, False
        # It never comes over a player's board for somebody else's sake.
        may_open = takes_moves or not self._scene.arrangement.has_side_tray
        is_usable = bool(market and market.is_usable and may_open)
        if is_usable != self._is_usable:
            self._is_usable, self._choice = is_usable, self._choice or None
        self._scene.is_market_open = self.is_open
        self._scene.market_shares = bool(need) and _holds(layout.board, wanted)

    def place(self, right: int) -> None:
        """Move to the edge of the board where the drawer is, after the scene is drawn.

        A small board has no margin there, nor any for a finger's tab. The tab then lies under it,
        and ends at `right`.
        """
        market, style, where = self._market, self._scene.ui_style, self._scene.arrangement
        shown = market and (market.title, market.subtitle, market.on_top, self.is_open, where)
        if shown == self._shown:
            return
        self._shown = shown
        self.setVisible(market is not None)
        if market is None:
            return
        title = style.tr(market.title)
        way = (("left", "right"), ("down", "up"))[market.on_top][self.is_open]
        padding, size = f"{style.px(3)}px {style.px(8)}px", style.type_size(12)
        if style.has_pill_row:
            way = "down" if self.is_open else "up"
            padding, size = f"0 {style.px(4)}px", style.room(11)
        if market.subtitle and not style.has_pill_row:
            title += f"\n{style.tr(market.subtitle)}"
            padding, size = f"{style.px(3)}px", style.type_size(11)
        else:
            self.setIcon(art.icon(f"app/chevron-{way}", style.px(16)))
        if (rules := f"padding: {padding}; font-size: {size}px") != self.styleSheet():
            self.setStyleSheet(rules)
        self.setText(title)
        fold, show = style.tr("market-fold", title=title), style.tr("market-open", title=title)
        self.setAccessibleName(fold if self.is_open else show)
        self.setToolTip(self.accessibleName())
        self.adjustSize()
        if style.has_pill_row:
            self.resize(self.width(), style.target(PILL))
            self.move(right - self.width(), where.pill_top(self.height()))
        else:
            spare = where.board.width() - self.width()
            left = where.board.left() + spare / (2 if market.on_top else 1)
            self.move(round(left), round(where.board.top()))
        self._scene.market_tab = QRectF(self.geometry())
