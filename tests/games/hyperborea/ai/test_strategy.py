"""The `easy` player does what a beginner would."""

import hoyuk_desktop as hd
from tests.games.hyperborea.realm import ANN, BEN, after, land, own, turn
from tests.games.trials import played


def test_it_ends_a_game_that_it_leads():
    match = land({"gems": 14, "hand": "yellow red"})
    turn(match)
    assert after(match)["last_seat"] == ANN


def test_it_plays_its_last_turn_out_even_when_it_has_won():
    match = land({"gems": 9, "hand": "yellow red", "markers": {"red": 5}}, last_seat=BEN)
    assert "marker-red bag" in turn(match)
    assert match.winners() == [ANN]


def test_it_does_not_walk_to_and_fro_to_use_up_movement():
    match = land(warriors=[{"h1": 3}, {"h13": 3}], pool={"move": 20})
    assert sum(move.endswith(" move") for move in turn(match)) <= 4


def test_it_takes_fortresses_when_there_is_nothing_to_attack():
    match = played(land({"hand": "red blue"}), "cube-red warfare-1a", "cube-blue warfare-1b")
    assert hd.suggest(match, "easy", seed=0) == "option-2"


def test_it_walks_to_a_ghost_defeats_it_and_enters():
    match = land(warriors=[{"h9": 1}, {"h13": 3}], pool={"move": 1, "attack": 1})
    turn(match)
    assert own(match)["ghosts"] == 1


def test_it_scores_three_ghosts_before_it_raises_one():
    def attack(ghosts):
        keys = {"warriors": [{"h5": 1, "h10": 2}, {"h13": 3}], "pool": {"attack": 1}}
        ann = {"tile": "a", "ghosts": ghosts}
        match = land(ann, people="purple", **keys)
        return next(move for move in turn(match) if move.startswith("attack")).split()[-1]

    assert list(map(attack, range(4))) == ["trophy", "trophy", "trophy", "raise"]


def test_it_does_not_put_off_its_reset_with_a_refresh():
    ann = {"bag": "", "unused": "red red", "lines": {"trade-1": ["yellow", "blue"]}}
    match = land(ann, pool={"refresh": 1})
    turn(match)
    assert len(own(match)["hand"]) == 3


def test_it_finishes_a_long_game_and_beats_random():
    match, moves = hd.new_match("hyperborea", 2, seed=1, length="long"), 0
    while not match.is_over:
        moves += 1
        match.play(hd.suggest(match, "easy" if match.to_act == ANN else "random", seed=moves))
    assert match.winners() == [ANN]
    assert after(match)["round"] < 60
