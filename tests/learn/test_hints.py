"""A hint is the expert's own turn, and its figures are those that the rules give."""

import pytest

import hoyuk_desktop as hd
from benchmarks.reasons import kind_of
from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.plan_memory import PlanMemory
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.core.engine.match import Match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.hints import Grade, _against, hint, opinion
from hoyuk_desktop.learn.move_lines import move_line, move_lines
from hoyuk_desktop.learn.outcomes import Outcomes
from hoyuk_desktop.learn.turn_plans import ends_plan, expert_turn
from hoyuk_desktop.text import LANGUAGES
from tests.conformance.wording import wording_faults
from tests.games.first_sparks.tundra import clan, spreading
from tests.games.garden_nation.garden import last_action
from tests.games.hoyuk.diagram import inspected, village
from tests.games.hyperborea.realm import land
from tests.learn.figures import FIGURES, TALLIES
from tests.playing import played

BRIEF = Budget(steps=25)


def random_positions(game_id, seed, count):
    """Some positions with a choice, from a random game."""
    match, rng = hd.new_match(game_id, players=2 + seed % 2, seed=seed)._match, Rng(seed)
    states = []
    while match.to_act is not None and len(match.played) < 200:
        states += [match.state] * (len(match.legal_moves) > 1)
        match.play(rng.choice(match.legal_moves))
    return [Match(match.game, match.setup, state) for state in rng.shuffled(states)[:count]]


def random_turn(match, rng):
    """Random moves until the turn ends or something comes to light, and where they really lead."""
    game, trial = match.game, match.up_to(0)
    while True:
        before = trial.state
        step = trial.play(rng.choice(trial.legal_moves))
        if ends_plan(game, before, step) or any(event.reveals for event in step.events):
            break
    paused = next((event.state for event in step.events if isinstance(event, Pause)), step.state)
    end = game.strategy.outcome(before, step.move) if game.strategy.outcome else paused
    return tuple(each.move for each in trial.played), end


def faults(game_id, messages):
    return [m for m in messages for lang in LANGUAGES if wording_faults(game_id, lang, m)]


def wrong_figures(match, rng):
    """Compares two random turns. Yields each sentence, and whether a figure of it is wrong."""
    game, seat = match.game, match.to_act
    (plan, one), (other, two) = random_turn(match, rng), random_turn(match, rng)
    for against, end in ((other, two), ((), match.state)):
        outcomes = Outcomes(game, game.rules.view(match.state, seat), plan, against, False)
        for each in (*outcomes.contrasts(with_groundwork=False), *outcomes.groundwork()):
            params = each.message.params
            said = [params[key] for key in ("count", "instead")] if "instead" in params else []
            about = params["who"].seat if "who" in params else seat
            real = (FIGURES[game.box.id][each.message.code](s, about, params) for s in (one, end))
            real = (figure if isinstance(figure, list) else [figure] for figure in real)
            yield each, any(n not in figures for n, figures in zip(said, real, strict=False))


@pytest.mark.parametrize("game_id", BOXES)
def test_every_figure_agrees_with_playing_the_plans_out(game_id):
    rng = Rng(1)
    matches = [match for seed in (0, 1) for match in random_positions(game_id, seed, 12)]
    found = [pair for match in matches for pair in wrong_figures(match, rng)]
    assert [each.message for each, is_wrong in found if is_wrong] == []
    assert len({each.message.code for each, _ in found} & FIGURES[game_id].keys()) >= 9
    assert faults(game_id, {m for each, _ in found for m in (each.message, each.matter)}) == []


@pytest.mark.parametrize("game_id", BOXES)
def test_the_figures_of_two_plans_that_come_to_the_same_are_those_of_the_rules(game_id):
    for match in random_positions(game_id, 1, 12):
        seat, (_, end) = match.to_act, random_turn(match, Rng(2))
        tally = match.game.strategy.tally(match.game.rules.view(end, seat), seat)
        assert tally.params == {key: TALLIES[game_id][key](end, seat, {}) for key in tally.params}
        assert faults(game_id, [tally]) == []


@pytest.mark.parametrize("game_id", BOXES)
def test_every_hint_has_a_concrete_reason(game_id):
    for match in random_positions(game_id, 3, 3):
        found = hint(match, Rng(0), BRIEF, onlooker=False)
        assert kind_of(found.reasons) != "none"
        assert faults(game_id, [note.message for note in (found.matter, *found.reasons)]) == []


@pytest.mark.parametrize("game_id", BOXES)
def test_the_settled_moves_of_a_hint_are_those_that_expert_makes_in_the_real_game(game_id):
    for match in random_positions(game_id, 2, 3):
        game = match.game
        view = game.rules.view(match.state, match.to_act)
        guess = Match(game, match.setup, game.rules.resample(view, Rng(9)))
        moves, settled = expert_turn(guess, Rng(3), BRIEF)
        assert faults(game_id, move_lines(game, view, moves, False)) == []
        memory, rng = PlanMemory(), Rng(3)
        made = [match.play(memory.move(match, "expert", rng, BRIEF)).move for _ in range(settled)]
        assert tuple(made) == moves[:settled] != ()


def hinted(match):
    return hint(match._match, Rng(0), Budget(steps=80), onlooker=False)


def said(match, notes):
    return [hd.Refusal(note.message, match._match.game.box.id).text() for note in notes]


