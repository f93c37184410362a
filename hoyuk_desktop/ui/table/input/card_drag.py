"""Taking a card from the market by dragging it to the tray, or to one's own panel."""

from PySide6.QtCore import QPointF

from hoyuk_desktop.ui.table.scene.items import destroy
from hoyuk_desktop.ui.table.scene.layer import Spot
from hoyuk_desktop.ui.table.scene.scene import TableScene

from .hand import Hand

_CARRIED_SIZE = 130


class CardDrag:
    """A card on its way. Dropped at home, it is chosen exactly as by a click."""

    def __init__(self, scene: TableScene, hand: Hand, card: Spot) -> None:
        self._scene, self._hand, self._card = scene, hand, card
        self._item = scene.lift(card.sprite, _CARRIED_SIZE)
        self._item.setRotation(4)
        hand.point_at(None)
        scene.outline_homes(True)

    def move_to(self, point: QPointF) -> None:
        self._item.setPos(point)

    def preview_at(self, point: QPointF) -> None:
        """Over a home, show what taking the card would do, as hovering it does."""
        is_home = self._scene.is_home(point)
        self._hand.point_at(self._scene.find(self._card.word) if is_home else None)

    def drop_at(self, point: QPointF) -> None:
        # The table may have moved on meanwhile, by a key.
        card = self._scene.find(self._card.word)
        if not (card and self._hand.can_take(card) and self._scene.is_home(point)):
            self.cancel()
            return
        self._scene.outline_homes(False)
        destroy(self._item)
        self._hand.choose(card)

    def cancel(self) -> None:
        scene, item = self._scene, self._item
        scene.outline_homes(False)
        card = scene.find(self._card.word)
        back = card.rect if card else scene.market_tab
        scene.animator.play(scene.flight(item, item.pos(), back.center()))
