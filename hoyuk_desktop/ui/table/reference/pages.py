"""One page of the rules: paragraphs, diagrams and cards. Pictures are drawn once in sight."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.display.sprites import GalleryCard, Zone
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.geometry import Rect
from hoyuk_desktop.learn.diagrams import stage
from hoyuk_desktop.learn.reference import Diagram, Gallery, Page, Paragraph
from hoyuk_desktop.ui.kit.controls import Item, Picture, column, label, row
from hoyuk_desktop.ui.kit.notes import InfoCardLayout, InfoCardText
from hoyuk_desktop.ui.kit.style import UiStyle
from hoyuk_desktop.ui.table.scene.marks import crossed, glow, outlined
from hoyuk_desktop.ui.table.scene.pictures import draw_zone

_TALLEST, _WIDEST = 230, 440
#: The least room in which a caption is set beside its diagram.
_CAPTION = 200
_CLEAR = "#00000000"


class _Drawing(QWidget):
    def __init__(
        self, style: UiStyle, size: QSize, name: str, draw: Callable[[QSize], QPixmap]
    ) -> None:
        super().__init__()
        self._radius, self._draw = style.px(7), draw
        self._picture: QPixmap | None = None
        self.setFixedSize(size)
        self.setAccessibleName(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        self._picture = self._picture or self._draw(self.size() * ratio)
        brush = QBrush(self._picture)
        brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(self.rect()), self._radius, self._radius)


def page_widget(style: UiStyle, page: Page, match: Match, width: int) -> QWidget:
    """Build the widget of a page. `width` is in the pixels of a 1280×720 window."""
    title = label(style.tr(page.title), "strong" if width < _WIDEST else "title", wrap=True)
    items: list[Item] = [row(style, Picture(style, page.icon, 30), title)]
    for block in page.blocks(match):
        if isinstance(block, Paragraph):
            items += _paragraph(style, block, width)
        elif isinstance(block, Diagram):
            items += _diagram(style, block, match.game.box.id, width)
            if match.setup.components.value != match.game.components.value:
                items.append(label(style.tr("rules-shipped-example"), "muted", wrap=True))
        else:
            items += (_gallery_card(style, card, width) for card in gallery_cards(match, block))
    widget = QWidget()
    widget.setProperty("kind", "plain")
    widget.setLayout(column(style, *items, None, gap=9))
    return widget


def gallery_cards(match: Match, gallery: Gallery) -> list[GalleryCard]:
    cards = match.game.presenter.gallery(match.game.rules.view(match.start, None))
    return [card for card in cards if card.group == gallery.group]


def _paragraph(style: UiStyle, paragraph: Paragraph, width: int) -> Iterator[Item]:
    if paragraph.mark:
        yield label(style.tr("rules-mark", mark=paragraph.mark), "heading")
    text = label(style.tr(paragraph.text), "large" if width >= _WIDEST else "", wrap=True)
    if paragraph.icon:
        yield row(style, column(style, Picture(style, paragraph.icon, 26), None), text)
    else:
        yield text


def _fitted(style: UiStyle, area: Rect, width: float, height: float) -> QSize:
    scale = min(width / area.width, height / area.height, 1.25)
    return QSize(style.px(area.width * scale), style.px(area.height * scale))


def _diagram(style: UiStyle, diagram: Diagram, game: str, width: int) -> Iterator[Item]:
    scene, caption = stage(diagram.source, game), style.tr(diagram.caption)
    marks = (
        *(mark for sprite in scene.legal for mark in glow(sprite)),
        *map(outlined, scene.lit),
        *(mark for sprite in scene.crossed for mark in crossed(sprite)),
    )
    zone, tr = (
        scene.zone._replace(sprites=(*scene.zone.sprites, *marks)),
        style.for_match(scene.match).tr,
    )
    size = _fitted(style, scene.area, width, _TALLEST)
    drawing = _Drawing(style, size, caption, lambda room: draw_zone(zone, room, tr, scene.area))
    if width >= _WIDEST and style.px(width) - size.width() >= style.px(_CAPTION):
        yield row(style, drawing, label(caption, wrap=True), gap=16)
    else:
        yield row(style, drawing, None)
        yield label(caption, "muted", wrap=True)


def _gallery_card(style: UiStyle, card: GalleryCard, width: int) -> Item:
    area, wide = card.face.rect.grown(3), width >= _WIDEST
    size = _fitted(style, area, 170, 150)
    layout = InfoCardLayout(
        style, card.info_card._replace(picture=""), width - 184 * wide, 0, 13 if wide else 12
    )
    zone = Zone("card", area.width, area.height, (card.face,))
    face = _Drawing(style, size, "", lambda room: draw_zone(zone, room, style.tr, area, _CLEAR))
    text = InfoCardText(layout, 0)
    return row(style, face, text, None, gap=14) if wide else column(style, face, text, gap=5)
