"""Reading the table: block names, projected scores, the ending, lenses and summaries."""

from collections import Counter
from itertools import combinations

import pytest

from hoyuk_desktop.core.display.overview import Arrow
from hoyuk_desktop.core.kit.grid import each
from hoyuk_desktop.games.hoyuk.rules import catastrophes
from hoyuk_desktop.games.hoyuk.rules.model.events import Struck
from hoyuk_desktop.games.hoyuk.table.zones.block_marks import cell_rect
from tests.games.hoyuk.diagram import RED, YELLOW, empowered, ended, struck, village, window
from tests.games.hoyuk.sentences import GAME, log, said, say, view_of
from tests.games.trials import played

PRESENTER = GAME.presenter
LEADERS, RISK = PRESENTER.lenses
CROWDED = """
    Ro Bs R2 <c .  G  Yo .  R
    .  .  .  .  .  Gv Y  .  .
    .  .  .  .  .  ^  .  .  .
    B* Bo R  .  .  .  .  .  .
"""


def sprites(match):
    layout = PRESENTER.layout(view_of(match), ())
    return {sprite.id: sprite for zone in layout.zones for sprite in zone.sprites}


def overlap(one, other):
    return (
        one.x < other.x + other.width
        and other.x < one.x + one.width
        and one.y < other.y + other.height
        and other.y < one.y + one.height
    )


def summary(match, seat, *moves):
    events = [event for move in moves for event in played(match, move)._match.played[-1].events]
    return PRESENTER.summary(view_of(match), seat, events)


def test_a_block_keeps_its_letter_when_another_is_founded_before_it():
    match = played(village(". . . . R", to_build="house house oven"), "house a1")
    assert log(played(match, "house d1")) == ["Red builds a house in block A."]
    shown = sprites(match)
    assert shown["block-name-B"].rect.x < shown["block-name-A"].rect.x


def test_a_projection_has_each_source_with_the_places_that_earn_it():
    match = village("R Rv B . B", mode="advanced", points=[5, 0], hands={RED: "pen pen"})
    red, blue = PRESENTER.projections(view_of(match))
    assert [(say(part.label), part.points, part.places) for part in red.parts] == [
        ("Sets of cards", 5, ()),
        ("Cards in hand", 2, ("panel-0-card-pen",)),
        ("Largest families", 2, ("a1", "b1")),
        ("Most cattle", 0, ()),
        ("Most villagers", 1, ("b1",)),
    ]
    assert blue.total == 1


def test_the_ending_follows_the_clan_with_the_fewest_houses():
    ending = PRESENTER.progress(view_of(village("R B", lost_tiles=[0, 19]))).ending
    assert (say(ending.brief), ending.nearness) == ("Last round in 5 houses", 0.8)
    assert say(ending.detail).endswith("5, for Blue.")


class TestLeaders:
    def test_it_tells_leaders_cards_due_and_scoring_families(self):
        match = village("Ro Rs B < . G", decks={"shrines": ""})
        assert said(LEADERS.draw(view_of(match)).notes) == [
            "Block A: Red leads in ovens and shrines, with 1 card due.",
            "Block A: Blue leads in pens, with 1 card due.",
            "Block A: Red has the largest family, worth 2.",
            "Block B: Green has the largest family, worth 1.",
        ]

    def test_no_card_is_due_under_locusts(self):
        match = struck("Ro B", "locusts-1", hands={RED: "pen"})
        assert said(LEADERS.draw(view_of(match)).notes)[0].endswith("with no card due.")

    def test_each_shared_block_has_a_tag_that_covers_no_piece_and_no_other_tag(self):
        view = view_of(village(CROWDED, mode="advanced"))
        tags = [s.rect for s in LEADERS.draw(view).sprites if s.id.startswith("lens-tag")]
        built = each(view.village.houses | view.village.pens)
        cells = [cell_rect(view.village.grid, cell) for cell in built]
        assert len(tags) == 3
        assert not any(overlap(*pair) for pair in combinations(tags + cells, 2))


