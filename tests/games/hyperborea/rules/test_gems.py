"""A gem that would bring the end may be declined."""

import pytest

from tests.games.hyperborea.realm import ANN, BEN, TABLE, after, fired, land, own, turn, with_cards
from tests.games.trials import played, refusal

BRINK = {"gems": 14}
ASKED = ["take", "decline"]


def with_mint(line, **keys):
    box = with_cards(mint={"slots": ["any"], **line})
    ann = BRINK | {"cards": ["mint"], "lines": {"mint": ["red"]}, "kept": "bronze-1"}
    return land(ann, components=box, **keys)


SOURCES = {
    "a line": lambda: fired({"gem": 1}, BRINK),
    "a token": lambda: played(land(BRINK | {"kept": "bronze-3"}), "token"),
    "a city": lambda: played(
        land(BRINK, warriors=[{"h7": 1}, {}], sites={"h7a": {}}), "warrior-h7 h7a"
    ),
    "a trophy": lambda: played(
        land(BRINK | {"trophies": [BEN]}, warriors=[{"h1": 1}] * 2, pool={"attack": 1}),
        "attack rival-h1-1",
    ),
    "a bonus": lambda: played(with_mint({"bonus": {"move": {"gem": 1}}}), "token"),
    "a dawn": lambda: played(with_mint({"dawn": {"gem": 1}}, turn=BEN), "end"),
    "a choice": lambda: played(fired({"move": 1, "or": [{"gem": 1}]}, BRINK), "option-2"),
    "espionage": lambda: played(fired({"spy": 1}, BRINK, {"cards": ["raiders"]}), "card-raiders"),
}


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize(
    ("answer", "outcome"), [("take", (15, ["gems"], ANN)), ("decline", (14, [], None))]
)
def test_it_is_asked_about_whatever_its_source(source, answer, outcome):
    match = SOURCES[source]()
    assert (match.to_act, match.legal_moves()) == (ANN, ASKED)
    assert refusal(match, "end") == "answer-first"
    realm = own(match, answer)
    assert (realm["gems"], realm["objectives"], after(match)["last_seat"]) == outcome


@pytest.mark.parametrize(
    ("ann", "ben", "keys"),
    [
        ({"gems": 13}, {}, {}),
        (BRINK, {}, {"options": {"length": "regular"}}),
        (BRINK, {"objectives": ["gems"]}, {"options": {"length": "regular"}}),
        (BRINK, {"objectives": ["warriors"]}, {"last_seat": BEN}),
        (BRINK, {}, {"round": 60}),
    ],
)
def test_any_other_gem_is_simply_taken(ann, ben, keys):
    match = fired({"gem": 1}, ann, ben, **keys)
    assert (after(match)["tasks"], own(match)["gems"]) == ([], ann["gems"] + 1)


@pytest.mark.parametrize(("answer", "gems"), [("take", 16), ("decline", 14)])
def test_the_gems_short_of_the_objective_and_the_rest_of_the_effect_are_kept(answer, gems):
    match = fired({"gem": 3, "step": 1, "generate": 1}, {"gems": 13})
    assert TABLE.log(match)[-2:] == [
        "Ann gains 1 gem, 1 step and 1 new cube of any colour.",
        "Ann may take 2 gems that would bring the end.",
    ]
    at = after(match, answer, "red")
    assert (at["realms"][ANN]["gems"], at["pool"]) == (gems, {"step": 1})


def test_the_previews_and_the_log_tell_what_is_at_stake():
    match = played(land(BRINK | {"hand": "yellow red"}), "cube-yellow trade-1a")
    offered = "A gem would bring the end: you may take it or decline it."
    assert TABLE.preview(match, "cube-red trade-1b") == [offered]
    played(match, "cube-red trade-1b")
    assert TABLE.preview(match, "take")[-1].startswith("This makes it your last turn.")
    assert TABLE.preview(match, "decline") == ["The gem is lost, and the game goes on."]
    assert TABLE.log(played(match, "decline")) == ["Ann declines the gem, and the game goes on."]


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
@pytest.mark.parametrize(("ghosts", "answer"), [(0, "take"), (4, "decline"), (30, "decline")])
def test_a_computer_player_declines_where_the_end_would_lose(level, ghosts, answer):
    match = fired({"gem": 1}, BRINK, {"gems": 5 + 9 * bool(ghosts), "ghosts": ghosts})
    assert turn(match, level)[0] == answer
