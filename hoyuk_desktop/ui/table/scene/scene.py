"""The board, the panels and the tray as layers of one scene, so that a drag is one gesture."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from hoyuk_desktop.core.data.messages import Seat
from hoyuk_desktop.core.display.colours import BACKGROUND, LEGAL, LEGAL_WASH
from hoyuk_desktop.core.display.reports import Travel
from hoyuk_desktop.core.display.sprites import Art, Layout, Market, Plate, Role, Sprite, Zone
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.engine.presenter import Presenter
from hoyuk_desktop.core.engine.scoreboard import Standing
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.ui.kit import palette
from hoyuk_desktop.ui.kit.palette import paint
from hoyuk_desktop.ui.kit.style import UiStyle

from .arrangement import Placement, arrange, market_zone, spread, with_market
from .board import Board
from .items import destroy, group, make_item
from .large_print import enlarged
from .layer import MARKS_Z, Layer, Spot
from .motion import Animator, Effect, slide, vanish
from .obstacles import VITAL, Obstacles
from .panels import on_plate, seat_zone
from .seat_places import Panels, placed_panels
from .small_arrangements import arrange_small

_FLYING_SIZE = 42
_MARKET = "market"
#: The tray's plate lies under the other zones, and the market over them.
_LEVELS = {"tray": 0, "corner": 0, _MARKET: 1}


class Zones(NamedTuple):
    """All that lies on the table."""

    board: Zone
    panels: Panels
    tray: tuple[Zone, ...]
    market: Market | None
    acting: Seat | None


def is_tight(style: UiStyle, presenter: Presenter[Any]) -> bool:
    """Whether the board has so little room that the log is folded unless asked for."""
    return style.is_small or bool(presenter.side_tray_width)


def zones_of(
    style: UiStyle,
    match: Match,
    standings: Sequence[Standing],
    layout: Layout,
    acting: Seat | None = None,
    asked: Collection[Seat] = (),
    needed: Sequence[str] = (),
    watched: Seat | None = None,
) -> Zones:
    """Gather a layout's zones.

    Where panels fold, those that hold the `needed` sprites stay open; then, if there is room,
    those of the acting seat and of the `watched` one.
    """
    players = match.players
    seats = tuple(
        seat_zone(style, seat, players[seat], panel, standings, seat == acting, seat in asked)
        for seat, panel in enumerate(layout.panels)
    )
    holders = (
        zone.id
        for name in (needed if style.is_small else ())
        for zone in (*seats, layout.supply)
        if name == zone.id or any(name in (s.id, s.word) for s in zone.sprites)
    )
    wanted = (seats[seat].id for seat in (acting, watched) if style.is_small and seat is not None)
    panels = Panels(seats, layout.supply, layout.aid, tuple(holders), tuple(wanted))
    return Zones(layout.board, panels, layout.tray, layout.market, acting)


class TableScene(QGraphicsScene):
    def __init__(self, style: UiStyle, presenter: Presenter[Any], parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setBackgroundBrush(paint(BACKGROUND))
        self.ui_style = style
        self.animator = Animator(self)
        self._side_tray_width = presenter.side_tray_width
        #: Whether the next `show` draws the market.
        self.is_market_open = False
        #: Whether the board must stay in sight beside it, however small.
        self.market_shares = False
        #: Where things come from and go to while the market is folded.
        self.market_tab = QRectF()
        self._pixel_ratio = 1.0
        self._zones: Zones | None = None
        self._root = group()
        self.addItem(self._root)
        self.board = Board(self._root, style)
        self.board.settled.connect(self._sharpen_board)
        self._layers: dict[str, Layer] = {}
        self._offer = Layer(self._root, style.tr)
        self._offer.root.setZValue(2)
        self.fit_into(QSizeF(*style.shape.value) * style.scale, True, 1.0)

    def fit_into(self, size: QSizeF, with_log: bool, pixel_ratio: float, foot: int = 0) -> None:
        self.setSceneRect(QRectF(QPointF(), size))
        divide = arrange_small if self.ui_style.is_small else arrange
        self._folded = divide(size, self.ui_style, with_log, foot, self._side_tray_width)
        self.arrangement = self._folded
        self._pixel_ratio = pixel_ratio
        if self._zones:
            self.show(self._zones, animated=False)

    def show(self, zones: Zones, travels: Sequence[Travel] = (), animated: bool = True) -> None:
        """Draw the table, and animate what differs from the last time."""
        self.animator.finish()
        sources = [self._whereabouts(travel.source) for travel in travels]
        self._zones, self.arrangement = zones, self._folded
        if zones.market and self.is_market_open:
            self.arrangement = with_market(
                self._folded, zones.market, zones.tray, self.ui_style, self.market_shares
            )
        self._fit_board(zones.board)
        targets = {travel.target for travel in travels}
        arrivals = [sprite.rect for sprite in zones.board.sprites if sprite.word in targets]
        effects = self.board.layer.show(zones.board, arrivals)

        before, self._layers = self._layers, {}
        for zone, (corner, scale) in self._placed(zones):
            layer = before.pop(zone.id, None) or Layer(self._root, self.ui_style.tr)
            self._layers[zone.id] = layer
            layer.place(corner, scale)
            layer.root.setZValue(_LEVELS.get(zone.id, 0.5))
            layer.sharpen(self._pixel_ratio)
            effects += layer.show(enlarged(zone, self.ui_style))
        for layer in before.values():
            destroy(layer.root)

        for travel, source in zip(travels, sources, strict=True):
            if source and (target := self._whereabouts(travel.target)):
                piece = Sprite("", Rect(0, 0, _FLYING_SIZE, _FLYING_SIZE), Art(travel.art))
                effects += self.flight(
                    self.lift(piece, _FLYING_SIZE), source.center(), target.center()
                )
        self.animator.play(effects)
        if not animated:
            self.animator.finish()

    def release_pixmaps(self) -> None:
        """Blank the scene, so that its successor can be drawn in the memory that it took."""
        for item in self.items():
            if isinstance(item, QGraphicsPixmapItem):
                item.setPixmap(QPixmap())

    def _fit_board(self, zone: Zone) -> None:
        self.board.arrange(self.arrangement.board, self.arrangement.ground, zone, self._pixel_ratio)

    def _whereabouts(self, name: str) -> QRectF | None:
        """Where a sprite is seen: at the market's tab, if it is folded away there."""
        if spot := self.find(name):
            return spot.rect
        market = self._zones and self._zones.market
        is_folded = market and any(name in (s.word, s.id) for s in market.zone.sprites)
        return self.market_tab if is_folded else None

    def prerender(self, zones: Zones) -> Iterator[object]:
        """Render one sprite into the pixmap cache at each step, and show nothing."""
        self._fit_board(zones.board)
        framed = (
            (enlarged(zone, self.ui_style), scale) for zone, (_, scale) in self._placed(zones)
        )
        for zone, scale in ((zones.board, self.board.layer.root.scale()), *framed):
            colours = self.board.layer.colours if zone is zones.board else palette.current()
            for sprite in zone.sprites:
                yield make_item(sprite, None, scale * self._pixel_ratio, self.ui_style.tr, colours)

    def _placed(self, zones: Zones) -> Iterator[tuple[Zone, Placement]]:
        where, style = self.arrangement, self.ui_style
        for name, rect in (("tray", where.tray), ("corner", where.corner)):
            if not rect.isEmpty():
                plate = Zone(name, rect.width() / style.scale, rect.height() / style.scale, ())
                yield on_plate(plate), (rect.topLeft(), style.scale)
        yield from placed_panels(zones.panels, where, style)
        yield from zip(zones.tray, spread(zones.tray, where, style), strict=True)
        if zones.market and not where.market.isEmpty():
            drawer = on_plate(market_zone(zones.market, where.market)._replace(id=_MARKET))
            yield drawer, (where.market.topLeft(), where.market.width() / drawer.width)

    def _sharpen_board(self) -> None:
        self.animator.finish()
        self.board.sharpen(self.board.layer.zone)

    def offer(self, zone: Zone | None, beside: QRectF | None = None) -> None:
        """Show a small zone of choices just above a place, or take it away."""
        if zone and beside is not None:
            scale, room = self.ui_style.scale, self.arrangement.board
            width, height = zone.width * scale, zone.height * scale
            x = max(room.left(), min(room.right() - width, beside.center().x() - width / 2))
            above = beside.top() - height - 4 * scale
            y = above if above >= 0 else beside.bottom() + 4 * scale
            self._offer.place(QPointF(round(x), round(y)), scale)
            self._offer.sharpen(self._pixel_ratio)
        for effect in self._offer.show(zone or Zone("offer", 0, 0, ())):
            effect(1.0)

    def lift(self, sprite: Sprite, size: float) -> QGraphicsItem:
        """A copy of a sprite above everything, centred on its position, `size` across at most."""
        rect = sprite.rect
        scale = self.ui_style.scale * size / max(rect.width, rect.height)
        holder = group(self._root)
        holder.setZValue(3)
        holder.setScale(scale)
        centred = sprite._replace(rect=Rect.around(0, 0, rect.width, rect.height), opacity=1)
        make_item(centred, holder, scale * self._pixel_ratio, self.ui_style.tr, palette.current())
        return holder

    def flight(self, item: QGraphicsItem, start: QPointF, end: QPointF) -> list[Effect]:
        return [slide(item, start, end), vanish(item, late=True)]

    @property
    def layers(self) -> list[Layer]:
        """All the layers, the topmost first."""
        return [self._offer, *self._layers.values(), self.board.layer]

    def spots(self) -> list[Spot]:
        """Returns every sprite that has a word, but for those under the market."""
        spots = [Spot(layer, s) for layer in self.layers for s in layer.zone.sprites if s.word]
        drawer = self.arrangement.market
        if drawer.isEmpty():
            return spots
        under = self._coverable()
        return [s for s in spots if not (s.layer in under and drawer.intersects(s.rect))]

    def _coverable(self) -> list[Layer]:
        """The layers over which the market may lie."""
        if self.arrangement.drawers:
            return [layer for layer in self.layers[1:] if layer.zone.id != _MARKET]
        tray = self._zones.tray if self._zones and self.arrangement.has_side_tray else ()
        return [self._layers[zone.id] for zone in tray]

    def would_cover(self, market: Market, names: Collection[str]) -> bool:
        """Whether this market, once open, would lie over a sprite with such a word or id."""
        if not (names and self._zones):
            return False
        where = with_market(self._folded, market, self._zones.tray, self.ui_style)
        return any(
            where.market.intersects(layer.scene_rect(sprite.rect))
            for layer in self._coverable()
            if layer is not self.board.layer or where.board == self._folded.board
            for sprite in layer.zone.sprites
            if sprite.word in names or sprite.id in names
        )

    def is_market_card(self, spot: Spot) -> bool:
        market = self._zones and self._zones.market
        return bool(market and spot.layer.zone.id == _MARKET and spot.word not in market.fixed)

    def _homes(self) -> list[Layer]:
        """Where a card from the market may be dropped: the tray, and the acting seat's panel."""
        zones = self._zones
        seats = [zones.panels.seats[zones.acting].id] if zones and zones.acting is not None else []
        last = [zones.tray[-1].id] if zones and self.arrangement.has_side_tray else ["tray"]
        return [self._layers[name] for name in (*last, *seats) if name in self._layers]

    def is_home(self, point: QPointF) -> bool:
        return any(layer.scene_rect(layer.bounds).contains(point) for layer in self._homes())

    def outline_homes(self, is_shown: bool) -> None:
        ring, homes = Plate(LEGAL_WASH, 10, LEGAL, thickness=2.5), self._homes()
        for layer in self._layers.values():
            is_lit = is_shown and layer in homes
            layer.mark("home", [Sprite("", layer.bounds, ring, z=MARKS_Z)] if is_lit else [])

    def find(self, name: str) -> Spot | None:
        """The sprite with this word, or else this id."""
        spots = [
            Spot(layer, sprite)
            for layer in self.layers
            for sprite in layer.zone.sprites
            if name in (sprite.word, sprite.id) and sprite.role is not Role.OVERLAY
        ]
        return next((spot for spot in spots if spot.word == name), spots[0] if spots else None)

    def spots_at(self, point: QPointF, reach: float = 0) -> list[Spot]:
        """Returns the spots under a point, the topmost first."""
        layers = self._layers_at(point)
        return [Spot(layer, s) for layer in layers for s in layer.sprites_near(point, reach)]

    def spots_within(self, area: QRectF) -> list[Spot]:
        """Returns the spots with a word that a small area touches."""
        layers = self._layers_at(area.center())
        spots = (Spot(layer, s) for layer in layers for s in layer.zone.sprites if s.word)
        return [spot for spot in spots if area.intersects(spot.rect)]

    def _layers_at(self, point: QPointF) -> list[Layer]:
        """An offer hides what lies under it, as the frame hides the board."""
        if self._offer.scene_rect(self._offer.bounds).contains(point):
            return [self._offer]
        if self.arrangement.market.contains(point):
            return [self._layers[_MARKET]]
        if self.arrangement.ground.contains(point):
            return [self.board.layer]
        return list(self._layers.values())

    def in_sight(self, layer: Layer) -> QRectF:
        """The part of the scene that a layer takes."""
        is_board = layer is self.board.layer
        return self.arrangement.ground if is_board else layer.scene_rect(layer.bounds)

    def obstacles(self, vital: Collection[str]) -> Obstacles:
        """What to keep in sight: the pieces, any offer or ghost, and the places named."""
        layer = self.board.layer
        return [
            *((area, 1) for area in layer.drawn_areas()),
            *((area, VITAL) for area in layer.marked_areas("ghost")),
            *((area, VITAL) for area in layer.marked_areas("hover")),
            *((area, 50 * VITAL) for area in layer.marked_areas("pointed")),
            *((area, VITAL) for area in self._offer.drawn_areas()),
            *((layer.scene_rect(s.rect), 5 * VITAL) for s in layer.zone.sprites if s.word in vital),
        ]

    def is_offered(self, spot: Spot) -> bool:
        return spot.layer is self._offer

    def on_board(self, spot: Spot) -> bool:
        return spot.layer is self.board.layer
