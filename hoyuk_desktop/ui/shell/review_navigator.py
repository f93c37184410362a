"""Leads the window through a game's review: its overview, its turns, and second tries."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.learn.review.results import Review, Turn
from hoyuk_desktop.learn.second_try import second_try
from hoyuk_desktop.ui.screens.review import ReviewSheet
from hoyuk_desktop.ui.session.base import Session
from hoyuk_desktop.ui.session.challenge import ChallengeSession
from hoyuk_desktop.ui.session.review import ReviewRoutes, ReviewSession
from hoyuk_desktop.ui.session.state import Action

from .window import Window


class ReviewExits(NamedTuple):
    """Where a review can lead."""

    show_sheet: Callable[[Callable[[], QWidget]], object]
    show_session: Callable[[Session], object]
    begin: Callable[[Match], bool]
    leave: Callable[[], object]
    keep_mistakes: Callable[[Match, Review], object]


class ReviewNavigator:
    """Owns a review's session, which is suspended while a mistake is tried again."""

    def __init__(self, window: Window, match: Match, exits: ReviewExits) -> None:
        self._window, self._exits = window, exits
        routes = ReviewRoutes(exits.begin, self._retry, self._show_overview, exits.leave)
        self._session = ReviewSession(match, window.context.reviews_folder, routes)
        self._challenge: ChallengeSession | None = None
        self._session.reviewer.advanced.connect(self._keep_mistakes)

    def show(self) -> None:
        self._exits.show_session(self._session)
        self._show_overview()
        self._keep_mistakes()

    def close(self) -> None:
        self._close_challenge()
        self._session.close()

    def _keep_mistakes(self) -> None:
        if self._session.review.is_complete:
            self._exits.keep_mistakes(self._session.game, self._session.review)

    def _show_overview(self) -> None:
        session, window = self._session, self._window
        if session.is_judged:
            self._exits.show_sheet(
                lambda: ReviewSheet(window.context.style, session, window.close_sheet)
            )

    def _retry(self, turns: list[Turn]) -> None:
        """Set up the first of these mistakes, with a way on to the others."""
        self._session.suspend()
        self._close_challenge()
        first, *later = turns
        leave = Action(Message("retry-leave"), self._back_to_review)
        onward = Action(Message("retry-next"), partial(self._retry, later)) if later else None
        challenge = second_try(self._session.game, first)
        self._challenge = ChallengeSession(challenge, self._window.context, leave, onward)
        self._exits.show_session(self._challenge)

    def _close_challenge(self) -> None:
        if self._challenge:
            self._challenge.close()
            self._challenge = None

    def _back_to_review(self) -> None:
        self._close_challenge()
        self._exits.show_session(self._session)
