"""Garden Nation's secret missions, and what the table shows of them."""

from PySide6.QtWidgets import QLabel, QWidget

HANDS = [["belfry", "market"], ["observatory", "cabaret"]]


ANNS, BENS = {"Belfry", "Market"}, {"Observatory", "Cabaret"}


def shown(player):
    """Every sprite and mark on the table with its tooltip, and every text round it."""
    table, widgets = player.table, player.table.findChildren(QWidget)
    texts = [widget.text() for widget in widgets if isinstance(widget, QLabel)]
    texts += [widget.accessibleName() + widget.toolTip() for widget in widgets]
    texts += [table.log.item(row).text() for row in range(table.log.count())]
    return [layer.zone for layer in table.scene.layers], player.marks("ghost"), sorted(texts)


def named(player):
    """The missions of the two hands that are named anywhere."""
    everything = repr(shown(player)).lower()
    return {name for name in ANNS | BENS if name.lower() in everything}
