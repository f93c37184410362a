"""Every card, line, tile and token, as the rules reference shows it."""

from collections import Counter
from collections.abc import Iterator

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.colours import BORDER, WELL
from hoyuk_desktop.core.display.layout_parts import icon, line
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.display.sprites import GalleryCard, Plate, Sprite
from hoyuk_desktop.core.kit.geometry import Rect

from ..box import PEOPLE_COLOURS
from ..rules.model.components import Card, Tile, Token
from ..rules.model.effects import Line
from ..rules.model.state import State
from ..terms import People
from .art import TINTS, art
from .cards import CARD_HEIGHT, CARD_WIDTH, card_face
from .figures import is_all_ours
from .icons import effect_glyphs, glyph_row, line_glyphs, tile_art
from .phrases import cost_text, effect_text, line_name, line_text, tile_name
from .tips import glossary, line_glossary, tile_tip

_STRIP = Rect(0, 0, CARD_WIDTH, 56)


def gallery(view: State) -> tuple[GalleryCard, ...]:
    components = view.config.components
    copies = Counter(token for tokens in components.tokens.values() for token in tokens)
    return (
        *map(base_line_exhibit, components.base),
        *(
            card_exhibit(card, is_all_ours(components, card.deck))
            for card in components.cards.values()
        ),
        *(
            tile_exhibit(people, tile)
            for people, tiles in components.tiles.items()
            for tile in tiles
        ),
        *(token_exhibit(token, count) for token, count in copies.items()),
    )


def _line_notes(one: Line) -> Iterator[Note]:
    yield Note(line_text(one))
    yield quiet(cost_text(one))
    yield from line_glossary(one)


def base_line_exhibit(one: Line) -> GalleryCard:
    slots = (icon(21 + 31 * n, 28, 29, art(f"slot-{slot}")) for n, slot in enumerate(one.slots))
    left = 12 + 31 * len(one.slots)
    glyphs = glyph_row(line_glyphs(one), Rect(left, 14, CARD_WIDTH - left - 6, 28))
    plate = Plate(WELL, 8, TINTS.get(one.slots[0], BORDER), thickness=2)
    notes = (*_line_notes(one), *[quiet(Message("stand-in"))] * one.stand_in)
    face = Sprite(one.id, _STRIP, plate, (*slots, *glyphs))
    return GalleryCard("base", face, InfoCard(line_name(one), notes))


def card_exhibit(card: Card, is_known_as_ours: bool = False) -> GalleryCard:
    """A stand-in says that it is one, unless its page says so of the whole deck."""
    face = Sprite(card.word, Rect(0, 0, CARD_WIDTH, CARD_HEIGHT), None, card_face(card))
    does, *rest = _line_notes(card.line)
    if card.line.stand_in and not is_known_as_ours:
        rest.append(quiet(Message("stand-in")))
    notes = does, quiet(Message("card-scores", count=card.gems)), *rest
    return GalleryCard(f"deck-{card.deck}", face, InfoCard(line_name(card.line), notes))


def tile_exhibit(people: People, tile: Tile) -> GalleryCard:
    children = (
        icon(30, 28, 44, art(f"badge-{people}")),
        line(Rect(76, 8, 36, 40), tile.id[-1].upper(), 26, bold=True),
        icon(146, 28, 42, tile_art(tile)),
    )
    face = Sprite(tile.id, _STRIP, Plate(WELL, 8, PEOPLE_COLOURS[people], thickness=2), children)
    title = Message("named", name=Message("hyper-people", people=people), text=tile_name(tile))
    return GalleryCard("tiles", face, tile_tip(tile)._replace(title=title))


def token_exhibit(token: Token, copies: int) -> GalleryCard:
    glyphs = glyph_row(effect_glyphs(token.effect), Rect(58, 12, CARD_WIDTH - 66, 32), centred=True)
    children = icon(30, 28, 44, art(f"token-{token.metal}")), *glyphs
    count = quiet(Message("copies-in-box", count=copies))
    notes = Note(effect_text(token.effect)), count, *glossary(token.effect)
    face = Sprite(token.id, _STRIP, Plate(WELL, 8, BORDER), children)
    return GalleryCard("tokens", face, InfoCard(Message("token-name", metal=token.metal), notes))
