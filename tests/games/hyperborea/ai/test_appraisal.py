"""How the searching levels evaluate a position, and what they then do."""

import random

import pytest

import hoyuk_desktop as hd
from benchmarks.gifts import with_gifts
from hoyuk_desktop.bots import Budget
from hoyuk_desktop.bots.simulation import Simulation
from hoyuk_desktop.games.hyperborea.ai import appraisal
from tests.conformance.playouts import PLAYOUTS
from tests.games.hyperborea.realm import ANN, BEN, after, land, own, turn, with_cards


def terms(match, is_ending=False):
    standing = appraisal.standings(match._match.state, is_ending)[ANN]
    return dict(zip(appraisal.TERMS, standing.terms, strict=True))


def test_a_turn_that_empties_the_bag_is_weighed_as_after_its_reset():
    ann = {"bag": "", "hand": "red", "unused": "red green blue"}
    match = land(ann, warriors=[{}, {"h13": 3}], sites={"h9a": {"occupant": ANN}})
    now, ending = terms(match), terms(match, is_ending=True)
    assert (now["one_to_come"], now["turns_to_reset"], now["open_sites"]) == (1, 1, 0)
    assert (ending["one_to_come"], ending["turns_to_reset"], ending["held_sites"]) == (0, 2, 0)
    assert ending["open_sites"] == now["held_sites"] > 0


def with_line(line, **ann):
    return terms(land({"cards": ["scouts"], **ann}, components=with_cards(scouts=line)))


def test_a_card_suits_a_bag_by_its_scarcest_colour():
    line = {"slots": ["red", "blue", "any"], "gain": {"gem": 4}}
    bags = ("red red red", "red red red blue", "red blue " * 4)
    assert [with_line(line, bag=bag)["card_suited"] for bag in bags] == pytest.approx([0, 1 / 3, 1])


def test_an_effect_at_every_dawn_counts_for_several_once_its_line_is_full():
    line = {"slots": ["red"], "dawn": {"gem": 1}}
    assert with_line(line)["permanent_working"] == 0
    assert with_line(line, lines={"scouts": ["red"]})["permanent_working"] == 3


def test_a_stronger_permanent_card_is_worth_more_to_own():
    def to_come(gems):
        box = with_cards(scouts={"slots": ["red"], "dawn": {"gem": gems}})
        match = land({"cards": ["scouts"], "bag": "red red green blue"}, components=box)
        return appraisal.standings(match._match.state)[ANN].to_come(appraisal.fitted())

    assert to_come(3) > to_come(1)


@pytest.mark.parametrize("level", ["easy", "expert"])
@pytest.mark.parametrize(("spare", "is_filled"), [("blue", False), ("purple purple", True)])
def test_a_bonus_does_not_take_the_only_cube_that_could_earn_it(level, spare, is_filled):
    box = with_cards(scouts={"slots": ["purple"], "bonus": {"warrior": {"warrior": 2}}})
    ann = {"cards": ["scouts"], "hand": "purple", "bag": f"green red yellow orange {spare}"}
    assert ("cube-purple scouts-a" in turn(land(ann, components=box), level)) == is_filled


def test_a_begun_card_counts_for_the_kind_of_its_gains():
    line = {"slots": ["red", "any"], "gain": {"gem": 2}}
    found = with_line(line, lines={"scouts": ["red", None]})
    assert (found["begun_gems"], found["begun_moves"]) == (1, 0)


def test_gifts_leave_the_decks_and_do_not_bring_the_end_nearer():
    state = with_gifts(hd.new_match("hyperborea", players=2, seed=1)._match.state, random.Random(1))
    given = [card.id for realm in state.realms for card in realm.cards]
    left = [card.id for deck in state.decks for card in deck]
    assert (len(given), sorted(given + left)) == (8, sorted(state.config.components.cards))
    assert [realm.cards_learnt() for realm in state.realms] == [0, 0]


def test_a_seat_with_no_turn_left_has_nothing_to_come():
    ann, ben = appraisal.standings(land(last_seat=BEN)._match.state)
    assert (ann.shares, ben.shares) == ((0, 0, 1), (0, 0, 0))


def test_the_scores_are_the_game_s_own():
    for playout in PLAYOUTS["hyperborea"]:
        for state, _ in playout.sample:
            assert [
                each.score for each in appraisal.standings(state)
            ] == playout.game.rules.outlook(state)


def test_boards_that_differ_only_by_their_placed_cubes_are_told_apart():
    one, two = (
        land({"lines": {"trade-1": cubes}}) for cubes in (["yellow", None], ["yellow", "blue"])
    )
    assert (terms(one)["begun_cubes"], terms(two)["begun_cubes"]) == (1, 0)


def test_expert_ends_a_game_that_it_leads():
    match = land({"gems": 14, "hand": "yellow red"})
    turn(match, "expert")
    assert after(match)["last_seat"] == ANN


def test_expert_cashes_everything_in_its_last_turn():
    match = land({"gems": 9, "hand": "yellow red", "markers": {"red": 5}}, last_seat=BEN)
    assert "marker-red bag" in turn(match, "expert")
    assert own(match)["gems"] == 10


@pytest.mark.parametrize("people", ["celestial", "purple"])
def test_either_tile_is_played(people):
    games = [
        hd.new_match("hyperborea", 2, seed=n, mode="races", peoples=[people, "red"])
        for n in range(24)
    ]
    firsts = [match for match in games if match.to_act == ANN]
    chosen = {hd.suggest(match, "normal", seed=n, steps=99) for n, match in enumerate(firsts)}
    assert chosen == {"tile-a", "tile-b"}


def test_two_searching_players_do_not_wait_for_ever():
    outcome = Simulation("hyperborea", 2, {}, ("normal",), 1, Budget(steps=60)).play(0)
    assert outcome.rounds < 30
