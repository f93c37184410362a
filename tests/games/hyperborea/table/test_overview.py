"""What can be read at a glance: projections, the ending, the lens, summaries and cards."""

from itertools import combinations

import pytest

from hoyuk_desktop.core.display.sprites import Art, Label
from hoyuk_desktop.games.hyperborea.table.cards import card_face
from hoyuk_desktop.games.hyperborea.table.phrases import card_text, hex_name
from hoyuk_desktop.games.hyperborea.table.tips import card_tip
from tests.games.hyperborea.realm import ANN, BEN, BOX, HEXES, TABLE, land
from tests.games.trials import played

PRESENTER = TABLE.game.presenter
CARDS = TABLE.view_of(land()).config.components.cards


def by_id(sprites):
    return {sprite.id: sprite for sprite in sprites}


def board_of(match):
    return by_id(PRESENTER.layout(TABLE.view_of(match), ()).board.sprites)


def lens_of(match):
    return PRESENTER.lenses[0].draw(TABLE.view_of(match))


def summary_of(match, *moves):
    match = played(match, *moves)
    events = [event for move in match._match.played for event in move.events]
    return PRESENTER.summary(TABLE.view_of(match), ANN, events)


@pytest.mark.parametrize("word", ["h1", "h7", "h9"])
def test_the_lens_prints_a_name_just_over_the_maps_own(word):
    def lettering(plaque):
        name = plaque.children[0]
        return plaque.rect.x + name.rect.x, name.rect.width, name.look.size

    match = land(warriors=[{"h1": 3, "h7": 1, "h9": 1}, {"h7": 1}])
    over = by_id(lens_of(match).sprites)[f"holder-{word}"]
    assert lettering(over) == pytest.approx(lettering(board_of(match)[f"name-{word}"]))


def test_a_projection_points_at_the_hexes_and_counters_that_earn_it():
    match = land({"gems": 3, "ghosts": 2}, warriors=[{"h1": 3, "h9": 1}, {"h13": 1}])
    ann, ben = PRESENTER.projections(TABLE.view_of(match))
    assert {TABLE.say(part.label): part[2:] for part in ann.parts if part.points} == {
        "Gems": (3, ("panel-0-gems",)),
        "Ghosts": (3, ("panel-0-ghosts",)),
        "Cubes": (6, ("panel-0-bag",)),
        "Territory": (5, ("h1", "h9")),
    }
    assert (ann.total, ben.total) == (17, 7)


@pytest.mark.parametrize(
    ("ben", "keys", "brief", "nearness"),
    [
        ({"gems": 12}, {}, "Ends in 3 gems", 0.8),
        ({"cards": ["scouts", "roads", "mint", "spies"]}, {}, "Ends in 1 card", 0.8),
        (
            {"gems": 12},
            {"options": {"length": "regular"}},
            "2 objectives left; next in 3 gems",
            0.55,
        ),
        ({"objectives": ["gems"]}, {"options": {"length": "regular"}}, "Ends in 7 warriors", 0.65),
        ({}, {"last_seat": ANN}, "Ends in 2 turns", 1),
        ({}, {"last_seat": BEN}, "Last turn of the game", 1),
    ],
)
def test_the_ending_names_the_nearest_objective_still_to_meet(ben, keys, brief, nearness):
    ending = PRESENTER.progress(TABLE.view_of(land({}, ben, **keys))).ending
    assert (TABLE.say(ending.brief), ending.nearness) == (brief, pytest.approx(nearness))


def test_the_last_round_announces_no_reset():
    view = TABLE.view_of(land(last_seat=BEN))
    bag = by_id(PRESENTER.layout(view, ()).tray[0].sprites)["bag"]
    assert TABLE.said(bag.tip.notes) == ["Last round: no draw after the turn"]
    assert list(map(TABLE.say, PRESENTER.progress(view).phases)) == ["Actions"]


def test_the_lens_says_who_holds_what_and_has_an_emblem_where_sides_meet():
    lens = lens_of(land(warriors=[{"h9": 2, "h8": 1, "h6": 2, "h12": 1}, {"h9": 1, "h12": 1}]))
    assert TABLE.said(lens.notes) == [
        "Ann controls Elva, Galda and Hekla, for 4 points.",
        "Ben controls no hex.",
        "Nobody scores Kalix: the figures there are tied.",
    ]
    badge = Art("hyperborea/badge-red")
    marked = {s.id for s in lens.sprites if badge in (child.look for child in s.children)}
    assert marked == {"holder-h6", "holder-h9"}


def test_the_final_count_colours_the_map_whatever_the_lens():
    match = land(warriors=[{"h1": 3}, {"h13": 1}], last_seat=BEN)
    assert "control-h1" not in board_of(match)
    over = played(match, "end")
    fills = [s.look.fill[3:] for name, s in board_of(over).items() if name.startswith("control-")]
    assert fills == [side.colour[1:] for side in TABLE.game.box.sides[:2]]
    assert lens_of(over).sprites == ()


