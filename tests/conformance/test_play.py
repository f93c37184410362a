"""Every game ends, keeps its pieces, and refuses exactly the moves that it does not list."""

from itertools import pairwise

from hoyuk_desktop.games import BOXES
from tests.conformance.playouts import (
    PLAYOUTS,
    each_game,
    each_playout,
    invariants,
    near_misses,
    one_of_each_shape,
)


@each_game
def test_each_player_count_is_played_with_each_value_of_each_option(game_id):
    box, setups = BOXES[game_id], [playout.match.setup for playout in PLAYOUTS[game_id]]
    for option in box.options:
        wanted = {(players, choice.value) for players in box.players for choice in option.choices}
        assert {(setup.players, setup.options[option.key]) for setup in setups} == wanted


@each_game
def test_the_games_played_reach_the_rare_moments(game_id):
    missed = invariants(game_id).MILESTONES
    for playout in reversed(PLAYOUTS[game_id]):
        for change in playout.changes() if missed else ():
            missed = {name: is_met for name, is_met in missed.items() if not is_met(*change)}
    assert list(missed) == []


@each_playout
def test_the_game_ends_with_winners_and_has_none_before(playout):
    game, (*before, last) = playout.game, playout.states
    seats = range(playout.match.setup.players)
    assert (game.rules.to_act(last), game.rules.legal_moves(last)) == (None, [])
    assert set() < set(game.rules.winners(last)) <= set(seats)
    assert len(game.rules.totals(last)) == len(seats)
    assert all(
        game.rules.to_act(state) in seats and not game.rules.winners(state) for state in before
    )


@each_playout
def test_the_pieces_are_conserved(playout):
    check_pieces = invariants(playout.game_id).check_pieces
    for change in playout.changes():
        check_pieces(*change)


@each_playout
def test_no_legal_move_is_listed_twice_or_begins_another(playout):
    for state, _ in playout.turns:
        moves = playout.game.rules.legal_moves(state)
        spaced = sorted(f"{move} " for move in moves)
        assert not [(a, b) for a, b in pairwise(spaced) if b.startswith(a)]


@each_playout
def test_the_strategy_orders_some_legal_moves_and_no_others(playout):
    for state, step in playout.sample:
        view = playout.game.rules.view(state, step.seat)
        ordered = playout.game.strategy.ordered_moves(view)
        assert 0 < len(ordered) == len(set(ordered) & set(playout.game.rules.legal_moves(state)))


@each_playout
def test_no_listed_move_is_refused(playout):
    for state, _ in playout.sample:
        for move in playout.game.rules.legal_moves(state):
            assert playout.game.rules.refusal(state, tuple(move.split(" "))) is None, move
            assert not playout.game.rules.is_legal or playout.game.rules.is_legal(state, move), move


@each_playout
def test_words_close_to_a_move_are_refused_unless_they_are_listed(playout):
    game, rng = playout.game, playout.rng()
    sampled = {id(state) for state, _ in playout.sample}
    for state, _ in playout.turns:
        legal = set(game.rules.legal_moves(state))
        for words in set(near_misses(playout, state, rng, 15 if id(state) in sampled else 1)):
            move = " ".join(words)
            assert (game.rules.refusal(state, words) is None) == (move in legal), words
            assert not game.rules.is_legal or game.rules.is_legal(state, move) == (move in legal), (
                words
            )


@each_playout
def test_the_beginning_of_a_legal_move_is_only_unfinished(playout):
    game, rng = playout.game, playout.rng()
    for state, _ in playout.sample:
        for move in one_of_each_shape(game.rules.legal_moves(state), rng):
            words = tuple(move.split())
            for length in range(1, len(words)):
                assert game.rules.refusal(state, words[:length]).code == "unfinished-move", words


@each_playout
def test_a_move_changes_neither_the_state_given_nor_any_earlier_one(playout):
    game, rng, match = playout.game, playout.rng(), playout.new_match()
    sampled, written = {id(step) for _, step in playout.sample}, []
    for step in playout.match.played:
        written.append((match.state, repr(game.rules.write(match.state))))
        for move in one_of_each_shape(match.legal_moves, rng) if id(step) in sampled else ():
            game.rules.apply(match.state, move)
        match.play(step.move)
    assert all(repr(game.rules.write(state)) == text for state, text in written)
