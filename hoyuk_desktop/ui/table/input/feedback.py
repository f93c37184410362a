"""What the table answers to the pointer: a tooltip, a preview, or a reason."""

from collections.abc import Callable, Collection
from functools import reduce

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message, Refusal
from hoyuk_desktop.core.display.colours import ILLEGAL, LEGAL, OUTLINE
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.display.sprites import PANEL_HEADER, Role, Sprite
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.ui.kit.controls import icon_button
from hoyuk_desktop.ui.table.scene.layer import Spot
from hoyuk_desktop.ui.table.scene.marks import Marks
from hoyuk_desktop.ui.table.scene.obstacles import VITAL
from hoyuk_desktop.ui.table.scene.scene import TableScene
from hoyuk_desktop.ui.table.widgets.bubble import Bubble
from hoyuk_desktop.ui.table.widgets.close_up import CloseUp

_TIP_MILLISECONDS = 300
#: From the point that is touched: what a fingertip and its piece hide, and what the hand does.
_FINGERTIP, _HAND = QRectF(-32, -76, 64, 104), QRectF(-90, 20, 180, 260)


class Feedback(QObject):
    """Shows the bubbles and marks that answer the pointer."""

    #: The `Refusal` whose rule is wanted.
    rule_asked = Signal(object)

    def __init__(self, scene: TableScene, marks: Marks, parent: QWidget) -> None:
        super().__init__(parent)
        self._scene = scene
        self._marks = marks
        #: Enlarges what a finger is among, until the next action.
        self.close_up = CloseUp(scene, parent)
        #: Follows the pointer.
        self.bubble = Bubble(scene.ui_style, parent)
        #: The reason for the last refused move, until the next action.
        self.pinned = Bubble(scene.ui_style, parent)
        self._reason: Refusal | None = None
        #: Leads from the pinned reason to its rule.
        self.link = icon_button(
            scene.ui_style, "app/book", scene.ui_style.tr("see-rule"), self._ask, 28
        )
        self.link.setParent(parent)
        self.link.hide()
        self._tip: tuple[InfoCard, QRectF] | None = None
        #: Where the finger was last, until the mouse or a key is used.
        self.finger: QPointF | None = None
        #: Gives the title of the rules page that explains a tooltip.
        self.rule_title: Callable[[InfoCard], Message | None] = lambda _: None
        self._delay = QTimer(self, singleShot=True, interval=_TIP_MILLISECONDS)
        self._delay.timeout.connect(self._show_tip)

    @property
    def tooltip(self) -> InfoCard | None:
        """The tooltip that shows, or is about to."""
        return self._tip[0] if self._tip else None

    def clear(self) -> None:
        self._tip = None
        self._delay.stop()
        self.bubble.hide()
        self.close_up.outline(None)
        self._marks.ghost(())
        self._marks.light("hover", ())
        if self.pinned.isHidden():
            self._marks.outline_culprits(())

    def unpin(self) -> None:
        self.pinned.hide()
        self.link.hide()
        self.close_up.hide()
        self._marks.outline_culprits(())

    def tip(self, spot: Spot) -> None:
        area = spot.rect.united(self._marks.light("hover", spot.sprite.lights))
        if self._scene.arrangement.seats.contains(spot.rect) and spot.sprite.lights:
            area = spot.layer.scene_rect(Rect(0, 0, spot.layer.zone.width, PANEL_HEADER))
        if spot.sprite.tip:
            self._tip = (spot.sprite.tip, area)
            if self.finger is None:
                self._delay.start()
            else:
                self._show_tip()

    def preview(self, spot: Spot, notes: tuple[Note, ...], ghost: tuple[Sprite, ...]) -> None:
        self._marks.ghost(ghost)
        if notes:
            area = spot.rect.united(self._marks.light("hover", spot.sprite.lights))
            compared = spot.sprite.role is Role.PIECE and self._scene.on_board(spot)
            area = self._with_prices(area) if spot.sprite.badge or compared else area
            self._show_bubble(self.bubble, InfoCard(None, notes), LEGAL, self._with_hand(area))

    def refuse(self, spot: Spot, refusal: Refusal, pinned: bool = False) -> None:
        self._marks.outline_culprits(refusal.culprits, spot)
        info_card = InfoCard(None, (Note(refusal, "app/refused"),))
        bubble = self.pinned if pinned else self.bubble
        self._show_bubble(bubble, info_card, ILLEGAL, self._with_hand(spot.rect), refusal.culprits)
        if pinned:
            self._reason = refusal
            self._show_link()

    def _show_link(self) -> None:
        """At a corner of the pinned bubble, over its margin and never its text."""
        rect, size, margin = self.pinned.geometry(), self.link.width(), self.pinned.margin
        left = min(rect.right() - size * 2 // 3, self._scene.width() - size)
        above = rect.top() + margin - size
        self.link.move(round(left), above if above >= 0 else rect.bottom() + 1 - margin)
        self.link.raise_()
        self.link.show()

    def _ask(self) -> None:
        self.rule_asked.emit(self._reason)

    def _with_prices(self, area: QRectF) -> QRectF:
        """Extend an area to the other legal places if they are close, so their prices show."""
        places = reduce(QRectF.united, self._scene.board.layer.marked_areas("legal"), area)
        return places if places.height() < self._scene.arrangement.board.height() / 2 else area

    def _with_hand(self, area: QRectF) -> QRectF:
        """Extend an area by the room that a carried piece takes."""
        px = self._scene.ui_style.px
        return area.adjusted(0, -px(24), px(16), 0)

    def _show_tip(self) -> None:
        if self._tip:
            card, area = self._tip
            if title := self.rule_title(card):
                by_key = Message("look-up-key", page=title)
                link = by_key if self.finger is None else Message("look-up-tap", page=title)
                card = card._replace(notes=(*card.notes, quiet(link)))
            self._show_bubble(self.bubble, card, OUTLINE, area)

    def _show_bubble(
        self,
        bubble: Bubble,
        info_card: InfoCard,
        border: str,
        area: QRectF,
        vital: Collection[str] = (),
    ) -> None:
        where = self._scene.arrangement
        if where.tray.contains(area.center()):  # then there is a place that clears the whole tray
            if where.has_side_tray:
                area = area.united(QRectF(where.tray.left(), area.top(), 1, area.height()))
            else:
                area = area.united(QRectF(area.left(), where.tray.top(), area.width(), 1))
        obstacles = [*self._scene.obstacles(vital), (where.tray, VITAL), (where.seats, 3)]
        obstacles += [(where.market, VITAL), (where.log, 4)]
        if not self.pinned.isHidden() and bubble is not self.pinned:
            obstacles.append((QRectF(self.pinned.geometry()), VITAL))
        if not self.close_up.isHidden():
            area = QRectF(self.close_up.geometry())
            obstacles.append((area, 200 * VITAL))
        if self.finger is not None:
            fingertip = _FINGERTIP.translated(self.finger)
            if area.intersects(fingertip) or self.close_up.is_beside_finger:
                area = area.united(fingertip)
            obstacles += [(fingertip, 100 * VITAL), (_HAND.translated(self.finger), 5 * VITAL)]
            obstacles.append((where.buttons, 20 * VITAL))  # Confirm
        bubble.show_card(info_card, border, area, obstacles)
        hides_buttons = where.buttons.intersects(QRectF(bubble.geometry()))
        bubble.shield(hides_buttons and self.finger is not None)
