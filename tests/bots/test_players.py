from itertools import count

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.bots import Budget, budget, plan_turn
from hoyuk_desktop.bots.budget import Clock
from hoyuk_desktop.bots.simulation import Simulation
from hoyuk_desktop.core.engine.match import BOT_LEVELS, Match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES
from tests.games.garden_nation.garden import garden
from tests.games.hoyuk.diagram import RED, struck, village, window
from tests.games.trials import played
from tests.playing import played as played_at_random


@pytest.mark.parametrize("game", BOXES)
def test_easy_beats_random_from_either_seat(game):
    simulation = Simulation(game, 2, {}, ("easy", "random"), 1, Budget())
    assert simulation.tally(simulation.run(4))["wins"][0] == 4


@pytest.mark.parametrize("game", BOXES)
@pytest.mark.parametrize("level", BOT_LEVELS)
def test_no_bot_peeks_at_what_its_seat_cannot_know(game, level):
    for moves in range(5, 70, 16):
        match = played_at_random(moves, game, players=3)._match
        seen = match.game.rules.view(match.state, match.to_act)
        other = Match(match.game, match.setup, match.game.rules.resample(seen, Rng(moves)))
        assert other.state != match.state
        real = Match(match.game, match.setup, match.state)
        choices = {hd.suggest(hd.Match(each), level, seed=0, steps=150) for each in (real, other)}
        assert len(choices) == 1


@pytest.mark.parametrize("game", BOXES)
@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_searching_level_moves_legally_at_the_fullest_table(game, level):
    options = {option.key: option.choices[-1].value for option in BOXES[game].options}
    match = played_at_random(40, game, players=BOXES[game].players[-1], **options)
    for _ in range(8):
        move = hd.suggest(match, level, seed=0, steps=100)
        assert move in match.legal_moves()
        match.play(move)


def test_the_moves_of_a_turn_share_three_times_the_budget_of_the_first():
    clocks = [Clock(Budget(steps=900, made=made), 0, shared=True) for made in range(40)]
    for clock in clocks:
        clock.steps = 1
    assert sum(1 / clock.spent for clock in clocks) == pytest.approx(2700)


def test_a_simulation_does_not_depend_on_the_clock(monkeypatch):
    simulation = Simulation("hoyuk", 2, {"houses": 15}, ("normal", "easy"), 1, Budget())
    outcome = simulation.play(0)
    monkeypatch.setattr(budget, "monotonic", count().__next__)
    assert simulation.play(0) == outcome


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="“master” is not one of: random, easy, normal, expert"):
        hd.suggest(hd.new_match("hoyuk"), "master")


def test_a_plan_spans_the_moves_of_a_turn():
    match = village("R . R B", to_build="house oven")._match
    plan = plan_turn(
        match.game, match.game.rules.view(match.state, RED), "normal", Rng(0), Budget(steps=500)
    )
    assert sorted(move.split()[0] for move in plan[:2]) == ["house", "oven"]


class TestEasyAtGardenNation:
    def test_it_works_towards_a_project_on_show(self):
        assert hd.suggest(garden("t1e:A", projects=["power-station"]), seed=0) == "floor t1e"

    def test_it_keeps_its_ploys_rather_than_invade_for_nothing(self):
        assert hd.suggest(garden("t1e:B t1w:B"), seed=0).startswith("floor")


class TestEasyAtHoyuk:
    def test_it_puts_an_oven_where_it_wins_cards(self):
        assert hd.suggest(village("R . R B", to_build="oven"), seed=0) == "oven c1"

    def test_it_gives_up_a_bare_house_rather_than_a_furnished_one(self):
        assert hd.suggest(struck("R Ro B B", "sacrifice-1"), seed=0) == "house-a1"

    def test_it_scores_a_whole_set_before_the_game_ends(self):
        last = {"stage": "cards-before-round-end", "last_round": True}
        match = window("R . R . R . R . B", "pen pen pen wild", **last)
        while not match.is_over:
            played(match, hd.suggest(match, seed=0))
        assert match.position()["points"][RED] == 8
