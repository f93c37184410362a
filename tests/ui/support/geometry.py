"""Where the parts of the table lie, and whether one is in another's way."""

from itertools import combinations

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QApplication

#: These lie under other zones, or over them, on purpose.
_PLATES = ("tray", "corner", "market", "offer", "")
#: The least scale of a zone, at which the text of a panel or of the tray is 7 pixels high.
_LEGIBLE = 0.62


def resize(player, size):
    """Give the window a size, without waiting for the delay that lets a drag finish."""
    player.window.resize(*size)
    QApplication.processEvents()
    player.window._resized.timeout.emit()
    QApplication.processEvents()


def _parts(table):
    scene = table.scene
    zones = {
        layer.zone.id: layer.scene_rect(layer.bounds)
        for layer in scene.layers
        if layer.zone.id not in _PLATES and layer is not scene.board.layer
    }
    widgets = {
        "buttons": table.buttons,
        "side": table.side,
        "recap": table.recap.strip,
        "foot": table.foot,
        "tab": table.market_tab,
        "zoom": table._zoom_card,
        "lens": table.lens.button,
        "legend": table.legend,
    }
    return zones, {name: QRectF(w.geometry()) for name, w in widgets.items() if w and w.isVisible()}


def _meet(one, other):
    common = one.intersected(other)
    return min(common.width(), common.height()) > 1.5


def misplaced(player):
    """What sticks out of the window, lies over something else, or is too small to read."""
    QApplication.processEvents()
    table, found = player.table, set()
    scene, where = table.scene, table.scene.arrangement
    zones, widgets = _parts(table)
    cards = {"card": table.info_card, "tip": table.guidance.tip}
    cards = {
        name: QRectF(QPointF(w.mapTo(table.view.parentWidget(), w.rect().topLeft())), w.size())
        for name, w in cards.items()
        if w and w.isVisible()
    }
    window = QRectF(table.view.geometry()).adjusted(-1, -1, 1, 1)
    corner = table.view.mapTo(player.window, table.view.rect().bottomRight())
    if not player.window.rect().contains(corner):
        found.add("the table is outside")
    market = {} if where.market.isEmpty() else {"market": where.market}
    for name, rect in (zones | widgets | cards | market).items():
        if not window.contains(rect):
            found.add(f"{name} is outside")
    pairs = [*combinations((zones | widgets).items(), 2)]
    pairs += ((("board", where.board), each) for each in zones.items())
    pairs += ((one, other) for one in market.items() for other in widgets.items())
    pairs += ((one, ("buttons", widgets["buttons"])) for one in cards.items())
    for (name, rect), (other, beside) in pairs:
        if _meet(rect, beside) and {name, other} != {"turn", "buttons"}:
            found.add(f"{name} meets {other}")
    for layer in scene.layers:
        if (layer.zone.id in zones or layer.zone.id == "market") and layer.root.scale() < _LEGIBLE:
            found.add(f"{layer.zone.id} is too small")
    return found | _out_of_reach(player)


def _out_of_reach(player):
    """The first words of moves that are neither in sight nor in the folded market."""
    table, state = player.table, player.session.state
    if not state.takes_moves or table.hand.is_busy:
        return set()
    market = state.layout.market
    offered = {spot.word for layer in table.scene.layers for spot in layer.zone.sprites}
    offered |= {sprite.word for sprite in market.zone.sprites} if market else set()
    drawn = {sprite.word for zone in state.layout.zones for sprite in zone.sprites}
    missing = filter(table.hand._composer.accepts, drawn - offered)
    return {f"{word} is folded away" for word in missing}
