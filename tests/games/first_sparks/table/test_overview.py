"""Reading the table: projected scores, the ending, the lenses, summaries and place names."""

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.core.display.sprites import Label
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.games.first_sparks.table.outlook import forecast
from hoyuk_desktop.games.first_sparks.table.places import area_place
from tests.games.first_sparks.tundra import (
    ANN,
    BASKET,
    BEN,
    CLEO,
    FIELD,
    FIRE,
    SMALL_BASKET,
    TABLE,
    after,
    clan,
    hunted,
    spreading,
    tundra,
)
from tests.games.trials import played

PRESENTER = TABLE.game.presenter
CLANS, PRICES = PRESENTER.lenses


def texts(sprite):
    labels = (child.look.text for child in sprite.children if isinstance(child.look, Label))
    return [text if isinstance(text, str) else TABLE.say(text) for text in labels]


def tags(sprites, prefix="tag-"):
    return {s.id.removeprefix(prefix): texts(s) for s in sprites if s.id.startswith(prefix)}


def summary(match, seat):
    events = [event for move in match._match.played for event in move.events]
    return PRESENTER.summary(TABLE.view_of(match), seat, events)


def test_a_projection_counts_members_and_gives_the_food_that_would_break_a_tie():
    match = tundra(clan(2), "i10s i10ne", "k9n k9se", cards=[[FIRE], [], []], food=[9, 4, 5])
    ann, ben, _ = PRESENTER.projections(TABLE.view_of(match))
    assert (ann.total, set(ann.parts[0].places)) == (2, {"i9se", "i9sw"})
    assert TABLE.say(ann.tie_break) == "A tie goes by food, which Fire hides."
    assert TABLE.say(ben.tie_break) == "A tie goes by food: this clan has 4."


@pytest.mark.parametrize(
    ("size", "number", "brief"),
    [
        (10, 5, "Ends at 13 members: 3 to go"),
        (13, 5, "Ends when all have spread"),
        (4, 28, "Ends with round 30"),
    ],
)
def test_the_ending_names_what_is_nearest(size, number, brief):
    view = TABLE.view_of(spreading(clan(size), round=number))
    assert TABLE.say(PRESENTER.progress(view).ending.brief) == brief


class TestTheClansLens:
    RIVALS = {"cards": [[BASKET], [SMALL_BASKET], [FIELD]], "food": [9, 4, 5]}  # noqa: RUF012

    def test_it_foretells_spoilage_and_a_hunt_from_shared_stocks(self):
        match = tundra("i9se", "i9n", finished=[BEN, CLEO], **self.RIVALS)
        shown = tags(CLANS.draw(TABLE.view_of(match)).sprites)
        assert shown == {"0": ["9→7"], "1": ["4→6"], "2": ["5→6"]}
        assert after(match, "pass")["food"] == [7, 6, 6]

    def test_while_clans_spread_it_counts_on_the_refill_and_the_next_turn_order(self):
        match = spreading("i9se", "i9n i9sw", stock={"berries": 0}, **self.RIVALS)
        ahead = forecast(TABLE.view_of(match))
        food = after(match, "done", "pass", "pass", "pass")["food"]
        assert [ahead[seat].left for seat in (ANN, BEN, CLEO)] == food

    def test_it_warns_of_a_famine(self):
        lens = CLANS.draw(TABLE.view_of(tundra(clan(4), food=[0, 7, 7])))
        assert TABLE.said(lens.notes)[ANN] == (
            "Ann has 4 members, and would lose 3 to hunger after the next hunt."
        )

    def test_it_is_the_same_whatever_fire_hides(self):
        matches = (spreading(clan(4), cards=[[FIRE], [], []], food=[n, 7, 7]) for n in (0, 30))
        poor, rich = map(TABLE.view_of, matches)
        assert (CLANS.draw(poor), PRICES.draw(poor)) == (CLANS.draw(rich), PRICES.draw(rich))


def test_the_prices_lens_counts_mountains_and_other_clans():
    lens = PRICES.draw(TABLE.view_of(spreading("i9se", "j9nw")))
    assert tags(lens.sprites, "price-") == {
        "i9sw": ["1"],
        "i10nw": ["1"],
        "i9n": ["2"],
        "j9nw": ["3"],
    }


def test_a_summary_adds_up_the_new_members_and_names_where_they_went():
    moves = "member i9sw", "member j9nw", "member j9ne"
    told = summary(played(spreading(food=[20, 7, 7]), *moves), ANN)
    assert TABLE.said(told.notes) == ["Ann spreads to 3 spaces for 6 food, reaching the forest."]
    assert told.places == ("member-0-i9sw", "member-0-j9nw", "member-0-j9ne")


def test_a_summary_tells_a_purchase_and_otherwise_that_nothing_was_taken():
    match = played(tundra(), "card-8", "decline", "decline")
    assert TABLE.said(summary(match, ANN).notes) == ["Ann buys Rod #8 for 3 food."]
    assert TABLE.said(summary(match, BEN).notes) == ["Ben does not want Rod #8."]


@pytest.mark.parametrize("players", range(2, 7))
def test_every_hunting_area_of_a_ready_map_has_a_name_of_its_own(players):
    land = TABLE.view_of(hd.match_from_position({"game": "first-sparks", "players": players})).land
    assert len({TABLE.say(area_place(land, cell)) for cell in land.hexagons}) == len(land.hexagons)


def test_the_board_shows_each_haul_and_the_area_being_hunted():
    events = hunted("i9se", cards=[[BASKET], [], [FIELD]])._match.played[-1].events
    *_, last = (event.state for event in events if isinstance(event, Pause))
    sprites = PRESENTER.layout(last, ()).board.sprites
    assert (tags(sprites)["0"], tags(sprites)["2"]) == (["+4", "−1"], ["+3", "−1"])
    assert set(tags(sprites, "hunted-")) == {"i9"}


def test_the_final_count_says_and_shows_what_broke_the_tie():
    match = played(spreading(clan(13), clan(13), food=[2, 5, 0]), "done")
    assert TABLE.log(match)[-1] == "Tied on members: Ben has the most food, 5."
    board = PRESENTER.layout(TABLE.view_of(match), ()).board
    assert tags(board.sprites) == {"0": ["13", "2"], "1": ["13", "5"], "2": ["1"]}


def test_a_panel_gives_the_rank_and_yield_of_each_tool():
    view = TABLE.view_of(tundra("i9se", "i9n", cards=[[], [BASKET, FIELD], []]))
    chips = tags(PRESENTER.layout(view, ()).panels[BEN].zone.sprites, "panel-1-card-")
    assert chips == {"7": ["#7", "+4"], "10": ["#10", "+3"]}


def test_the_log_names_places_and_counts_areas_on_a_map_laid_after_the_first_view():
    bare = TABLE.view_of(
        hd.match_from_position({"game": "first-sparks", "players": 3, "stage": "tile"})
    )
    match = played(spreading(), "member i9sw", "done")
    events = [event for move in match._match.played for event in move.events]
    reports = [PRESENTER.report(bare, event) for event in events]
    lines = TABLE.said(note for report in reports for note in (*report.notes, *report.details))
    assert "Ann places a member by the western thicket for 1 food." in lines
    assert "Berries: 3 for the number of players, plus 2 for the hunting areas." in lines
