"""Keeps in sight what everybody must see, when the table has not waited for Continue."""

from collections.abc import Sequence

from hoyuk_desktop.core.display.reports import Note, Report

from .state import ShownCard


class Notice:
    """A card, such as a catastrophe's, that stays until a person acts or closes it."""

    def __init__(self) -> None:
        self._card: ShownCard | None = None
        #: Its headline, and what it did to each seat.
        self._gist: tuple[Note, ...] = ()

    def keep(self, reports: Sequence[Report]) -> None:
        for report in reports:
            if card := report.info_card:
                self._card = ShownCard(card)
                about_seats = (note for note in card.notes if note.seat is not None)
                self._gist = (*report.notes[:1], *about_seats)

    def forget(self) -> None:
        self._card = None

    def joined_to(self, card: ShownCard | None) -> ShownCard | None:
        """Returns the card to show: the notice itself, or a later card that ends with its gist."""
        if self._card is None or card is None:
            return card or self._card
        notes = card.content.notes
        if card.content is self._card.content or notes[-len(self._gist) :] == self._gist:
            return card
        return card._replace(content=card.content._replace(notes=notes + self._gist))
