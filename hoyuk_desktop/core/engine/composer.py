"""Builds a move word by word, for dragging, clicking and the keyboard alike."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from hoyuk_desktop.core.data.messages import Refusal, Words, not_a_move
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.display.sprites import Sprite
from hoyuk_desktop.core.kit.chance import Rng

from .events import foreseeable
from .game import AnyGame

_Tree: TypeAlias = dict[str, "_Tree"]
#: How many states that fit a view are tried, in search of one in which a move is legal.
_MOST_SAMPLES = 100


class Composer:
    """Holds the words chosen so far, and matches them against the legal moves of a view.

    If the view hides a secret of the acting seat, a whole move may yet be refused by the match.
    """

    def __init__(self, game: AnyGame, view: Any) -> None:
        self._game = game
        self._view = view
        self._sampled: list[Any] = []
        self._moves: _Tree = {}
        for move in game.rules.legal_moves(view):
            branch = self._moves
            for word in move.split():
                branch = branch.setdefault(word, {})
        self.words: Words = ()

    def next_words(self) -> list[str]:
        return list(self._after(self.words))

    def accepts(self, word: str) -> bool:
        return word in self._after(self.words)

    def can_begin_with(self, word: str) -> bool:
        return word in self._moves

    def can_pick_up(self, word: str) -> bool:
        """Whether a word begins a move without being the whole of it."""
        return bool(self._moves.get(word))

    def choose(self, word: str) -> str | None:
        """Add an accepted word. Gives the move if it is now whole, and then starts afresh."""
        words = self._with(word)
        if self._after(words):
            self.words = words
            return None
        self.words = ()
        return " ".join(words)

    def completes(self, *words: str) -> bool:
        """Whether these accepted words would make the move whole."""
        return not self._after(self._with(*words))

    def put_back(self) -> None:
        self.words = ()

    def first_words_to(self, place: str) -> list[str]:
        """What can be picked up and put on this place."""
        return [word for word, places in self._moves.items() if place in places]

    def why_nothing_goes_to(self, place: str) -> Refusal | None:
        """The refusal for the first thing that can be picked up, if anything can."""
        word = next(filter(self.can_pick_up, self._moves), None)
        return self.refusal(word, place) if word else None

    def refusal(self, *words: str) -> Refusal:
        """Why these words cannot follow."""
        return self._game.rules.refusal(self._view, (*self.words, *words)) or not_a_move()

    def ghost(self, *words: str) -> tuple[Sprite, ...]:
        """What would change on the board after these accepted words."""
        return self._game.presenter.ghost(self._view, self._with(*words))

    def preview(self, *words: str) -> tuple[Note, ...]:
        """What these accepted words would change, however the move is finished."""
        begun = self._with(*words)
        if len(begun) == 1 and self._after(begun):
            return ()
        first, *others = (self._preview(move) for move in self._endings(begun))
        return tuple(note for note in first if all(note in other for other in others))

    def move_after(self, *words: str) -> str | None:
        """The move that these accepted words make; the first, if they leave a last detail open."""
        begun = self._with(*words)
        is_only_a_piece = len(begun) == 1 and self._after(begun)
        return None if is_only_a_piece else " ".join(self._endings(begun)[0])

    def _endings(self, words: Words) -> list[Words]:
        following = self._after(words)
        return [move for word in following for move in self._endings((*words, word))] or [words]

    def _preview(self, move: Words) -> tuple[Note, ...]:
        """Previews a move from a state that fits the view and allows it, as a secret may not."""
        for sample in self._samples():
            if self._game.rules.refusal(sample, move) is None:
                _, events = self._game.rules.apply(sample, " ".join(move))
                known = foreseeable(events, self._game.rules.to_act(self._view))
                return self._game.presenter.preview(self._view, known)
        return ()

    def _samples(self) -> Iterator[Any]:
        for index in range(_MOST_SAMPLES):
            if index == len(self._sampled):
                self._sampled.append(self._game.rules.resample(self._view, Rng(index)))
            yield self._sampled[index]

    def _after(self, words: Words) -> _Tree:
        branch = self._moves
        for word in words:
            branch = branch[word]
        return branch

    def _with(self, *more: str) -> Words:
        """The words with some more, and with the last too if that has no alternative.

        A piece just picked up is always left for the player to put down.
        """
        words = (*self.words, *more)
        ending, branch = words, self._after(words)
        while len(words) > 1 and len(branch) == 1:
            ((only, branch),) = branch.items()
            ending = (*ending, only)
        return words if branch else ending
