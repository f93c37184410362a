"""The marks of a plan: every place that its moves name is shown."""

import random
from dataclasses import replace
from itertools import groupby

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.display.sprites import Lines, Plate, Role
from hoyuk_desktop.learn.review.turns import moves_of, split_decisions, split_turns
from hoyuk_desktop.ui.session.state import DrawnPlan, PlanKind
from tests.games.garden_nation.garden import garden
from tests.games.hoyuk.diagram import YELLOW, empowered, village, window
from tests.games.hyperborea.realm import land
from tests.games.trials import played


def draw(player, *moves, kind=PlanKind.BETTER):
    table = player.table
    table.state = replace(table.state, plans=(DrawnPlan(moves, kind),))
    table._draw()


def numbers_on(player, word):
    spot = player.table.scene.find(word)
    return [
        child.look.text
        for mark in spot.layer.marks("plans")
        if spot.sprite.rect.contains(*mark.rect.centre)
        for child in mark.children
        if hasattr(child.look, "text")
    ]


def rings(layer):
    return [
        mark.rect
        for mark in layer.marks("plans")
        if mark.children and isinstance(mark.children[0].look, Plate)
    ]


def is_ringed(player, word):
    layer, sprite = player.table.scene.find(word)
    return any(ring.centre == pytest.approx(sprite.rect.centre) for ring in rings(layer))


def arrow(player):
    """The words of the places on the board from which, and to which, the only arrow goes."""
    (lines,) = (mark.look for mark in player.marks("plans") if isinstance(mark.look, Lines))
    places = [s for s in player.table.scene.board.layer.zone.sprites if s.role is Role.PLACE]
    ends = lines.strokes[0][:2], lines.strokes[-1][2:]
    return [{place.word for place in places if place.contains(*end)} for end in ends]


def test_a_roof_is_drawn_and_numbered_where_it_goes_with_an_arrow_from_where_it_was(sit):
    player = sit(garden("t2c:A2^ t1e:A", crane=2))
    assert "transfer t2c t1e" in player.match.legal_moves
    draw(player, "transfer t2c t1e")
    assert (numbers_on(player, "t2c"), numbers_on(player, "t1e")) == ([], ["1"])
    source, target = arrow(player)
    assert ("t2c" in source, "t1e" in target, is_ringed(player, "t2c")) == (True, True, True)
    assert [mark.id for mark in player.marks("plans") if mark.id] == ["roof-t1e"]


def test_a_pen_is_numbered_and_its_house_is_ringed(sit):
    player = sit(window("R . B", "wild oven"))
    draw(player, "card-wild a2 pen a1")
    assert (numbers_on(player, "a2"), numbers_on(player, "a1")) == (["1"], [])
    assert is_ringed(player, "a1")


def test_a_warrior_walks_on_from_where_an_earlier_move_took_it(sit):
    player = sit(land(warriors=[{"h9": 1}, {}], pool={"warrior": 1, "flight": 3}))
    draw(player, "warrior h10", "warrior-h10 h8 flight")
    source, target = arrow(player)
    assert ("h10" in source, "h8" in target) == (True, True)


def test_a_looted_pen_shows_where_it_was_where_it_goes_and_its_house(sit):
    player = sit(empowered("Y . R <", YELLOW))
    draw(player, "pen-d1 a2 a1")
    source, target = arrow(player)
    assert (source, target, numbers_on(player, "a2")) == ({"d1"}, {"a2"}, ["1"])
    assert [is_ringed(player, word) for word in ("d1", "a2", "a1")] == [True] * 3


def test_a_marker_is_ringed_though_it_is_not_yet_high_enough_to_exchange(sit):
    player = sit(land({"markers": {"red": 3}}, pool={"step": 1}))
    draw(player, "step track-red", "marker-red bag")
    assert (is_ringed(player, "marker-red"), numbers_on(player, "bag")) == (True, ["2"])


def test_a_block_is_numbered_before_the_inspection_names_it(sit):
    player = sit(window("Ro B . R Bo", "pen", stage="cards-before-inspection"))
    draw(player, "pass", "block-a1")
    assert numbers_on(player, "a1") == ["2"]


