"""The objectives, the last turns, the seven sources of points and the tie-breaks."""

import pytest

from tests.games.hyperborea.realm import ANN, BEN, CLEO, TABLE, after, fired, land, own, points
from tests.games.trials import played

FOUR_CARDS = ["roads", "cavalry", "archers", "phalanx"]
GEM = "bronze-3"


@pytest.mark.parametrize(
    ("players", "gems", "met"), [(2, 13, []), (2, 14, ["gems"]), (3, 10, []), (3, 11, ["gems"])]
)
def test_the_objective_is_twelve_gems_or_fifteen_for_two(players, gems, met):
    match = land({"gems": gems, "kept": GEM}, *[{}] * (players - 1))
    assert own(match, "token", *["take"] * len(met))["objectives"] == met


def test_a_gem_from_a_bonus_a_trophy_or_the_start_of_a_turn_meets_it_too():
    cards = {"mint": {"slots": ["any"], "bonus": {"move": {"gem": 1}}}}
    ann = {"gems": 14, "cards": ["mint"], "lines": {"mint": ["red"]}}
    assert own(fired({"move": 1}, ann, cards=cards), "take")["objectives"] == ["gems"]

    match = fired({"attack": 1}, {"gems": 14, "trophies": [BEN]}, warriors=[{"h1": 1}] * 2)
    assert own(match, "attack rival-h1-1", "take")["objectives"] == ["gems"]

    match = fired({"move": 1}, {}, ann, cards={"mint": {"slots": ["any"], "dawn": {"gem": 1}}})
    played(match, "end", "take")
    assert (own(match, seat=BEN)["objectives"], after(match)["last_seat"]) == (["gems"], BEN)


def test_an_objective_once_met_stays_met():
    match = land({"gems": 14, "kept": GEM, "tile": "b"}, people="golden")
    realm = own(match, "token", "take", "power", "option-1")
    assert (realm["gems"], realm["objectives"]) == (14, ["gems"])


def test_the_last_warrior_counts_even_with_one_held_as_a_trophy():
    match = land({}, {"trophies": [ANN]}, warriors=[{"h10": 7}, {}], pool={"warrior": 2})
    assert own(match, "warrior h10")["objectives"] == []
    assert own(match, "warrior h10")["objectives"] == ["warriors"]


@pytest.mark.parametrize(("length", "needed"), [("short", 1), ("regular", 2), ("long", 3)])
def test_the_length_is_the_number_of_objectives(length, needed):
    keys = {"warriors": [{"h10": 9}, {}], "pool": {"warrior": 1, "technology": 1}}
    ann = {"gems": 14, "kept": GEM, "cards": FOUR_CARDS}
    match = land(ann, offer=["mint"], options={"length": length}, **keys)
    played(match, "token", *["take"] * (needed == 1))
    moves = ((), ("warrior h10",), ("technology card-mint",))
    ends = [after(match, *some)["last_seat"] for some in moves]
    assert ends.index(ANN) + 1 == needed
    assert points(match)["Objectives"] == 6


@pytest.mark.parametrize(("bens", "last_seat"), [("gems", None), ("warriors", ANN)])
def test_objectives_must_differ_and_count_across_players(bens, last_seat):
    match = land({"gems": 14, "kept": GEM}, {"objectives": [bens]}, options={"length": "regular"})
    assert after(match, "token", *["take"] * (bens != "gems"))["last_seat"] == last_seat


def test_each_opponent_has_one_last_turn_and_can_still_earn_the_tile():
    match = land(*[{"gems": 11, "kept": GEM}] * 3, turn=BEN)
    for seat in (BEN, CLEO, ANN):
        assert match.to_act == seat
        realm = own(match, "token", *["take"] * (seat == BEN), "end", seat=seat)
        assert (realm["objectives"], realm["hand"]) == (["gems"], [])
    assert match.is_over


@pytest.mark.parametrize("keys", [{"round": 59, "turn": BEN}, {"round": 60, "last_seat": BEN}])
def test_round_sixty_is_the_last(keys):
    match = land(**{"turn": BEN} | keys)
    while not match.is_over:
        match.play("end")
    assert after(match)["round"] == 60


@pytest.mark.parametrize(("ghosts", "score"), [(0, 0), (1, 1), (2, 3), (3, 6), (4, 7), (6, 9)])
def test_ghosts(ghosts, score):
    assert points(land({"ghosts": ghosts}))["Ghosts"] == score


def test_the_seven_sources_add_up():
    ann = {"gems": 5, "ghosts": 2, "trophies": [BEN], "objectives": ["warriors"]}
    ann |= {"bag": "red grey", "hand": "blue", "unused": "green grey", "cards": ["sacrifice"]}
    ann |= {"lines": {"trade-1": ["yellow", None]}}
    match = land(ann, warriors=[{"h10": 1, "h12": 1, "h5": 2, "h1": 3}, {}])
    assert list(points(match).values()) == [5, 3, 1, 4, 2, 3, 1 + 1 + 2 + 4]
    assert match.scores()[ANN] == 26


@pytest.mark.parametrize(
    ("anns", "bens", "inside", "score"),
    [(2, 1, None, 4), (1, 1, ANN, 4), (1, 0, None, 0), (2, 2, None, 0), (2, 0, "ghost", 0)],
)
def test_control_needs_more_figures_than_each_rival_and_the_ghosts(anns, bens, inside, score):
    """The first is the book's example: two warriors against a ghost and a rival, in the centre."""
    match = land(warriors=[{"h1": anns}, {"h1": bens}], sites={"h1a": {"occupant": inside}})
    assert points(match)["Territory"] == score


@pytest.mark.parametrize(
    ("ann", "ben", "keys", "winner", "why"),
    [
        ({"gems": 1}, {}, {}, ANN, None),
        ({}, {}, {"warriors": [{"h9": 1, "h10": 1}, {"h5": 2}]}, ANN, "controls more hexes"),
        ({"unused": "red"}, {"gems": 1, "unused": "grey grey"}, {}, ANN, "has more cubes"),
        ({}, {}, {}, BEN, "later in turn order"),
        ({}, {}, {"first": BEN}, ANN, "later in turn order"),
    ],
)
def test_ties_are_broken_by_hexes_then_cubes_then_turn_order(ann, ben, keys, winner, why):
    match = played(land(ann, ben, turn=ANN, last_seat=BEN, **keys), "end")
    told = TABLE.game.rules.tie_break(match._match.state)
    assert match.winners() == [winner]
    assert why in TABLE.say(told) if why else told is None
