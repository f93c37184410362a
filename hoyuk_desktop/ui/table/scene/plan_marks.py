"""Draws whole turns on the table: each move's piece, ring, arrow and number."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import hypot
from statistics import fmean
from typing import Any, NamedTuple

from hoyuk_desktop.core.data.messages import Words
from hoyuk_desktop.core.display.colours import BACKGROUND, POINTER, TEXT
from hoyuk_desktop.core.display.sprites import Label, Lines, Plate, Sprite, part
from hoyuk_desktop.core.engine.game import AnyGame
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.learn.outcomes import steps
from hoyuk_desktop.ui.session.state import DrawnPlan, PlanKind

from .layer import MARKS_Z, Layer, Spot
from .scene import TableScene

_BADGE = 19
_HALO = "#d00c1820"
_COLOURS = {PlanKind.BETTER: POINTER, PlanKind.PLAYED: "#ffa25c"}
_OPACITIES = {PlanKind.BETTER: 0.8, PlanKind.PLAYED: 0.5}


class _Move(NamedTuple):
    kind: PlanKind
    number: int
    words: Words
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
        places: dict[tuple[PlanKind, tuple[str, str]], tuple[Spot, list[int]]] = {}
        board = self._scene.board.layer
        taken = {move.words[1:2] for move in self._moves if move.kind is PlanKind.BETTER}
        for kind, number, words, ghost in self._moves:
            if not (spots := self._spots(words)):
                continue
            source, target = spots[0], spots[-1]
            places.setdefault((kind, target.key), (target, []))[1].append(number)
            if target.layer is board:
                if kind is PlanKind.BETTER or words[1:2] not in taken:
                    marks[board] += _pieces(ghost, target.sprite.rect, kind)
                if source.layer is board:
                    unit = self._unit(board)
                    marks[board] += _arrow(source.sprite.rect, target.sprite.rect, kind, unit)
        for (kind, _), ((layer, sprite), numbers) in places.items():
            unit = self._unit(layer)
            marks[layer] += _ring(sprite, kind, unit), _badge(sprite, kind, numbers, unit)
        for layer in self._scene.layers:
            layer.mark("plans", marks[layer])

    def _played_out(self, plan: DrawnPlan) -> Iterator[_Move]:
        game = self._game
        played = steps(game, game.rules.resample(self._view, Rng(0)), plan.moves)
        for number, move in enumerate(plan.moves, plan.first):
            words, step = tuple(move.split()), next(played, None)
            ghost = game.presenter.ghost(step.before, words) if step else ()
            yield _Move(plan.kind, number, words, ghost)

    def _spots(self, words: Words) -> list[Spot]:
        """The piece and the place of a move, as far as they are on the table now."""
        found = (self._scene.find(word) for word in words[:2])
        return [spot for spot in found if spot]

    def _unit(self, layer: Layer) -> float:
        return self._scene.ui_style.scale / layer.root.scale()


def _pieces(ghost: Sequence[Sprite], place: Rect, kind: PlanKind) -> Iterator[Sprite]:
    """What a move's ghost puts on its place. The rest would crowd a whole turn."""
    for sprite in ghost:
        if place.contains(*sprite.rect.centre, 0.4) and sprite.rect.width < 2.5 * place.width:
            yield sprite._replace(opacity=_OPACITIES[kind], z=sprite.z + 0.02)


def _ring(sprite: Sprite, kind: PlanKind, unit: float) -> Sprite:
    is_played = kind is PlanKind.PLAYED
    rect = sprite.rect.grown((-3 if is_played else 1.5) * unit)
    radius = min(9.0, rect.width / 5)
    pen = Plate("", radius, _COLOURS[kind], "", is_played, 2.4 * unit, sprite.corners)
    under = pen._replace(border=_HALO, dashed=False, thickness=4.6 * unit)
    return Sprite("", rect, under, (part(Rect(0, 0, *rect[2:]), pen),), z=MARKS_Z)


def _badge(sprite: Sprite, kind: PlanKind, numbers: Sequence[int], unit: float) -> Sprite:
    """A better move's number is at the top left of its place, a played one's at the top right."""
    text, size = ", ".join(map(str, numbers)), _BADGE * unit
    width = size * (0.68 + 0.32 * len(text))
    if kind is PlanKind.BETTER:
        plate, ink = Plate(_COLOURS[kind], size / 2, BACKGROUND, thickness=1.4 * unit), BACKGROUND
    else:
        plate, ink = Plate(BACKGROUND, 2 * unit, _COLOURS[kind], thickness=1.4 * unit), TEXT
    number = part(Rect(0, 0, width, size), Label(text, size * 0.68, ink, bold=True))
    rect = Rect.around(*_corner(sprite, 0 if kind is PlanKind.BETTER else 1), width, size)
    return Sprite("", rect, plate, (number,), z=MARKS_Z + 3)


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
