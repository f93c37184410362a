"""Where the seats' panels and the supply go. In a small window, some fold to their headers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from hoyuk_desktop.core.display.sprites import GAP, PANEL_HEADER, Zone
from hoyuk_desktop.ui.kit.style import UiStyle

from .arrangement import Arrangement, Placement, stacked
from .panels import CHIP_WIDTH, folded_seat, on_plate, seat_chip, supply_panel

#: How much a column may shrink before more of it is folded.
_ALL_OPEN, _SOME_OPEN = 0.89, 0.82
_GAP = 3


class Panels(NamedTuple):
    """What lies in the seats' column."""

    seats: tuple[Zone, ...]
    supply: Zone
    aid: Zone | None
    #: The ids of the zones that must be open, and of those that had better be, in that order.
    needed: tuple[str, ...]
    wanted: tuple[str, ...]


def placed_panels(
    panels: Panels, where: Arrangement, style: UiStyle
) -> Iterator[tuple[Zone, Placement]]:
    if not where.supply.isEmpty():
        scale = where.supply.width() / panels.supply.width
        yield on_plate(panels.supply), (where.supply.topLeft(), scale)
    if where.seats_across > 1:
        yield from _grid(panels.seats, where, style)
        return
    room, column = where.seats.height() / style.scale, list(panels.seats)
    gap = _GAP if style.is_small else GAP
    if style.is_small:
        column = _folded(panels, room, with_supply=where.supply.isEmpty())
    if others := [zone for zone in panels.seats if all(zone.id != z.id for z in column)]:
        yield from _with_chips(column[0], [*map(seat_chip, others)], where.seats, style)
        return
    is_whole = all(zone in column for zone in panels.seats)
    if panels.aid and is_whole and _height([*column, panels.aid], gap) <= room * 1.05:
        column.append(on_plate(panels.aid))
    yield from zip(column, stacked(column, where.seats, style, gap), strict=True)


def _grid(
    seats: Sequence[Zone], where: Arrangement, style: UiStyle
) -> Iterator[tuple[Zone, Placement]]:
    gap, across = style.px(GAP), where.seats_across
    pitch = (where.seats.width() + gap) / across
    for seat, zone in enumerate(seats):
        scale, (row, column) = (pitch - gap) / zone.width, divmod(seat, across)
        shift = QPointF(round(pitch * column), (round(zone.height * scale) + gap) * row)
        yield zone, (where.seats.topLeft() + shift, scale)


def _with_chips(
    panel: Zone, chips: Sequence[Zone], room: QRectF, style: UiStyle
) -> Iterator[tuple[Zone, Placement]]:
    """One open panel, with chips beside it or under it, whichever leaves them larger."""
    across, down = CHIP_WIDTH + _GAP, PANEL_HEADER + _GAP
    count = range(len(chips))
    beside = [QPointF(panel.width + _GAP, down * i) for i in count]
    under = [QPointF(across * (i % 3), panel.height + _GAP + down * (i // 3)) for i in count]

    def extent(corners: list[QPointF]) -> tuple[float, float]:
        width = max(panel.width, *(corner.x() + CHIP_WIDTH for corner in corners))
        return width, max(panel.height, corners[-1].y() + PANEL_HEADER)

    def scale_of(corners: list[QPointF]) -> float:
        width, height = extent(corners)
        return min(style.scale, room.width() / width, room.height() / height)

    corners = max(beside, under, key=scale_of)
    scale = scale_of(corners)
    origin = room.topLeft() + QPointF((room.width() - extent(corners)[0] * scale) / 2, 0)
    for zone, corner in zip((panel, *chips), (QPointF(), *corners), strict=True):
        yield zone, (QPointF((origin + corner * scale).toPoint()), scale)


def _folded(panels: Panels, room: float, with_supply: bool) -> list[Zone]:
    """The column with as many of the wanted zones open as fit; at worst, the first alone."""
    forms = {zone.id: (folded_seat(zone), zone) for zone in panels.seats}
    if with_supply and (both := supply_panel(panels.supply)):
        forms[panels.supply.id] = both
    wanted = [name for name in dict.fromkeys((*panels.needed, *panels.wanted)) if name in forms]
    trials = [(list(forms), _ALL_OPEN), ([*wanted, *(z.id for z in panels.seats)], _ALL_OPEN)]
    fewest = min(1, len(wanted))
    trials += ((wanted[:count], _SOME_OPEN) for count in range(len(wanted), fewest - 1, -1))
    for opened, least in trials:
        column = [both[name in opened] for name, both in forms.items()]
        if _height(column, _GAP) * least <= room:
            return column
    return [forms[wanted[0]][1] if wanted else panels.seats[0]]


def _height(zones: Sequence[Zone], gap: float) -> float:
    return sum(zone.height + gap for zone in zones) - gap