class TestRisk:
    @pytest.mark.parametrize("seen", [[], ["fire-1", "wolves-2", "flood-1", "tornado-2"]])
    def test_the_chances_are_those_of_drawing_each_unseen_card_in_turn(self, seen):
        view = view_of(village(CROWDED, mode="advanced", round=5, catastrophes_seen=seen))
        unseen = [card.id for card in view.config.components.catastrophes if card.id not in seen]
        strikes = Counter()
        for card in unseen:
            match = struck(CROWDED, card, round=5, catastrophes_seen=seen)
            (event,) = (e for e in match._match.played[-1].events if isinstance(e, Struck))
            strikes.update(event.blocks)
        labels = [
            say(sprite.children[0].look.text)
            for sprite in RISK.draw(view).sprites
            if sprite.children
        ]
        assert labels == [
            f"{strikes[block.cells] / len(unseen):.0%}" for block in view.village.blocks
        ]

    def test_once_all_are_seen_the_first_comes_back(self):
        deck = [card.id for card in view_of(village()).config.components.catastrophes]
        view = view_of(village("Rs . B", round=14, catastrophes_seen=deck))
        assert said(RISK.draw(view).notes) == [
            "Block A: no card left strikes it.",
            "Block B: 100%, from 1 card.",
        ]

    def test_a_shaman_who_is_about_to_leave_guards_nothing(self):
        keys = {"mode": "advanced", "round": 2, "stage": "pass-marker"}
        guarded, spent = (
            view_of(village("R*", shaman_used=used, **keys)) for used in (False, True)
        )
        assert said(RISK.draw(guarded).notes) == ["Block A: the shaman guards it."]
        assert [len(cards) for cards in catastrophes.threats(spent).values()] == [22]

    def test_there_is_none_after_the_last_catastrophe(self):
        match = village("R", round=4, stage="cards-before-inspection", last_round=True)
        assert say(RISK.draw(view_of(match)).legend) == "No catastrophe is still to come."


class TestSummary:
    def test_it_sums_up_what_was_built_and_where(self):
        told = summary(village("R"), RED, "house b1", "house f1", "oven f1")
        assert said(told.notes) == ["Red places 2 houses and an oven in blocks A and B."]
        assert told.places == ("b1", "f1")

    def test_it_tells_two_sets_from_one_large_one(self):
        match, oven = window("R . R . R . R", "oven " * 4), "card-oven set"
        told = summary(match, RED, oven, oven, "score", oven, "score")
        assert said(told.notes) == ["Red scores 4 with sets of 2 and 1 cards."]

    def test_a_theft_has_its_arrow(self):
        told = summary(empowered("Bs Bo Y Y", YELLOW), YELLOW, "shrine-a1 c1")
        assert said(told.notes)[0] == "Yellow takes a shrine from Blue."
        assert told.arrows == (Arrow("a1", "c1"),)


def test_the_drawer_tells_the_deck_from_the_discards():
    match = village("R", round=3, catastrophes_seen=["fire-2"])
    assert say(PRESENTER.layout(view_of(match), ()).market.subtitle) == "11 left"
    shown = sprites(match)
    assert said(shown["catastrophe-fire-1"].tip.notes)[-1] == "Still in the deck."
    assert said(shown["catastrophe-fire-2"].tip.notes)[-1] == "Already drawn: discard no. 1."


@pytest.mark.parametrize("players", range(2, 6))
def test_every_clan_shows_its_power(players):
    shown = sprites(village(players=players, mode="advanced"))
    assert all(f"panel-{seat}-power" in shown for seat in range(players))


def test_the_final_count_lies_on_the_board():
    shown = sprites(ended("R R Bv", mode="advanced"))
    points = {
        name: sprite.children[-1].look.text
        for name, sprite in shown.items()
        if name.startswith("final-") and sprite.children
    }
    assert points == {"final-houses-a1": "+2", "final-villagers-c1": "+1"}


@pytest.mark.parametrize(("mode", "has_cattle"), [("basic", False), ("advanced", True)])
def test_how_to_win_fits_the_mode(mode, has_cattle):
    aims = said(GAME.box.aims(village(mode=mode)._match.setup.options))
    assert ("cattle" in aims[1], "shaman" in aims[-2]) == (has_cattle, has_cattle)
