"""What the results sheet lets a table choose about its rematch."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QFrame, QLayout

from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.rematch import can_deal_again
from hoyuk_desktop.ui.kit.controls import choices, column, label
from hoyuk_desktop.ui.kit.style import UiStyle


@dataclass
class RematchChoice:
    same_deal: bool = False
    swaps_seats: bool = False


def rematch_options(style: UiStyle, match: Match, choice: RematchChoice) -> QLayout:
    """Build the two switches, which change `choice`."""
    tr, count = style.tr, len(match.players)

    def switch(field: str, no: str, yes: str, about: str) -> QFrame:
        named = {False: no, True: yes}
        frame = choices(style, named, getattr(choice, field), partial(setattr, choice, field))
        frame.setToolTip(about)
        frame.setAccessibleName(about)
        return frame

    deal = switch("same_deal", tr("new-deal"), tr("same-deal"), tr("same-deal-about"))
    deal.setEnabled(can_deal_again(match))
    swap = tr("swap-seats", count=count)
    seats = switch("swaps_seats", tr("same-seats"), swap, tr("swap-seats-about"))
    return column(style, label(tr("rematch-options"), "heading"), deal, seats, gap=4)
