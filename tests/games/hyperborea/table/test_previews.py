"""What the table says: previews, the log, and the question before a turn ends."""

import pytest

from hoyuk_desktop.core.engine.composer import Composer
from hoyuk_desktop.games.hyperborea.table.phrases import cost_text, line_text
from hoyuk_desktop.text import Translator
from tests.games.hyperborea.realm import BEN, HEXES, TABLE, fired, fogged, land
from tests.games.trials import played


def test_a_cubes_preview_says_what_its_line_lacks_or_gives():
    match = land({"hand": "yellow red"})
    lacks = ["With 1 more cube: gain 1 gem.", "This closes the other line."]
    assert TABLE.preview(match, "cube-yellow trade-1a") == lacks
    french = Translator("fr", "hyperborea")
    note, _ = TABLE.preview_notes(match, "cube-yellow trade-1a")
    assert french(note.message) == "Avec encore 1 cube\u00a0: gagnez 1 gemme."
    played(match, "cube-yellow trade-1a")
    assert TABLE.preview(match, "cube-red trade-1b") == ["Gain 1 gem."]


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("airships", "Instead of 1 movement, you always gain 1 flight."),
        ("arsenal", "Any effect that gives 1 attack or more also gives 1 attack."),
        ("war-drums", "At the start of each of your turns, gain 1 movement."),
        ("sacrifice", "Give up a coloured cube to gain 1 gem."),
        ("sabotage", "Gain 2 steps. Each adjacent opponent loses a level of development."),
    ],
)
def test_a_cards_sentence_is_made_from_its_data(card, text):
    assert TABLE.say(line_text(land()._match.state.config.components.cards[card].line)) == text


def test_alike_slots_are_counted():
    science = next(line for line in land()._match.state.realm.lines if line.id == "science-1")
    assert TABLE.say(cost_text(science)) == "Cubes needed: 1 blue and 2 of any colour."


def test_no_preview_tells_what_is_hidden():
    match = fogged({"kept": "gold-1"}, warriors=[{"h8": 1, "h10": 1}, {}], pool={"move": 1})
    assert TABLE.preview(match, "token") == []
    assert TABLE.preview(match, "warrior-h8 h8a")[0] == "You find a token, to use or to keep."
    halts = "The walk halts where it reveals new hexes."
    assert TABLE.preview(match, "warrior-h10 h9 move") == ["Costs 1 movement.", halts]


def test_a_walks_ghost_ends_where_the_walk_will_halt():
    hidden = {word: face for word, face in HEXES.items() if word != "h7"}
    match = land(hexes={"h7": HEXES["h7"]}, fog=hidden, pool={"move": 3})
    composer = Composer(TABLE.game, TABLE.view_of(match))
    assert composer.ghost("warrior-h10", "h7") == composer.ghost("warrior-h10", "h9")


def test_the_log_tells_of_a_line_only_when_it_is_complete():
    match = land({"hand": "purple red"})
    assert TABLE.log(played(match, "cube-purple growth-1a")) == []
    lines = ["Ann completes a line: Growth.", "Ann gains 1 warrior and 1 fortress."]
    assert TABLE.log(played(match, "cube-red growth-1b")) == lines


def test_the_log_tells_of_an_effect_lost_for_want_of_its_price():
    lost = "Ann loses an effect: its price is a gem, and there is none to give up."
    assert TABLE.log(fired({"pay": "gem", "move": 1}))[-1] == lost


LAST = {"last_seat": BEN}
WARFARE = {"effect": {"attack": 1, "or": [{"fortress": 2}]}}


@pytest.mark.parametrize(
    ("ann", "keys", "things"),
    [
        ({"hand": "red grey"}, {"pool": {"move": 2}}, "2 movement and 1 cube to place"),
        ({"hand": "grey", "bag": ""}, {"pool": {"attack": 1, "draw": 1}}, None),
        ({}, {"pool": {"move": 2}, "warriors": [{}, {}]}, None),
        ({"markers": {"red": 4}, "kept": "gold-1"}, {}, None),
        ({"hand": "red"}, LAST, None),
        ({"hand": "red yellow"}, LAST, "2 cubes to place"),
        ({"markers": {"red": 4}}, LAST, "1 marker to exchange for cubes"),
        ({"kept": "gold-1"}, LAST, "a ruin token"),
        ({}, {"choices": [WARFARE]}, "a choice (1 attack, or 2 fortresses)"),
        ({}, {"choices": [WARFARE], "warriors": [{}, {}]}, None),
        ({"unused": "grey"}, {"pool": {"convert": 1}}, None),
    ],
)
def test_ending_a_turn_warns_only_of_what_could_still_be_of_use(ann, keys, things):
    warning = TABLE.game.presenter.layout(TABLE.view_of(land(ann, **keys)), ()).buttons[0].warning
    expected = things and f"You still have {things}. End your turn all the same?"
    assert (warning and TABLE.say(warning)) == expected
