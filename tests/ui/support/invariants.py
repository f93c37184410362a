"""What must hold at the table after every action, whatever the action was."""

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.composer import Composer
from hoyuk_desktop.core.engine.events import BotFailed, Pause, SeatTakenOver, Stopped
from hoyuk_desktop.core.engine.match import Help, Match
from hoyuk_desktop.core.engine.pacing import AUTOMATIC
from hoyuk_desktop.core.engine.playback import Playback, Status, beats_of
from hoyuk_desktop.core.engine.scoreboard import scoreboard
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.ui.session.base import RunState
from hoyuk_desktop.ui.session.challenge import ChallengeSession
from hoyuk_desktop.ui.session.game import GameSession
from hoyuk_desktop.ui.session.review import ReviewSession
from hoyuk_desktop.ui.table.scene.scene import zones_of


def check_not_stuck(player):
    session, table = player.session, player.table
    state = session.state
    assert (session.run_state, table.state) == (RunState.RUNNING, state)
    if state.has_question:
        assert not session.is_working
        assert table.info_card.isVisible()
        assert table.info_card.geometry().intersects(table.view.geometry())
    elif state.status in AUTOMATIC or state.is_replay or "hint-thinking" in repr(state.card):
        assert session.is_working, f"nothing will end {state.status}"
    elif state.status is Status.PERSON:
        assert table.hand.is_asked
        assert state.buttons != (None,) * 3 or any(map(table.hand.accepts, table.scene.spots()))
    else:
        assert state.buttons.main.run or (
            isinstance(session, ChallengeSession) and session.is_working
        )


class SuspendedGames:
    """Remembers each game as it was when it stopped running."""

    def __init__(self):
        self._seen = {}

    def check(self, player):
        if game := player.navigator.game:
            self._seen.setdefault(game.session, None)
        for session, before in self._seen.items():
            now = None
            if session is not player.session:
                match = session.match
                now = match.state, len(match.played), match.players, session.playback._beat.state
                assert session.run_state is not RunState.RUNNING
                assert not session.is_working
                assert before in (None, now)
            self._seen[session] = now


def _owner_alone(match):
    """The seat of the only person who has ever sat at this table."""
    people = [seat for seat, each in enumerate(match.players) if not each.bot]
    is_alone = len(people) == 1 and all(each.seat == people[0] for each in match.takeovers)
    return people[0] if is_alone else None


class OpenSecrets:
    """A secret opens only after the warning, lasts for one moment of the game, and has its sign."""

    def __init__(self):
        self._allowed = None

    def check(self, player):
        session, sign = player.session, player.table.secret_sign
        beat, card = session.playback._beat, session.state.card
        is_private = session.match.game.rules.decision(beat.state).private
        is_open = session.playback._peeking is not None and not is_private
        assert sign.isVisible() == is_open
        if is_open:
            assert beat is self._allowed
            assert session.playback.status in (Status.PERSON, Status.END_TURN)
        is_warned = card and card.content.title == Message("look-away")
        self._allowed = beat if is_open or is_warned else None


def _entitled(session):
    """The seat whose secrets may show."""
    match, playback = session.match, session.playback
    if isinstance(session, ReviewSession) and session.game.to_act is None:
        return match.to_act
    if isinstance(session, ChallengeSession):
        return session.challenge.match.to_act
    if (peeking := playback._peeking) is None:
        return _owner_alone(match)
    shown = playback._beat.state
    assert (peeking, match.players[peeking].bot) == (match.game.rules.to_act(shown), "")
    return peeking


def check_no_secret_shows(player, rng):
    """The table is what it would be in a twin of the game, with all the unknowns drawn again."""
    session, table = player.session, player.table
    match, game, state = session.match, session.match.game, session.state
    if state.is_replay:
        _check_the_replay(session)
        return
    viewer, shown = _entitled(session), session.playback._beat.state
    twin = game.rules.resample(game.rules.view(shown, viewer), Rng(rng.getrandbits(64)))
    view, words = game.rules.view(twin, viewer), table.hand.words
    assert state.view == view

    consulted, people = session._consulted, session.playback.people
    if (
        consulted is None
        and game.presenter.look_at
        and people
        and not getattr(session, "is_judged", False)
        and state.acting not in (None, *people)
    ):
        consulted = session._recap.reader
        assert consulted in people
    layout = (
        game.presenter.layout(view, words)
        if consulted is None
        else game.presenter.look_at(view, consulted)
    )
    poll = game.rules.decision(view).poll
    asked = poll.seats if poll and state.acting is not None else ()
    standings = scoreboard(game, view, session.playback.is_mid_move)
    drawn = table.scene._zones
    zones = zones_of(table.scene.ui_style, match, standings, layout, state.acting, asked)
    # Which panels are open follows what the player chose, and what a lesson or a hint points at.
    assert drawn._replace(panels=drawn.panels[:3]) == zones._replace(panels=zones.panels[:3])
    assert table.scene.board.layer.zone == layout.board
    if state.takes_moves and state.help is not Help.TABLE and not table.hand.is_busy:
        on_table = {spot.word for spot in table.scene.spots()}
        lit = {spot.word for spot in table.scene.spots() if table.hand.accepts(spot)}
        assert lit == set(Composer(game, view).next_words()) & on_table
    if isinstance(session, GameSession):
        _check_who_is_asked(session, twin)
    _check_the_log(session)
    if isinstance(session, ReviewSession):
        real = player.navigator.game.session
        is_whole = real.playback._beat.state is real.match.state
        assert len(session.game.played) <= len(real.match.played) - (not is_whole)


def _check_the_replay(session):
    """It shows a moment that has been on the table, as the log's reader saw it."""
    match, state = session.match, session.state
    coming = {id(beat.state) for beat in session.playback._coming}
    past = [beat.state for step in match.played for beat in beats_of(step)]
    shown = (each for each in (*reversed(past), match.start) if id(each) not in coming)
    views = (match.game.rules.view(each, _owner_alone(match)) for each in shown)
    assert state.view in views, (type(session).__name__, session.playback.status, match.players)
    assert (state.takes_moves, state.can_undo, session._timer.isActive()) == (False,) * 3


def _check_who_is_asked(session, twin):
    match, playback = session.match, session.playback
    if not playback.is_mid_move and playback._waived_poll is None:
        other = Match(match.game, match.setup, twin, match.players)
        other.takeovers = match.takeovers
        expected = Playback(other).forced_move()
        poll = match.game.rules.decision(twin).poll
        if poll and playback.declined and [match.to_act] == playback.people:
            expected = poll.idle_move if poll.series == playback.declined.poll.series else expected
        assert expected == playback.forced_move()


def _check_the_log(session):
    match, history = session.match, [e for turn in session.state.turns for e in turn.events]
    assert list(map(id, history)) == list(map(id, session.playback.history()))
    viewer = _owner_alone(match)
    coming = {id(event) for beat in session.playback._coming for event in beat.events}
    start = match.game.rules.view(match.start, viewer)
    for event in history[-6:]:
        assert id(event) not in coming
        if not isinstance(event, BotFailed | SeatTakenOver | Stopped | Pause):
            expected = match.game.presenter.report(start, event.seen_by(viewer))
            assert session.state.report(event) == expected, (type(session).__name__, event)
