"""Nothing that a seat sees depends on what it does not know."""

from itertools import takewhile

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.engine.composer import Composer
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.learn.advice import compare
from tests.conformance.playouts import each_playout, near_misses, one_of_each_shape
from tests.conformance.showings import overview, seat_words, sprites


def twins(playout):
    """Each sampled turn, with another state that the seat to act cannot tell from the real one."""
    game, rng = playout.game, Rng(1)
    for state, step in playout.sample:
        yield state, game.rules.resample(game.rules.view(state, step.seat), rng), step.seat


def known_events(game, state, move, seat):
    _, events = game.rules.apply(state, move)
    return [event.seen_by(seat) for event in takewhile(lambda event: not event.reveals, events)]


@each_playout
def test_a_resampled_state_fits_the_view_of_each_seat_and_of_an_onlooker(playout):
    game, rng = playout.game, Rng(1)
    for state, _ in playout.sample:
        for seat in (None, *range(playout.match.setup.players)):
            view = game.rules.view(state, seat)
            assert (
                game.rules.view(game.rules.resample(view, rng), seat)
                == view
                == game.rules.view(view, seat)
            )


@each_playout
def test_a_resampled_state_is_a_sound_position_and_not_the_real_one(playout):
    game, pairs = playout.game, list(twins(playout))
    for _, twin, _ in pairs[::3]:
        assert game.rules.read(Field(game.rules.write(twin)), playout.match.setup) == twin
    assert any(twin != state for state, twin, _ in pairs)


@each_playout
def test_legal_moves_and_refusals_are_the_same_whatever_the_unknowns(playout):
    game, rng = playout.game, playout.rng()
    for state, twin, seat in twins(playout):
        view = game.rules.view(state, seat)
        assert (
            game.rules.legal_moves(state)
            == game.rules.legal_moves(twin)
            == game.rules.legal_moves(view)
        )
        for words in set(near_misses(playout, state, rng, 3)):
            refusals = (game.rules.refusal(each, words) for each in (state, twin, view))
            real, *others = (refusal and (refusal, refusal.culprits) for refusal in refusals)
            assert others == [real, real], words


@each_playout
def test_the_table_is_the_same_whatever_the_unknowns(playout):
    game = playout.game
    for state, twin, seat in list(twins(playout))[::3]:
        real, other = (
            (
                game.presenter.layout(view, ()),
                game.presenter.prompt(view, ()),
                game.presenter.progress(view),
                game.rules.decision(view),
                game.rules.round(view),
                game.rules.is_last_round(view),
                game.rules.scores(view),
                overview(game, view),
            )
            for view in (game.rules.view(state, seat), game.rules.view(twin, seat))
        )
        assert real == other


@each_playout
def test_a_preview_holds_whatever_the_unknowns(playout):
    game, rng = playout.game, playout.rng()
    for state, twin, seat in twins(playout):
        view = game.rules.view(state, seat)
        composer = Composer(game, view)
        for move in one_of_each_shape(game.rules.legal_moves(state), rng):
            events = known_events(game, state, move, seat)
            assert known_events(game, twin, move, seat) == events, move
            *first_words, last_word = move.split()
            composer.words = tuple(first_words)
            assert composer.preview(last_word) == game.presenter.preview(view, events), move


def onlookers_twins(playout):
    """An onlooker's view of each turn with a secret at stake, and three states that fit it.

    The first is the real one. A choice among secrets is left out, since nobody looks on.
    """
    game, rng, sampled = playout.game, Rng(2), {id(state) for state, _ in playout.sample}
    at_stake = 0
    for state, step in playout.turns:
        view = game.rules.view(state, None)
        is_at_stake = game.rules.legal_moves(view) != game.rules.legal_moves(state)
        at_stake += is_at_stake
        is_checked = id(state) in sampled or (is_at_stake and at_stake % 3 == 1)
        if is_checked and not game.rules.decision(view).private:
            yield (
                view,
                (state, game.rules.resample(view, rng), game.rules.resample(view, rng)),
                step.move,
            )


