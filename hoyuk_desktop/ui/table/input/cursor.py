"""The keyboard's place on the table: Tab between groups, arrows within one."""

from PySide6.QtCore import QObject, QPointF, Signal

from hoyuk_desktop.core.display.sprites import Role
from hoyuk_desktop.ui.table.scene.layer import Spot
from hoyuk_desktop.ui.table.scene.marks import Marks
from hoyuk_desktop.ui.table.scene.panels import focus_point
from hoyuk_desktop.ui.table.scene.scene import TableScene

from .hand import Hand


class Cursor(QObject):
    """The keyboard's focus among the scene's sprites."""

    moved = Signal()

    def __init__(self, scene: TableScene, marks: Marks, hand: Hand) -> None:
        super().__init__(scene)
        self._scene, self._marks, self._hand = scene, marks, hand
        self.spot: Spot | None = None
        #: Whether the player is using the keyboard.
        self.is_shown = False
        self._last_on_board: QPointF | None = None

    def hide(self) -> None:
        self.is_shown, self.spot = False, None
        self._marks.focus(None)

    def take_over(self, other: "Cursor") -> None:
        """Go to the spot where the cursor was on a table which this one replaces."""
        if other.is_shown and other.spot:
            self._go(next((s for s in self._scene.spots() if s.key == other.spot.key), None))

    def follow(self) -> None:
        """After a change, go to what can be chosen now, as near as may be to where it was."""
        if not self.is_shown:
            return
        if self.spot and self.spot.sprite.role is Role.SECRET:  # it takes a second press to open
            secret = self._scene.find(self.spot.word)
            if secret:
                self._go(secret)
                return
        legal = list(filter(self._hand.accepts, self._scene.spots()))
        group = self.spot.sprite.group if self.spot else ""
        on_board = list(filter(self._scene.on_board, legal if self._hand.is_busy else ()))
        self._go(self._entry([s for s in legal if s.sprite.group == group] or on_board or legal))

    def next_group(self, step: int) -> bool:
        """Move to the next or previous group. Returns whether there was one."""
        groups = self._groups()
        names = list(groups)
        if self.spot and self.spot.sprite.group in names:
            index = names.index(self.spot.sprite.group) + step
        else:
            index = 0 if step > 0 else len(names) - 1
        if not 0 <= index < len(names):
            self.hide()
            return False
        spots = groups[names[index]]
        self._go(self._entry(list(filter(self._hand.accepts, spots)) or spots))
        return True

    def move(self, across: int, down: int) -> None:
        """Move to the nearest spot of the same group in a direction."""
        if self.spot is None:
            self.next_group(1)
            return
        here = self.spot.rect.center()
        ahead = []
        for spot in self._groups().get(self.spot.sprite.group, []):
            shift = spot.rect.center() - here
            along = shift.x() * across + shift.y() * down
            if along > 1:
                ahead.append((along + 2 * abs(shift.x() * down + shift.y() * across), spot))
        if ahead:
            self._go(min(ahead, key=lambda pair: pair[0])[1])

    def _groups(self) -> dict[str, list[Spot]]:
        """Returns the spots by group, in Tab order.

        Those in which something can be chosen come first. With a piece in hand, then secrets.
        """
        hand, spots = self._hand, self._scene.spots()
        live = {spot.sprite.group: spot.sprite.role for spot in spots if hand.accepts(spot)}
        roles = dict(live)
        for spot in spots:
            if not hand.is_busy or spot.sprite.role is Role.SECRET:
                roles.setdefault(spot.sprite.group, spot.sprite.role)
        return {
            group: [
                spot for spot in spots if (spot.sprite.group, spot.sprite.role) == (group, role)
            ]
            for group, role in roles.items()
        }

    def _entry(self, spots: list[Spot]) -> Spot | None:
        if not spots or not self._scene.on_board(spots[0]):
            return spots[0] if spots else None
        near = self._last_on_board or self._scene.arrangement.board.center()
        return min(spots, key=lambda spot: (spot.rect.center() - near).manhattanLength())

    def _go(self, spot: Spot | None) -> None:
        self.is_shown, self.spot = True, spot
        self._marks.focus(spot)
        self.moved.emit()
        if spot is None:
            return
        if self._scene.on_board(spot):
            self._scene.board.bring_into_sight(spot.rect)
            self._last_on_board = spot.rect.center()
        if spot.sprite.role is Role.PLACE and not self._hand.accepts(spot):
            self._hand.hover(focus_point(spot))
        else:
            self._hand.carry_to(spot.rect.center())
            self._hand.point_at(spot)
