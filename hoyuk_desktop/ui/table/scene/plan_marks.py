"""Draws whole turns on the table: each move's piece, ring, arrow and number."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import hypot
from statistics import fmean
from typing import Any, NamedTuple

from hoyuk_desktop.core.display.colours import BACKGROUND, POINTER
from hoyuk_desktop.core.display.sprites import Label, Lines, Plate, Sprite, part
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.learn.outcomes import steps
from hoyuk_desktop.ui.session.state import DrawnPlan, PlanKind

from .layer import MARKS_Z, Layer, Spot
from .plan_places import MARKET_TAB, Route, places_of, route_of
from .scene import TableScene

_BADGE = 19
#: A rectangle that is wider than so many numbers is a card or a row.
_CARD = 4
_DIAMOND = ((0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5))
_HALO = "#d00c1820"
_COLOURS = {PlanKind.BETTER: POINTER, PlanKind.PLAYED: "#ffa25c"}
_OPACITIES = {PlanKind.BETTER: 0.8, PlanKind.PLAYED: 0.5}


class _Move(NamedTuple):
    kind: PlanKind
    number: int
    route: Route
    ghost: tuple[Sprite, ...]


class PlanMarks:
    """Keeps the marks of `TableState.plans` on the scene's layers."""

    def __init__(self, scene: TableScene, game: AnyGame) -> None:
        self._scene, self._game = scene, game
        self._view: Any = None
        self._plans: Sequence[DrawnPlan] = ()
        self._moves: list[_Move] = []

    def show(self, view: Any, plans: Sequence[DrawnPlan]) -> None:
        if view is not self._view or plans != self._plans:
            self._view, self._plans = view, plans
            self._moves = [move for plan in plans for move in self._played_out(plan)]
        marks: dict[Layer, list[Sprite]] = defaultdict(list)
        numbered: dict[tuple[PlanKind, tuple[str, str]], tuple[Spot, list[int]]] = {}
        found = ((move, places_of(self._scene, move.route)) for move in self._moves)
        placed = [(move, places) for move, places in found if places]
        taken = {places.target.key for move, places in placed if move.kind is PlanKind.BETTER}
        for (kind, number, _, ghost), (source, target, others) in placed:
            layer, unit = target.layer, self._unit(target.layer)
            numbered.setdefault((kind, target.key), (target, []))[1].append(number)
            if self._scene.on_board(target) and (
                kind is PlanKind.BETTER or target.key not in taken
            ):
                marks[layer] += _pieces(ghost, [s.sprite.rect for s in (target, *others)], kind)
            if source:
                marks[layer] += _arrow(source.sprite.rect, target.sprite.rect, kind, unit)
            for spot in filter(None, (source, target, *others)):
                marks[spot.layer].append(_ring(spot.sprite, kind, self._unit(spot.layer)))
        for (kind, _), ((layer, sprite), numbers) in numbered.items():
            marks[layer].append(_badge(sprite, kind, numbers, self._unit(layer)))
        for layer in self._scene.layers:
            layer.mark("plans", marks[layer])

    def _played_out(self, plan: DrawnPlan) -> Iterator[_Move]:
        game = self._game
        played = steps(game, game.rules.resample(self._view, Rng(0)), plan.moves)
        for number, move in enumerate(plan.moves, plan.first):
            words, step = tuple(move.split()), next(played, None)
            ghost = game.presenter.ghost(step.before, words) if step else ()
            route = route_of(game.presenter, step and step.before, words)
            yield _Move(plan.kind, number, route, ghost)

    def _unit(self, layer: Layer) -> float:
        return self._scene.ui_style.scale / layer.root.scale()


def _pieces(ghost: Sequence[Sprite], places: Sequence[Rect], kind: PlanKind) -> Iterator[Sprite]:
    """What a move's ghost puts on its places. The rest would crowd a whole turn."""
    for sprite in ghost:
        rect = sprite.rect
        if any(
            each.contains(*rect.centre, 0.4) and rect.width < 2.5 * each.width for each in places
        ):
            yield sprite._replace(opacity=_OPACITIES[kind], z=sprite.z + 0.02)