def moves_to_try(game, states, played, rng):
    """Each kind of move that is legal in several of these states, with those states."""
    legal = [game.rules.legal_moves(state) for state in states]
    for move in {played, *one_of_each_shape(legal[0], rng)[:6]}:
        allowing = [state for state, moves in zip(states, legal, strict=True) if move in moves]
        if len(allowing) > 1:
            yield move, allowing


def witnessed(game, state, move):
    """All that an onlooker sees of a move, up to the first thing that it reveals."""
    after, events = game.rules.apply(state, move)
    seen = []
    for event in events:
        if event.reveals:
            return [*seen, "something comes to light"]
        seen.append(event.seen_by(None))
        if isinstance(event, Pause):
            seen.append(game.rules.view(event.state, None))
    return [*seen, game.rules.to_act(after), game.rules.view(after, None)]


@each_playout
def test_an_onlooker_is_offered_every_move_that_could_be_legal(playout):
    game, rng = playout.game, playout.rng()
    for view, states, _ in onlookers_twins(playout):
        offered = game.rules.legal_moves(view)
        for state in states:
            assert set(game.rules.legal_moves(state)) <= set(offered)
        tries = (*near_misses(playout, states[0], rng, 2), *(m.split() for m in offered[:20]))
        for words in map(tuple, tries):
            assert (game.rules.refusal(view, words) is None) == (" ".join(words) in offered), words


@each_playout
def test_a_refusal_that_rests_on_a_secret_tells_no_more_of_it(playout):
    game = playout.game
    for view, states, _ in onlookers_twins(playout):
        for move in set(game.rules.legal_moves(view)) - set(game.rules.legal_moves(states[0])):
            refusals = [game.rules.refusal(state, tuple(move.split())) for state in states]
            assert refusals[0], move
            assert len({(each, each.culprits) for each in refusals if each}) == 1, move


@each_playout
def test_who_is_asked_and_what_is_seen_are_the_same_whatever_the_secrets(playout):
    game, rng = playout.game, playout.rng()
    for view, states, played in onlookers_twins(playout):
        for state in states:
            assert game.rules.decision(state).poll == game.rules.decision(view).poll
        for move, allowing in moves_to_try(game, states, played, rng):
            real, *others = (witnessed(game, state, move) for state in allowing)
            assert others == [real] * len(others), move


@each_playout
def test_a_move_can_be_composed_on_an_onlookers_view(playout):
    game, rng = playout.game, playout.rng()
    for view, (state, *_), _ in list(onlookers_twins(playout))[::2]:
        composer, legal = Composer(game, view), game.rules.legal_moves(state)
        doubtful = [move for move in game.rules.legal_moves(view) if move not in legal]
        for move in (*one_of_each_shape(legal, rng)[:3], *one_of_each_shape(doubtful, rng)):
            *first_words, last_word = move.split()
            composer.words = tuple(first_words)
            layout = game.presenter.layout(view, composer.words)
            words = {each.word for each in (*sprites(layout), *layout.buttons)} | seat_words(layout)
            assert last_word in words.intersection(composer.next_words()), move
            preview, ghost = composer.preview(last_word), composer.ghost(last_word)
            game.presenter.prompt(view, composer.words), game.presenter.caution(view, move)
            if move in legal:
                assert ghost == game.presenter.ghost(state, tuple(move.split())), move
                assert preview == game.presenter.preview(
                    view, known_events(game, state, move, None)
                ), move


@each_playout
def test_the_reasons_for_a_hint_are_the_same_whatever_the_secrets(playout):
    game = playout.game
    for view, states, move in list(onlookers_twins(playout))[::2]:
        seat, told = game.rules.to_act(view), []
        for state in (state for state in states if move in game.rules.legal_moves(state)):
            if game.rules.view(state, seat) != view:
                told.append(compare(game, game.rules.view(state, seat), (move,), onlooker=True))
        assert told[1:] == told[:-1], move
