"""The twelve tiles of the war of the peoples."""

import pytest

import hoyuk_desktop as hd
from tests.games.hyperborea.realm import ANN, TABLE, after, fired, land, legal, own, points
from tests.games.trials import played, refusal


def people(tile, ann=None, **keys):
    name, letter = tile.split("-")
    return land({"tile": letter, **(ann or {})}, people=name, **keys)


def chosen(name, *moves):
    """A new game in which the first player, of this people, has made every choice."""
    options = {"mode": "races", "peoples": [name, "red"]}
    matches = (hd.new_match("hyperborea", 2, seed=seed, **options) for seed in range(9))
    match = played(next(match for match in matches if match.to_act == ANN), *moves)
    while after(match)["tasks"]:
        match.play(match.legal_moves()[0])
    return match


def test_red_a_attacks_with_one_any_cube_fewer():
    match = people("red-a", {"hand": "red", "cards": ["phalanx", "scouts"]})
    sizes = {line.id: len(line.slots) for line in match._match.state.realms[ANN].lines}
    assert [sizes[name] for name in ("warfare-1", "phalanx", "warfare-2", "scouts")] == [1, 1, 2, 2]
    assert after(match, "cube-red warfare-1a", "option-2")["pool"] == {"fortress": 2}


@pytest.mark.parametrize(("option", "gain"), [(1, "fortress"), (2, "attack"), (3, "ranged")])
def test_red_b_has_two_tokens_for_the_whole_game(option, gain):
    match = people("red-b", {"bag": ""})
    assert after(match, *("power", f"option-{option}") * 2)["pool"] == {gain: 2}
    assert refusal(played(match, "end", "end"), "power") == "power-is-spent"


def test_emerald_a_moves_once_between_two_resets():
    match = people("emerald-a", {"bag": "red"})
    assert after(match, "power")["pool"] == {"move": 1}
    assert refusal(played(match, "end", "end"), "power") == "power-is-spent"
    assert refusal(played(match, "end", "end"), "power") is None


def test_emerald_b_ignores_terrain():
    match = people("emerald-b", warriors=[{"h3": 1}, {}], pool={"move": 1})
    assert {"h2 move", "h4 move"} <= legal(match, "warrior-h3")


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("celestial", ["tile-a", "card-alchemy"]),
        ("celestial", ["tile-a", "card-diplomacy"]),
        ("purple", ["tile-b", "card-outposts"]),
    ],
)
def test_a_starting_technology_scores_and_has_no_grey_cube(name, moves):
    match, card = chosen(name, *moves), moves[1].removeprefix("card-")
    at = after(match)
    assert (at["realms"][ANN]["cards"], at["realms"][ANN]["unused"]) == ([card], [])
    assert card not in at["offer"] + at["decks"]
    assert points(match)["Technologies"] >= 1


@pytest.mark.parametrize(("first", "met"), [("outposts", []), ("library", ["technologies"])])
def test_only_the_starting_technology_does_not_count_towards_five(first, met):
    ann = {"cards": [first, "roads", "cavalry", "archers"]}
    match = people("purple-b", ann, offer=["mint"], pool={"technology": 1})
    assert own(match, "technology card-mint")["objectives"] == met


def test_celestial_b_may_draw_two_cubes_with_each_technology():
    match = fired({"technology": 1}, {"tile": "b"}, people="celestial")
    assert after(match)["pool"] == {"technology": 1, "draw": 2}


def test_coral_a_destroys_a_grey_cube_for_a_gem_even_the_one_used():
    match = people("coral-a", {"hand": "red grey", "unused": "grey"})
    played(match, "cube-red people-a", "cube-grey people-b")
    assert match.legal_moves() == ["unused-grey", "cube-people-b"]
    realm = own(match, "cube-people-b")
    assert (realm["gems"], realm["lines"]) == (1, {"people": ["red", None]})


def test_coral_b_fills_orange_slots_with_grey_and_no_others():
    match = people("coral-b", {"hand": "grey"})
    assert legal(match, "cube-grey") == {"progress-1a", "progress-2a", "trade-2b"}


def test_golden_a_starts_with_two_gems():
    assert own(chosen("golden", "tile-a"))["gems"] == 2


def test_golden_b_buys_effects_with_gems_again_and_again():
    match = people("golden-b", {"gems": 4})
    for option in (1, 2, 3, 4):
        played(match, "power", f"option-{option}")
    assert after(match)["pool"] == {"attack": 1, "move": 2, "triple": 1, "draw": 3}
    assert refusal(match, "power") == "cannot-pay"


def test_purple_a_may_turn_a_ghost_into_a_warrior_while_one_is_in_reserve():
    match = people("purple-a", warriors=[{"h7": 9}, {}], pool={"attack": 2, "ranged": 1})
    assert {"h7a raise", "h7a trophy"} <= legal(match, "attack")
    assert "h1a" in legal(match, "ranged")
    at = after(match, "attack h7a raise")
    assert (at["warriors"][ANN], at["sites"]["h7a"]["occupant"]) == ({"h7": 10}, None)
    assert (at["realms"][ANN]["ghosts"], at["realms"][ANN]["objectives"]) == (0, ["warriors"])
    assert legal(match, "attack") == {"h7b"}


def by_lot(seed, mode="races"):
    return hd.new_match("hyperborea", 2, seed=seed, mode=mode, tiles="drawn")


def test_a_tile_drawn_by_lot_cannot_be_chosen_or_foreseen():
    match = by_lot(1)
    assert match.legal_moves() == ["tile-draw"]
    assert refusal(match, "tile-a") == "tile-is-drawn"
    assert TABLE.preview(match, "tile-draw") == []


def test_each_seat_draws_either_tile_and_the_same_seed_draws_the_same():
    def tiles(seed):
        realms = after(by_lot(seed), "tile-draw", "tile-draw")["realms"]
        return "".join(realm["tile"] for realm in realms)

    drawn = list(map(tiles, range(30)))
    assert set(drawn) == {"aa", "ab", "ba", "bb"}
    assert drawn == list(map(tiles, range(30)))


def test_a_drawn_tile_is_told_and_takes_effect():
    keys = {"options": {"mode": "races", "tiles": "drawn"}, "tasks": [{"ask": "tile"}]}
    draws = (played(land({"luck": str(n)}, people="golden", **keys), "tile-draw") for n in range(9))
    match = next(match for match in draws if own(match)["tile"] == "a")
    assert own(match)["gems"] == 2
    assert TABLE.log(match) == ["Ann draws Tile A by lot."]
    assert TABLE.said(TABLE.reports(match)[0].details) == ["You start with 2 gems."]


def test_an_invasion_has_no_tile_to_draw():
    assert after(by_lot(1, "invasion"))["tasks"][0]["ask"] == "bonus-cube"
