"""Walking and flying, the fog, cities and ruins, attacks, fortresses and new warriors."""

import pytest

from tests.games.hyperborea.realm import ANN, BEN, CLEO, HEXES, after, fogged, land, legal, own
from tests.games.trials import played, refusal

FACES = {"desert": (3, 6), "forest": (12, 13), "swamp": (18, 22), "mountain": (25, 29)}
COSTS = {
    "desert": (1, 2, 1, 2),
    "forest": (1, 1, 1, 2),
    "swamp": (2, 3, 1, 3),
    "mountain": (2, 3, 2, 1),
}


@pytest.mark.parametrize(
    ("source", "target", "cost"),
    [(one, *pair) for one, row in COSTS.items() for pair in zip(FACES, row, strict=True)],
)
def test_terrain_costs_a_walker_and_never_a_flier(source, target, cost):
    hexes = {"h5": f"border-{FACES[source][0]}", "h6": f"border-{FACES[target][1]}"}
    match = land(hexes=hexes, warriors=[{"h5": 2}, {}], pool={"move": 9, "flight": 9})
    at = after(match, "warrior-h5 h6 move", "warrior-h5 h6 flight")
    assert (at["pool"], at["warriors"][ANN]) == ({"move": 9 - cost, "flight": 8}, {"h6": 2})


def test_one_move_makes_a_whole_walk_past_ghosts():
    at = after(land(pool={"move": 4}), "warrior-h10 h1 move")
    assert (at["pool"], at["warriors"][ANN]) == ({"move": 1}, {"h1": 1, "h10": 2})


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("warrior-h10 h7 move", None),
        ("warrior-h10 h1 move", "too-far"),
        ("warrior-h10 h9 flight", "no-movement"),
        ("warrior-h10 h10", "already-there"),
        ("warrior-h10 trade-1a", "warrior-goes-on-map"),
        ("warrior-h10 h8a", "enter-from-its-hex"),
        ("warrior-h10 h10a", "site-is-held"),
        ("warrior-h9 h10 move", "locked-in-site"),
        ("warrior-h1 h2 move", "no-warrior-there"),
        ("warrior-h7 h7a", "ghost-inside"),
        ("warrior-h7 h7b", "ruin-is-empty"),
        ("move h9", "pick-up-a-warrior"),
    ],
)
def test_where_a_warrior_may_go(move, why):
    sites = {"h9a": {"occupant": ANN}, "h10a": {"occupant": BEN}, "h7b": {"tokens": []}}
    match = land(warriors=[{"h10": 1, "h7": 1}, {}], sites=sites, pool={"move": 2})
    assert refusal(match, move) == why


def barred(**keys):
    """Ann has walked in on Ben, in the hex before her capital."""
    pool = {"move": 3, "attack": 2, "flight": 1}
    match = land(**{"warriors": [{"h10": 1}, {"h9": 1}], "pool": pool} | keys)
    return played(match, "warrior-h10 h9 move")


def test_an_enemy_stops_a_warrior_who_may_still_fly_or_enter():
    match = barred()
    assert refusal(match, "warrior-h9 h7 move") == "warrior-is-stopped h9"
    assert {"h7 flight", "h9a"} <= legal(match, "warrior-h9")


def test_a_stopped_warrior_is_freed_by_victory_or_by_the_next_turn():
    assert "h7 move" in legal(played(barred(), "attack rival-h9-1"), "warrior-h9")
    later = played(barred(), "end", "end", "warrior-h10 h10a")
    assert "h7 move" in legal(later, "warrior-h9")


def test_a_warrior_who_was_there_before_is_not_stopped():
    match = played(barred(warriors=[{"h10": 1, "h9": 1}, {"h9": 1}]), "warrior-h9 h7 move")
    assert refusal(match, "warrior-h9 h7 move") == "warrior-is-stopped h9"


def test_an_enemy_inside_a_site_stops_nobody():
    match = barred(warriors=[{"h10": 1}, {}], sites={"h9a": {"occupant": BEN}})
    assert "h7 move" in legal(match, "warrior-h9")


def test_no_walk_passes_an_enemy_and_a_flight_does():
    match = land(warriors=[{"h10": 1}, {"h8": 1, "h9": 1}], pool={"move": 9, "flight": 2})
    assert refusal(match, "warrior-h10 h7 move") == "no-way-there"
    assert "h7 move" in legal(played(match, "warrior-h10 h9 flight"), "warrior-h9")


def test_coming_beside_hidden_hexes_reveals_them_with_ghosts_and_tokens():
    match = fogged(pool={"move": 3})
    assert refusal(match, "warrior-h10 h7 move") == "hex-is-hidden"
    at = after(match, "warrior-h10 h9 move")
    assert set(at["hexes"]) == {"h6", "h7"}
    assert (at["sites"]["h6a"]["occupant"], len(at["sites"]["h6a"]["tokens"])) == ("ghost", 2)


def test_a_walk_halts_where_it_reveals_a_hex():
    hidden = {word: face for word, face in HEXES.items() if word != "h7"}
    match = land(hexes={"h7": HEXES["h7"]}, fog=hidden, pool={"move": 3})
    at = after(match, "warrior-h10 h7 move")
    assert (at["warriors"][ANN], at["pool"]) == ({"h9": 1, "h10": 2}, {"move": 2})


def test_a_recruit_appears_by_a_city_at_home_and_reveals_its_neighbours():
    match = fogged(pool={"warrior": 1})
    assert refusal(match, "warrior h8") == "recruit-at-home h9 h10"
    at = after(match, "warrior h9")
    assert (at["warriors"][ANN], set(at["hexes"])) == ({"h9": 1, "h10": 3}, {"h6", "h7"})


