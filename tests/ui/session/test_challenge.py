"""A challenge's table, once an attempt is whole."""

import pytest

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.display.reports import Note
from hoyuk_desktop.core.engine.playback import Status
from hoyuk_desktop.learn.challenge import Answer, Challenge
from hoyuk_desktop.ui.session.challenge import ChallengeSession
from hoyuk_desktop.ui.session.state import Action, DrawnPlan, PlanKind
from tests.games.first_sparks.tundra import FIELD, clan, spreading, tundra
from tests.games.garden_nation.garden import last_action
from tests.games.hoyuk.diagram import BLUE, window
from tests.games.hyperborea.realm import land

ANSWER = Answer(False, (Note(Message("retry-no-better")),))


@pytest.fixture
def attempt(launch):
    def attempt(match, *moves):
        context, title = launch().window.context, Message("challenge")
        challenge = Challenge(match._match, title, (), lambda _: ANSWER, (), (), is_quick=True)
        session, news = ChallengeSession(challenge, context, Action(title, None)), []
        session.resume()
        session.changed.connect(lambda reports: news.append(list(reports)))
        for move in moves:
            before = session.state
            session.play(move)
        return session, before, news[-1]

    return attempt


@pytest.mark.parametrize(
    ("match", "moves"),
    [
        (lambda: land({"hand": "red blue"}), ("cube-red warfare-1a", "end")),
        (lambda: window("R . B", "pen", hands={BLUE: "oven"}), ("pass",)),
        (lambda: tundra(market=[FIELD]), (f"card-{FIELD}",)),
        (lambda: spreading(clan(3)), ("member j9nw", "done")),
    ],
    ids=["another turn", "another window", "another buyer", "another phase"],
)
def test_nothing_is_shown_of_what_would_follow_an_attempt(attempt, match, moves):
    session, before, news = attempt(match(), *moves)
    state = session.state
    assert (session.attempt, state.instruction) == (moves, Message("retry-no-better"))
    assert (state.acting, state.view, state.layout) == (0, before.view, before.layout)
    assert (news, state.turns) == ([], before.turns)
    assert state.plans == (DrawnPlan(moves[-1:], PlanKind.PLAYED, len(moves)),)
    session.undo()
    assert (session.status, session.attempt, session.state.plans) == (Status.PERSON, moves[:-1], ())


def test_a_last_move_that_waits_to_be_confirmed_is_made_on_the_table(attempt):
    session, before, news = attempt(last_action("t1e:A"), "abandon t1e")
    assert (session.answer, session.state.acting, session.state.plans) == (ANSWER, 0, ())
    assert (session.state.view == before.view, bool(news)) == (False, True)
