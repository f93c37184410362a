"""Finds where choices lie too close together for a finger."""

from math import inf
from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from hoyuk_desktop.core.display.sprites import Role
from hoyuk_desktop.ui.kit.touch.reach import FINGERTIP
from hoyuk_desktop.ui.table.scene.layer import Spot
from hoyuk_desktop.ui.table.scene.scene import TableScene

from .hand import Hand


class Crowd(NamedTuple):
    #: The choice under the finger, or else the most hemmed in.
    nearest: Spot
    #: The least room that one of its choices has, in pixels.
    room: float


def crowd_at(scene: TableScene, hand: Hand, point: QPointF, hit: Spot | None) -> Crowd | None:
    """None if a finger that lands here, and so on the `hit`, leaves no doubt of what it means."""
    if hit and hit.sprite.role is Role.SECRET:
        return None
    fingertip = QRectF(0, 0, FINGERTIP, FINGERTIP)
    fingertip.moveCenter(point)
    under = scene.spots_within(fingertip)
    near = [*filter(hand.accepts, under)] or [*filter(hand.is_choice, under)]
    if not near or (hit and {spot.word for spot in near} == {hit.word}):
        return None
    spot, room = min(((spot, room_of(hand, spot)) for spot in near), key=itemgetter(1))
    return Crowd(hit if hit and hit in near else spot, room) if room < FINGERTIP else None


def room_of(hand: Hand, spot: Spot) -> float:
    """Its size or, if that is more, the distance to the next thing that could take its tap."""
    layer, sprite = spot
    (x, y), nearest = sprite.rect.centre, inf
    for other in layer.zone.sprites:
        if other.word in ("", sprite.word):
            continue
        if other.role is sprite.role or hand.accepts(Spot(layer, other)):
            across, down = other.rect.centre
            if other.rect.contains(x, y):
                across, down = x, y
            nearest = min(nearest, max(abs(across - x), abs(down - y)))
    return max(min(sprite.rect[2:]), nearest) * layer.root.scale()