@pytest.mark.parametrize("piece", ["clone", "fortress"])
def test_a_clone_or_a_fortress_needs_a_warrior_there_even_in_a_site(piece):
    match = land(sites={"h5a": {"occupant": ANN}}, pool={piece: 1})
    assert legal(match, piece) == {"h5", "h10"}
    assert refusal(match, f"{piece} h9") == "needs-own-warrior"


def test_warriors_and_fortresses_run_out():
    pool = {"warrior": 1, "clone": 1, "fortress": 1}
    keys = {"warriors": [{"h10": 9}, {}], "fortresses": [{"h10": 8}, {}], "pool": pool}
    match = land({}, {"trophies": [ANN]}, **keys)
    assert refusal(match, "warrior h10") == refusal(match, "clone h10") == "reserve-is-empty"
    assert refusal(match, "fortress h10") == "no-fortress-left"


def test_a_turn_begins_without_ones_fortresses_and_with_three_warriors():
    keys = {"warriors": [{"h1": 1}, {"h5": 1}], "fortresses": [{"h1": 1}, {"h5": 2}]}
    at = after(land(sites={"h12a": {"occupant": BEN}}, **keys), "end")
    assert at["fortresses"] == [{"h1": 1}, {}]
    assert at["warriors"] == [{"h1": 1}, {"h5": 1, "h13": 1}]


def test_a_city_gives_its_effect_and_keeps_its_warrior():
    at = after(land(warriors=[{"h7": 2}, {}], sites={"h7a": {}}), "warrior-h7 h7a")
    assert (at["realms"][ANN]["gems"], at["sites"]["h7a"]["occupant"]) == (1, ANN)
    assert at["warriors"][ANN] == {"h7": 1}


def exploring(**ann):
    """Ann finds two movement, on top of a gem."""
    sites = {"h8a": {"tokens": ["bronze-1", "bronze-3"]}}
    return played(land(ann, warriors=[{"h8": 1}, {}], sites=sites), "warrior-h8 h8a")


def test_a_token_is_used_at_once_or_kept_for_any_later_turn():
    at = after(exploring(), "use")
    assert (at["pool"], at["spent"]) == ({"move": 2}, ["bronze-1"])
    assert at["sites"]["h8a"]["tokens"] == ["bronze-3"]
    match = played(exploring(), "keep", "end", "end")
    assert (own(match, "token")["kept"], after(match)["pool"]) == (None, {"move": 2})


@pytest.mark.parametrize(("fate", "gems"), [("use", 1), ("discard", 0)])
def test_keeping_a_second_token_gives_up_the_first(fate, gems):
    match = played(exploring(kept="bronze-3"), "keep")
    assert match.legal_moves() == ["use", "discard"]
    realm = own(match, fate)
    assert (realm["kept"], realm["gems"]) == ("bronze-1", gems)


def test_a_kept_token_is_known_to_its_owner_alone():
    match = played(exploring(), "keep")
    assert [match.view(seat)["realms"][ANN]["kept"] for seat in (ANN, BEN)] == [
        "bronze-1",
        "bronze",
    ]


def battle(ann=None, **keys):
    keys = {"warriors": [{"h7": 1}, {"h7": 3, "h1": 1}, {"h7": 1}], **keys}
    return land(ann, {}, {}, pool={"attack": 4, "ranged": 2}, **keys)


def test_an_attack_takes_the_ghost_or_the_warrior_chosen_even_from_a_site():
    match = battle(sites={"h7b": {"occupant": CLEO}})
    assert legal(match, "attack") == {"h7a", "h7b", "rival-h7-1", "rival-h7-2"}
    realm = own(match, "attack h7a", "attack h7b")
    assert (realm["ghosts"], realm["trophies"]) == (1, [CLEO])
    assert refusal(match, "attack rival-h1-1") == "out-of-reach"
    assert refusal(match, "attack h7a") == "aim-at-an-enemy"


def test_a_second_warrior_of_a_colour_gives_a_gem_only_after_a_full_set():
    match = battle()
    realm = own(match, "attack rival-h7-1", "attack rival-h7-1")
    assert (realm["trophies"], realm["gems"], match._match.state.reserve(BEN)) == ([BEN], 0, 7)
    realm = own(match, "attack rival-h7-2", "attack rival-h7-1")
    assert (realm["trophies"], realm["gems"]) == ([BEN, CLEO], 1)


def test_a_fortress_absorbs_one_attack_of_either_kind_for_its_owner_only():
    match = battle(fortresses=[{}, {"h7": 1, "h1": 1}, {}])
    at = after(match, "attack rival-h7-2", "attack rival-h7-1", "ranged rival-h1-1")
    assert (at["warriors"][1:], at["fortresses"][BEN]) == ([{"h1": 1, "h7": 3}, {}], {})


def test_a_ranged_attack_reaches_only_next_door_and_scores_nothing():
    match = battle()
    assert refusal(match, "ranged h7a") == "out-of-reach"
    at = after(match, "ranged h1a", "ranged rival-h1-1")
    assert (at["sites"]["h1a"]["occupant"], at["warriors"][BEN]) == (None, {"h7": 3})
    assert (at["realms"][ANN]["ghosts"], at["realms"][ANN]["trophies"]) == (0, [])


def test_a_warrior_inside_a_site_cannot_attack():
    match = battle(warriors=[{}, {"h7": 1}, {}], sites={"h7a": {"occupant": ANN}})
    assert refusal(match, "attack") == refusal(match, "ranged") == "no-target"
