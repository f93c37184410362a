"""Every card, board and piece of the game in play, for the rules reference."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.display.sprites import Art, GalleryCard, Plate, Sprite, part
from hoyuk_desktop.core.kit.geometry import Rect

from ..rules.model.state import State
from ..terms import SYMBOLS, Clan, Piece
from .art import art
from .tips import card_tip, catastrophe_text, piece_tip


def gallery(view: State) -> tuple[GalleryCard, ...]:
    return (*_pieces(view), *_boards(view), *_cards(view), *_catastrophes(view), *_clans())


def _face(picture: str, width: float, height: float) -> Sprite:
    return Sprite("face", Rect(0, 0, width, height), Art(picture))


def _copies(count: int) -> Note:
    return quiet(Message("gallery-copies", count=count))


def _pieces(view: State) -> Iterator[GalleryCard]:
    counts = view.config.components.supply | ({Piece.SHAMAN: 1} if view.config.advanced else {})
    for piece, count in counts.items():
        yield GalleryCard("pieces", _face(art(piece), 44, 44), piece_tip(piece, _copies(count)))


def _boards(view: State) -> Iterator[GalleryCard]:
    components = view.config.components
    for board, count in Counter(components.boards).items():
        yield board_exhibit(board, count, board in components.stand_in_boards)


def board_exhibit(board: tuple[Piece, ...], count: int, is_stand_in: bool) -> GalleryCard:
    elements = tuple(
        part(Rect(6 + 38 * index, 7, 34, 34), Art(art(piece))) for index, piece in enumerate(board)
    )
    names = tuple(Message("piece-name", piece=piece) for piece in board)
    notes = _copies(count), *[quiet(Message("stand-in-board"))] * is_stand_in
    face = Sprite("face", Rect(0, 0, 122, 48), Plate("#8a5528", 8, "#b98246", "#63391a"), elements)
    return GalleryCard("boards", face, InfoCard(Message("gallery-board", pieces=names), notes))


def _cards(view: State) -> Iterator[GalleryCard]:
    counts = Counter(chain(*view.config.components.cards.values()))
    for card in sorted(counts, key=SYMBOLS.index):
        tip = card_tip(view, card)
        info_card = tip._replace(notes=(*tip.notes, _copies(counts[card])))
        yield GalleryCard("cards", _face(tip.picture, 58, 80), info_card)


def _catastrophes(view: State) -> Iterator[GalleryCard]:
    alike = Counter(card._replace(id="") for card in view.config.components.catastrophes)
    for card, count in alike.items():
        notes = tuple(map(Note, catastrophe_text(card))) + (_copies(count),) * (count > 1)
        info_card = InfoCard(card.face.name, notes)
        yield GalleryCard("catastrophes", _face(card.face.picture, 60, 60), info_card)


def _clans() -> Iterator[GalleryCard]:
    for clan in Clan:
        power = Note(Message("hoyuk-clan-power", clan=clan))
        info_card = InfoCard(Message("hoyuk-clan", clan=clan), (power,))
        yield GalleryCard("clans", _face(art(f"badge-{clan}"), 44, 44), info_card)