def _is_card(sprite: Sprite, unit: float) -> bool:
    """Whether it has words up to its edges, and its name at its top left."""
    return not sprite.corners and sprite.rect.width > _CARD * _BADGE * unit


def _ring(sprite: Sprite, kind: PlanKind, unit: float) -> Sprite:
    is_played = kind is PlanKind.PLAYED
    aside = 4.5 if _is_card(sprite, unit) else -3
    rect = sprite.rect.grown((aside if is_played else 1.5) * unit)
    radius = min(9.0, rect.width / 5)
    pen = Plate("", radius, _COLOURS[kind], "", is_played, 2.4 * unit, sprite.corners)
    under = pen._replace(border=_HALO, dashed=False, thickness=4.6 * unit)
    return Sprite("", rect, under, (part(Rect(0, 0, *rect[2:]), pen),), z=MARKS_Z)


def _badge(sprite: Sprite, kind: PlanKind, numbers: Sequence[int], unit: float) -> Sprite:
    """A better move's number is on a disc at the top left of its place.

    A played one's is at the top right, on a diamond: no game has a number of that shape.
    """
    text, size, is_played = ", ".join(map(str, numbers)), _BADGE * unit, kind is PlanKind.PLAYED
    width, height = size * (0.68 + 0.32 * len(text)), size
    plate = Plate(_COLOURS[kind], size / 2, BACKGROUND, thickness=1.4 * unit)
    if is_played:
        width, height, plate = 1.4 * width, 1.4 * height, plate._replace(corners=_DIAMOND)
    number = part(Rect(0, 0, width, height), Label(text, size * 0.68, BACKGROUND, bold=True))
    x, y = _corner(sprite, int(is_played))
    if _is_card(sprite, unit):
        x = sprite.rect.x + sprite.rect.width * (0.5 + 0.3 * is_played)
        y = sprite.rect.y - (height - size)
    if sprite.id == MARKET_TAB:  # which would hide a number on it
        x, y = sprite.rect.x - width / 2, sprite.rect.y + size * (0.9 + 1.2 * is_played)
    return Sprite("", Rect.around(x, y, width, height), plate, (number,), z=MARKS_Z + 3)


def _corner(sprite: Sprite, side: int) -> tuple[float, float]:
    """A point near the top left of a sprite, or with a `side` of 1 near its top right."""
    across, down = 0.08 + 0.84 * side, 0.08
    if corners := sprite.corners:
        nearest = min(corners, key=lambda corner: hypot(corner[0] - side, corner[1]))
        middle = map(fmean, zip(*corners, strict=True))
        across, down = (0.7 * at + 0.3 * mid for at, mid in zip(nearest, middle, strict=True))
    x, y, width, height = sprite.rect
    return x + width * across, y + height * down


def _arrow(source: Rect, target: Rect, kind: PlanKind, unit: float) -> Iterator[Sprite]:
    (x1, y1), (x2, y2) = source.centre, target.centre
    length = hypot(x2 - x1, y2 - y1) / unit
    if length < 30:
        return
    across, down = (x2 - x1) / length, (y2 - y1) / length

    def along(distance: float, aside: float = 0) -> tuple[float, float]:
        return x1 + across * distance + down * aside, y1 + down * distance - across * aside

    tip = length - 12
    if kind is PlanKind.PLAYED:
        shaft = [(*along(at), *along(at + 4)) for at in range(8, int(tip) - 4, 12)]
    else:
        shaft = [(*along(8), *along(tip))]
    barbs = [(*along(tip - 9, side), *along(tip)) for side in (-6, 6)]
    lines = Lines((*shaft, *barbs), _COLOURS[kind], 2.6 * unit, _HALO)
    yield Sprite("", Rect(0, 0, 1, 1), lines, z=MARKS_Z + 1)