def test_a_card_in_the_folded_market_is_numbered_beside_its_tab(sit):
    player = sit(land(pool={"technology": 1}))
    move = next(move for move in player.match.legal_moves if move.startswith("technology card"))
    player.push_button(player.table.market_tab)
    draw(player, move)
    scene = player.table.scene
    assert scene.find(move.split()[1]) is None
    (ring, badge) = (
        layer.scene_rect(mark.rect)
        for layer in scene.layers
        for mark in layer.marks("plans")
        if layer.scene_rect(mark.rect).intersects(scene.market_tab.adjusted(-9, 0, 0, 0))
    )
    assert ring.contains(scene.market_tab)
    assert badge.right() == pytest.approx(scene.market_tab.left() - 6)


def test_the_two_plans_numbers_differ_in_shape_and_in_colour(sit):
    player, looks = sit(village("R . R B", to_build="oven")), {}
    for kind in PlanKind:
        draw(player, "oven a1", kind=kind)
        looks[kind] = max(player.marks("plans"), key=lambda mark: mark.z).look
    other, better = looks[PlanKind.PLAYED], looks[PlanKind.BETTER]
    assert set(other.corners) == {(0, 0.5), (0.5, 0), (1, 0.5), (0.5, 1)}
    assert (better.corners, other.fill == better.fill) == ((), False)


def shape(move):
    return move.split()[0].partition("-")[0], len(move.split())


def varied(match, length):
    """Each kind of move is as likely as another, so that the rare ones come up."""
    rng = random.Random(1)
    while not match.is_over and len(match._match.played) < length:
        kinds = [list(moves) for _, moves in groupby(sorted(match.legal_moves(), key=shape), shape)]
        match.play(rng.choice(rng.choice(kinds)))
    return match


def places_named(game, state, move):
    """The zone and the sprite of each place that a move names, on the table that it is made at."""
    words, view = tuple(move.split()), game.rules.view(state, game.rules.to_act(state))
    for index, word in enumerate(words):
        layout = game.presenter.layout(view, words[:index])
        named = [(zone, s) for zone in layout.zones for s in zone.sprites if s.word == word]
        for zone, sprite in [each for each in named if each[1].role is not Role.OVERLAY][-1:]:
            # A first word off the board is a piece to pick up, unless it is the whole move.
            if zone is layout.board or index == 1 or len(words) == 1:
                yield zone.id, sprite


def is_shown(player, zone, sprite):
    scene = player.table.scene
    if zone == "market" and not scene.is_market_open:
        found = (layer.scene_rect(ring) for layer in scene.layers for ring in rings(layer))
        return any(ring.contains(scene.market_tab) for ring in found)
    if scene.find(sprite.word):
        return is_ringed(player, sprite.word)
    if zone == "turn":  # Hyperborea's choices, which an earlier move has yet to bring
        return True
    (layer,) = (layer for layer in scene.layers if layer.zone.id == zone)
    return any(ring.contains(*sprite.rect.centre) for ring in rings(layer))


STARTS = {
    "hoyuk": lambda: hd.new_match("hoyuk", seed=1, mode="advanced", players=3),
    "garden-nation": lambda: played(garden("t2c:A2^ t1e:A", crane=2), "transfer t2c t1e"),
    "first-sparks": lambda: hd.new_match("first-sparks", seed=1, players=2, map="laid"),
    "hyperborea": lambda: hd.new_match("hyperborea", seed=1, fog="off"),
}


@pytest.mark.parametrize(
    ("game", "length", "rarest"),
    [
        ("hoyuk", 120, {("pen", 3), ("spent", 2), ("marker", 2)}),
        ("garden-nation", 60, {("transfer", 3), ("crane", 2)}),
        ("first-sparks", 60, {("tile", 3), ("neutral", 2), ("card", 1)}),
        ("hyperborea", 400, {("marker", 2), ("warrior", 3), ("step", 2)}),
    ],
)
def test_every_place_that_a_random_plan_names_is_ringed(sit, game, length, rarest):
    player = sit(varied(STARTS[game](), length))
    match, seen = player.match, set()
    player.navigator.review()
    player.session.playback.opens_secrets = True
    for plan in (each for turn in split_turns(match) for each in split_decisions(match, turn)):
        moves = moves_of(match, plan)
        if seen.issuperset(map(shape, moves)):
            continue
        seen.update(map(shape, moves))
        player.session.go_to(plan.start)
        draw(player, *moves)
        for index, move in zip(plan, moves, strict=True):
            for zone, sprite in places_named(match.game, match.state_before(index), move):
                assert is_shown(player, zone, sprite), (moves, sprite.word)
    assert rarest <= seen
