"""The rules pages, the tips, the player aid and "How to win" follow the components in play."""

import re
from functools import reduce
from operator import getitem

import pytest

from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.learn.reference import Paragraph, figures_of, load_reference
from hoyuk_desktop.text import LANGUAGES, Translator
from tests.conformance.showings import everything_in
from tests.own_sets import shipped_data

#: For each game: a path in its components, a new value, what is then said, and what no longer is.
CHANGES = {
    "hoyuk": [
        ("set_points", [2, 7, 99], "2, 7 or 99 points", r"8 (or|and) 12|set of (5|five)|4 or 5"),
        ("grid.stand_in", False, "", "size of the steppe"),
        ("catastrophes.12.name", "Hail", "Hail and Locusts", r"inspection: Locusts\."),
    ],
    "garden-nation": [
        ("inhabitants.first_player", 71, "has 71 inhabitants", "has 38"),
        ("inhabitants.others", 72, "have 72", "have 35"),
        ("tables.2.floors", 43, "43 floors", "20 floors"),
        (
            "tables.2.track",
            [3, 1, 1, 3],
            "6 actions in a row",
            "(three|3) actions in a row|2 and 2",
        ),
        ("ploys", 1, "1 ploy,", "(four|4) ploys"),
        ("roofs", 47, "47 roofs", "18 roofs"),
        ("inhabitant_points", {"1": -44, "23": 0, "50": 9}, "Under 23", r"10 inh|Under 10|38\+"),
        ("territories.1.0", {"red": 2}, "", "two of green"),
        ("missions.6.count", 2, "", "three Belfries"),
    ],
    "first-sparks": [
        ("starting_food", 81, "81 food", "with 7 food"),
        ("foods.berries.worth", 9, "berries, worth 9", "berries, worth 2"),
        ("foods.fish.worth", 8, "fish, worth 8", "fish, worth 3"),
        ("foods.bears.worth", 7, "bears, worth 7", "bears, worth 3"),
        ("foods.mammoths.worth", 6, "mammoths, worth 6", "mammoths, worth 4"),
        ("foods.bears.tokens", 29, "20, 29 and 12", "18 and 12|use 18"),
        ("foods.fish.opening", 17, "17 fish", "2 fish"),
        ("tables.2.market", 2, "holds 4 cards", "holds (6|six)|(3|three) lowest"),
        ("tables.2.without", [40, 41], "40 and 41", "33 and 39"),
        ("tables.2.boxed", 1, "One card of the deck", "2 cards of the deck|two more"),
        ("tables.2.on_top", 30, "Spear #30 starts", "card 15"),
        ("tables.2.resupply", [21, 22, 23, 24], "21 for berries, 22 for fish, 23", "2 for berries"),
    ],
    "hyperborea": [
        ("counts.cubes", 91, "91 cubes", "24 cubes"),
        ("counts.waste", 92, "the 92", "the 36"),
        ("counts.warriors", 27, "27 warriors", "(10|ten) warriors"),
        ("counts.fortresses", 28, "have 28", "have (8|eight)"),
        ("maps.2.extra", [0], "one more borderland", "places of the homelands"),
        ("centres", [{"desert": [{"ruin": "bronze"}]}], "bronze in the centre", "gold in the"),
        ("stand_ins", [], "", "(cards|tokens|hexes) are of our own"),
    ],
}
#: The numbers over 6 that are rules, or that tell of the printed book, and so may be written out.
CONSTANTS = {
    "hoyuk": {15, 20, 25},
    "garden-nation": {7, 23, 24, 60},
    "first-sparks": {9, 10, 13, 15, 18, 30, 98},
    "hyperborea": {12, 15, 21, 60},
}


def all_said(game_id, data, language):
    options = {"mode": "advanced"} if game_id == "hoyuk" else {}
    match = begin_match(load_game(game_id), options, [Player()] * 2, 0, Field(data))
    game, reference = match.game, load_reference(game_id)
    blocks = [block for page in reference.pages_for(match.setup) for block in page.blocks(match)]
    layout = game.presenter.layout(game.rules.view(match.state, None), ())
    messages = [
        *(block.text for block in blocks if isinstance(block, Paragraph)),
        *(tip.wording.under(figures_of(match)) for tip in reference.tips),
        *(note.message for note in game.box.aims(match.setup.options)),
        *everything_in([layout]),
    ]
    tr = Translator(language, game_id, [Message("typed", text="Zoé")] * 3)
    return "\n".join(tr(message) for message in messages if isinstance(message, Message))


@pytest.mark.parametrize("game_id", BOXES)
def test_each_figure_follows_the_components_and_none_is_left_stale(game_id):
    data = shipped_data(game_id)
    before = all_said(game_id, data, "en")
    for path, value, _, _ in CHANGES[game_id]:
        *way, last = path.split(".")
        holder = reduce(
            lambda at, key: getitem(at, int(key) if type(at) is list else key), way, data
        )
        holder[int(last) if type(holder) is list else last] = value
    english, french = (all_said(game_id, data, language) for language in ("en", "fr"))
    for path, _, fresh, stale in CHANGES[game_id]:
        assert fresh in english, path
        assert not fresh or fresh not in before, path
        assert fresh or re.search(stale, before), path
        assert not re.search(stale, english), path
        assert all(re.search(rf"\b{n}\b", french) for n in re.findall(r"\d+", fresh)), path
    assert "{" not in english + french


@pytest.mark.parametrize("game_id", BOXES)
def test_no_paragraph_or_tip_writes_a_figure_out_or_names_an_unknown_one(game_id):
    reference = load_reference(game_id)
    blocks = (block for page in reference.pages for _, block in page.body)
    wordings = [each.wording for each in (*blocks, *reference.tips) if hasattr(each, "wording")]
    known = figures_of(begin_match(load_game(game_id), {}, [Player()] * 2, 0))
    for prose, needs, unless in wordings:
        texts = [prose.params[language] for language in LANGUAGES]
        english, french = (set(re.findall(r"{(\w+)}", text)) for text in texts)
        assert english == french
        assert english | {needs, unless} <= {*known, ""}
        numbers = {int(number) for number in re.findall(r"\d+", " ".join(texts))}
        assert {number for number in numbers if number > 6} <= CONSTANTS[game_id], texts[0]