def test_a_summary_puts_the_weightiest_first_and_joins_a_warriors_moves():
    pool = {"move": 2, "attack": 2, "step": 1}
    moves = "step track-red", "warrior-h9 h7 move", "warrior-h7 h1 move", "attack h1a", "attack h1b"
    summary = summary_of(land(warriors=[{"h9": 1}, {}], pool=pool), *moves)
    assert TABLE.said(summary.notes) == ["Ann beats 2 ghosts at Thule and develops."]
    assert (summary.places, summary.arrows) == (("h1",), (("ground-h9", "ground-h1"),))


def test_a_shot_has_an_arrow_from_the_hex_of_the_archer():
    match = land(warriors=[{"h9": 1}, {"h7": 1}], pool={"ranged": 1})
    summary = summary_of(match, "ranged rival-h7-1")
    assert TABLE.said(summary.notes) == ["Ann beats a warrior of Ben at Frey."]
    assert summary.arrows == (("ground-h9", "ground-h7"),)
    assert set(summary.arrows[0]) <= board_of(match).keys()


def test_the_log_says_why_effects_and_fortresses_lapse():
    match = land(pool={"move": 2}, warriors=[{"h9": 3}, {"h13": 3}], fortresses=[{}, {"h13": 1}])
    log = TABLE.log(played(match, "end"))
    assert log[0] == "Ann leaves 2 movement unspent: effects end with the turn."
    assert log[-1] == "Ben’s fortresses at Luma fall: they last one round."


def test_every_hex_has_a_name_of_its_own():
    assert len({TABLE.say(hex_name(f"h{number}"))[0] for number in range(1, 26)}) == 25


def overlap(one, other):
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return min(across, down) > 0.01


def test_no_figure_covers_what_a_city_gives():
    for number, (face,) in enumerate((each.values() for each in BOX["borderlands"]), 1):
        sites = {f"h7{letter}": {"occupant": BEN} for letter in "ab"[: len(face)]}
        figures = {"warriors": [{"h7": 2}, {"h7": 2}], "fortresses": [{"h7": 1}, {}]}
        hexes = {"h7": f"border-{number}"}
        others = (n for n in range(1, 8) if n != number)
        hexes = HEXES | {f"h{place}": f"border-{next(others)}" for place in range(2, 7)} | hexes
        board = board_of(land(hexes=hexes, sites=sites, **figures))
        kinds = ("gives-h7", "inside-h7", "army-h7", "fortress-h7", "name-h7")
        for one, other in combinations((s for n, s in board.items() if n.startswith(kinds)), 2):
            if "gives" in one.id + other.id:
                assert not overlap(one.rect, other.rect), (number, one.id, other.id)


def test_an_emptied_ruin_looks_empty():
    board = board_of(land(sites={"h6a": {"tokens": []}}))
    assert [board[site].look.name for site in ("h6a", "h7b")] == [
        "hyperborea/ruin-empty",
        "hyperborea/ruin",
    ]


def test_a_starting_card_is_not_counted_with_those_of_the_objective():
    ann = {"tile": "a", "cards": ["alchemy", "scouts"]}
    match = land(ann, people="celestial", options={"mode": "races"})
    layout = PRESENTER.layout(TABLE.view_of(match), ())
    panel, supply = by_id(layout.panels[ANN].zone.sprites), by_id(layout.supply.sprites)
    assert panel["panel-0-technologies"].children[-1].look.text == "1"
    assert supply["end-technologies"].children[-1].look.text == "1/5"
    assert "does not count" in TABLE.said(panel["panel-0-thing-1"].tip.notes)[0]


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("mercenaries", "Pay a gem: clone 1 warrior on its hex and attack 2 times."),
        ("prophecy", "Every turn, you draw 1 cube."),
        ("airships", "Instead of 1 movement, you always fly 1 hex."),
        ("salvage", "You gain 1 movement, or advance 1 development step."),
        ("tribute", "You gain 1 gem. Each adjacent rival loses a gem."),
    ],
)
def test_a_card_says_what_it_does(card, text):
    labels = [s.look.text for s in card_face(CARDS[card]) if isinstance(s.look, Label)]
    assert card_text(CARDS[card].line) in labels
    assert TABLE.say(card_text(CARDS[card].line)) == text


def test_a_gem_on_a_card_is_always_a_gem():
    for card in CARDS.values():
        has_gem = Art("hyperborea/gem") in (sprite.look for sprite in card_face(card))
        assert has_gem == ("gem" in TABLE.say(card_text(card.line))), card.id


@pytest.mark.parametrize(
    ("card", "terms"),
    [
        ("mercenaries", {"Clone", "Attack", "Price"}),
        ("sabotage", {"Step", "Adjacent", "Losing a level"}),
        ("watchfires", {"Fortress", "Step", "Permanent"}),
    ],
)
def test_a_cards_terms_are_defined_in_its_tooltip_and_in_the_reference(card, terms):
    gallery = PRESENTER.gallery(TABLE.view_of(land()))
    page = next(each.info_card for each in gallery if each.face.id == f"card-{card}")
    for told in (card_tip(CARDS[card]), page):
        assert terms <= {text.partition(":")[0] for text in TABLE.said(told.notes)}