@pytest.mark.parametrize(("deck", "is_short"), [("pen oven house", False), ("pen", True)])
def test_an_inspection_counts_only_the_cards_that_its_order_decides(deck, is_short):
    match = inspected("Ro B . R Bo . R Bo", decks={"ovens": deck})._match
    own, rivals = ("block-a1",), ("block-d1",)
    view = match.game.rules.view(match.state, match.to_act)
    codes = {
        each.message.code for each in Outcomes(match.game, view, own, rivals, False).contrasts()
    }
    assert codes == ({"edge-hand", "edge-rival-hand"} if is_short else {"edge-card-won"})


def test_an_ended_turn_keeps_its_fresh_cards_but_not_its_unspent_effects():
    match = land(pool={"technology": 1})._match
    view = match.game.rules.view(match.state, match.to_act)
    swapped = Outcomes(match.game, view, ("technology deck-1", "end"), ("end",), False)
    assert "edge-fresh-cards" in {each.message.code for each in swapped.contrasts()}
    ended = Outcomes(match.game, view, ("end",), (), False)
    assert [each.message.params["count"] for each in ended.groundwork()] == [0]


def test_a_plan_is_counted_beyond_a_move_that_no_deal_allows():
    match = land({"hand": "", "bag": "red red"}, pool={"draw": 1, "step": 1})._match
    view = match.game.rules.view(match.state, match.to_act)
    plan = "draw", "cube-blue science-1a", "step track-red", "end"
    outcomes = Outcomes(match.game, view, plan, ("draw", "end"), False)
    assert outcomes.breaks_off
    assert "edge-unspent" not in {each.message.code for each in outcomes.groundwork()}
    assert [each.message.params["count"] for each in outcomes.contrasts()] == [1]


def test_a_hint_is_set_against_the_next_best_idea():
    found = hinted(match := village("R . R B", to_build="oven"))
    assert (found.turn.moves, found.other) == (("oven c1",), ("oven a1",))
    assert said(match, found.reasons)[:2] == [
        "Compared with the next best idea, shown dashed:",
        "You have 1 lead instead of 0, and a lead wins a card. The difference is in ovens.",
    ]


def test_a_pass_has_a_reason():
    found = hinted(match := spreading(clan(4), food=[4, 7, 7]))
    assert found.turn.moves == ("done",)
    assert "You have 4 food left instead of 3." in said(match, found.reasons)


def test_a_piece_that_serves_as_well_anywhere_is_said_to():
    found = hinted(match := village("R R", to_build="oven"))
    assert said(match, found.reasons) == [
        "Compared with the next best idea, shown dashed:",
        "It comes to the same, so take either.",
        "Either way, you have 0 cards and 0 leads, and would score 2 points if the game ended now.",
    ]


def test_a_forced_move_is_said_to_be():
    found = hinted(match := village("R", to_build="oven"))
    assert said(match, found.reasons) == ["The rules allow no other move here."]


def test_what_a_plan_costs_is_told_too():
    found = hinted(match := spreading(food=[12, 7, 7]))
    assert any("food left instead of" in line for line in said(match, found.reasons))


@pytest.mark.parametrize(
    ("idea", "grade"), [(("floor t1e",), Grade.SAME), (("abandon t1e",), Grade.WORSE)]
)
def test_an_idea_is_finished_and_graded(idea, grade):
    match = last_action("t1e:A3", projects=["power-station"])
    found = opinion(match._match, idea, hinted(match), onlooker=False)
    assert (found.grade, found.plan[0]) == (grade, idea[0])
    assert any("Your projects score" in line for line in said(match, found.notes))


def test_an_opinion_lists_the_moves_that_it_supposes():
    match = last_action("t1e:A3", projects=["power-station"])
    lines = said(match, opinion(match._match, ("floor t1e",), hinted(match), False).notes)
    assert lines[:2] == [
        "That is how the expert would begin.",
        "Compared with how things stand now:",
    ]
    supposed = lines[lines.index("This supposes that you go on like this:") + 1]
    assert supposed.startswith("2. Claim the Power Station project")


@pytest.mark.parametrize(
    ("kept", "heading"),
    [
        (0, "Compared with doing nothing:"),
        (1, "Compared with leaving out moves 2 and 3:"),
        (2, "Compared with leaving out move 3:"),
    ],
)
def test_a_shorter_idea_is_named_by_all_that_it_leaves_out(kept, heading):
    match = spreading(food=[12, 7, 7])
    plan = ("member i9sw", "member i9n", "member j9nw", "done")
    _, message = _against(match._match, plan, (*plan[:kept], "done"), 0)
    assert hd.Refusal(message, "first-sparks").text() == heading


@pytest.mark.parametrize("game_id", BOXES)
def test_a_step_is_an_instruction_that_does_not_name_its_player(game_id):
    match = played(120, game_id)._match
    lines = {
        move_line(match.game, match.state_before(index), step.move, step.seat)
        for index, step in enumerate(match.played)
    }
    assert len({line.code for line in lines if line.code.startswith("step-")}) >= 3
    assert [line for line in lines if "who" in line.params] == []
    assert faults(game_id, lines) == []


def test_a_mission_is_advised_with_what_it_asks_for():
    found = hinted(match := hd.new_match("garden-nation", players=2, seed=1))
    assert any("gives you something to build for" in line for line in said(match, found.reasons))
