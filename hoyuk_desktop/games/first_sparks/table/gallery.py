"""Every card in play, for the rules reference."""

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import InfoCard, Note, quiet
from hoyuk_desktop.core.display.sprites import GalleryCard, Sprite
from hoyuk_desktop.core.kit.geometry import Rect

from ..rules.model.components import SHUFFLE, Card
from ..rules.model.state import State
from ..terms import Kind
from .art import art
from .tips import card_rules, card_title, token_worth, tokens
from .zones.cards import CARD_HEIGHT, CARD_WIDTH, card_face


def gallery(view: State) -> tuple[GalleryCard, ...]:
    """Returns the cards in play.

    By kind, then by rank. One card of herbs stands for all that differ only in rank.
    """
    preset, kinds = view.config.preset, list(Kind)
    herbs = {card._replace(rank=0): card for card in reversed(preset.herbs)}
    cards = sorted(
        (*sorted(herbs.values()), *preset.cards, SHUFFLE), key=lambda c: kinds.index(c.kind)
    )
    return tuple(card_exhibit(card, token_worth(view, card)) for card in cards)


def card_exhibit(card: Card, worth: int) -> GalleryCard:
    """`worth` is that of one token of its catch."""
    notes = card_rules(card)
    if card.crops:
        notes.append(quiet(Message("gallery-crops", tokens=tokens(None, card.crops))))
    if card.kind is Kind.HERBS:
        notes.append(Note(Message("gallery-herbs")))
    elif card is not SHUFFLE:
        notes.append(Note(Message("card-costs", count=card.price), art("food")))
    if card.stand_in:
        notes.append(quiet(Message("stand-in-card")))
    group = "shuffle" if card is SHUFFLE else "tools" if card.is_tool else "knowledge"
    children = card_face(card, None, worth)
    face = Sprite(card.word, Rect(0, 0, CARD_WIDTH, CARD_HEIGHT), None, children)
    return GalleryCard(group, face, InfoCard(card_title(card), tuple(notes)))
