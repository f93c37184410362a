"""The puzzles that ship, and what is said of an attempt at one."""

import json
from collections import Counter
from datetime import date, timedelta

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.cli import main
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.puzzles.goal import goals_of, solves
from hoyuk_desktop.learn.puzzles.setting import challenge_of, check_attempt
from hoyuk_desktop.learn.puzzles.shipped import GRADES, Puzzle, puzzle_of_the_day, puzzles_of
from hoyuk_desktop.text import LANGUAGES, Translator
from mining.mine import PROFILES
from mining.proof import MOST_SOLVING, needs_no_luck
from tests.conformance.wording import wording_faults
from tests.games.garden_nation.garden import garden


@pytest.mark.parametrize("game", BOXES)
def test_each_solution_meets_its_goal_and_does_so_in_another_deal(game):
    for puzzle in puzzles_of(game):
        match = puzzle.match()
        rules = match.game.rules
        other = rules.resample(rules.view(match.state, match.to_act), Rng(1000))
        for start in (match.state, other):
            assert solves(match.game, start, puzzle.solution, puzzle.goal), puzzle.id
        assert not solves(match.game, match.state, puzzle.solution[:-1], puzzle.goal)
        way = match.state, puzzle.solution, puzzle.goal
        assert needs_no_luck(match.game, PROFILES[game], *way), puzzle.id


@pytest.mark.parametrize("game", BOXES)
def test_a_game_has_ten_a_grade_of_several_kinds_and_each_is_rare(game):
    puzzles = puzzles_of(game)
    grades = Counter(puzzle.grade for puzzle in puzzles)
    assert min(grades[grade] for grade in GRADES) >= 10
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)
    assert len({next(iter(puzzle.goal)) for puzzle in puzzles}) >= 4
    assert all(p.solving <= MOST_SOLVING[p.grade] * p.turns for p in puzzles)


@pytest.mark.parametrize("game", BOXES)
def test_every_measure_and_idea_is_worded(game):
    puzzle = puzzles_of(game)[-1]
    challenge = challenge_of(puzzle, match := puzzle.match())
    goals = goals_of(match.game)
    notes = *challenge.task, *challenge.explanation, *challenge.check(puzzle.solution).notes
    said = [note.message for note in notes]
    for name in goals.measures:
        said += goals.tip(name), goals.demand(name, 1), goals.demand(name, 2), goals.figure(name, 0)
    said += [word(idea) for idea in PROFILES[game].ideas for word in (goals.nudge, goals.moral)]
    assert not [m for m in said for language in LANGUAGES if wording_faults(game, language, m)]


def test_any_solution_counts_and_a_wrong_try_is_told_its_figures():
    match = garden("t1e:A3 t3e:B", projects=["power-station"])
    turn = ["floor t1e", "project-power-station"]
    for move in turn:
        match.play(move)
    points, last_moves = match.scores()[0], match.legal_moves()[:2]
    match.undo()
    match.undo()
    goal = {"projects": points, "inhabitants": 1}
    puzzle = Puzzle("", "garden-nation", 1, goal, "steer", (), 9, 2, match.position())

    def answer(*moves):
        trial = puzzle.match()
        for move in moves:
            trial.play(move)
        while trial.to_act == 0:
            trial.play(trial.legal_moves[0])
        found = check_attempt(puzzle, tuple(step.move for step in trial.played))
        return found.is_solved, [Translator("en", puzzle.game)(n.message) for n in found.notes]

    assert all(answer(*turn, move)[0] for move in last_moves)
    is_solved, said = answer("abandon t1e")
    assert (is_solved, said[0]) == (False, "Not solved. Points from projects this turn: 0.")
    assert said[1] == f"The goal: Claim projects worth {points} points."


def test_the_days_go_through_every_puzzle_before_one_comes_back():
    count = sum(len(puzzles_of(game)) for game in BOXES)
    days = [puzzle_of_the_day(date(2031, 1, 1) + timedelta(n)) for n in range(count)]
    assert len({puzzle.id for puzzle in days}) == count
    assert {puzzle.game for puzzle in days[:4]} == set(BOXES)


def test_the_command_lists_positions_and_solutions_for_the_api(capsys):
    assert main(["puzzles", "first-sparks", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert [each["id"] for each in listed] == [each.id for each in puzzles_of("first-sparks")]
    assert list(listed[0]) == ["id", "game", "grade", "goal", "position", "solution"]
    match = hd.match_from_position(listed[0]["position"])
    for move in listed[0]["solution"]:
        match.play(move)
    assert main(["puzzles", "--lang", "fr"]) == 0
    assert capsys.readouterr().out.count(" · Corsé · ") >= 40
    assert main(["puzzles", "chess"]) == 2
