"""A card may have any id, name and picture, and has ours only where that is meant."""

from pathlib import Path

import pytest

from hoyuk_desktop.bots.budget import Budget
from hoyuk_desktop.bots.players import choose_move
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.data.pictures import embedded
from hoyuk_desktop.core.display.sprites import Art
from hoyuk_desktop.core.engine.component_faults import component_faults
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.storage import saves
from hoyuk_desktop.text import Translator
from tests.conformance.showings import everything_in
from tests.conformance.wording import messages_among
from tests.own_sets import PICTURE, png, renamed, shipped_data

SAMPLES = Path(__file__).parents[2] / "samples"
NAME_CODES = ("card-name", "catastrophe-name", "project-name", "mission-name")
SCOUTS = {"gems": 2, "slots": ["green", "any"], "gain": {"move": 3}}
TRADE = SCOUTS | {"gain": {"gem": 1}}
PLAIN = "hyperborea/crystal"


def begun(game, data, **options):
    return begin_match(load_game(game), options, [Player()] * 2, 3, Field(data))


def with_card(key, card):
    data = shipped_data("hyperborea")
    data["cards"]["1"] = {key: card}
    return data


@pytest.mark.parametrize(
    ("key", "card", "card_id", "names", "picture"),
    [
        ("Scouts", SCOUTS | {"gems": 1}, "scouts", "Scouts/Éclaireurs", "hyperborea/card-scouts"),
        ("scouts", TRADE, "scouts", "Card 1.1/Carte 1.1", PLAIN),
        ("scouts", TRADE | {"name": "Navigation"}, "scouts", "Navigation/Navigation", PLAIN),
        ("île d'or", TRADE, "ile-d-or", "Île d'or/Île d'or", PLAIN),
        ("7", TRADE | {"name": {"fr": "Voile"}}, "7", "Voile/Voile", PLAIN),
        ("x", TRADE | {"name": {"en": "Sail", "fr": "Voile"}}, "x", "Sail/Voile", PLAIN),
        ("people", TRADE | {"picture": "hoyuk/oven"}, "own-people", "People/People", "hoyuk/oven"),
    ],
)
def test_a_technology_is_called_and_pictured_as_meant(key, card, card_id, names, picture):
    face = begun("hyperborea", with_card(key, card)).state.config.components.cards[card_id].face
    said = "/".join(Translator(language, "hyperborea")(face.name) for language in ("en", "fr"))
    assert (said, face.picture) == (names, picture)


def test_a_card_of_an_earlier_release_keeps_its_face():
    cards = saves.load(SAMPLES / "hyperborea-1-grey.hoyuk").match.state.config.components.cards
    assert all(card.face.name == Message("card-name", card=key) for key, card in cards.items())


def test_a_catastrophe_that_does_something_else_loses_our_picture():
    data = shipped_data("hoyuk")
    data["catastrophes"][0]["destroys"] = {"half": "pens"}
    changed, kept, *_ = begun("hoyuk", data).state.config.components.catastrophes
    assert changed.face.picture == "hoyuk/catastrophe-back"
    assert kept.face.picture == "hoyuk/catastrophe-bad-season"


@pytest.mark.parametrize(
    ("key", "value", "code"),
    [
        ("name", " ", "fault-blank-name"),
        ("name", {}, "fault-blank-name"),
        ("name", "x" * 41, "fault-not-text"),
        ("picture", "../../secret", "fault-no-picture"),
        ("picture", "data:image/svg+xml,<svg/>", "fault-not-png"),
        ("picture", embedded(png()[:-9]), "fault-not-png"),
        ("picture", embedded(png(257, 8)), "fault-picture-pixels"),
        ("picture", embedded(png(8, 2**31)), "fault-picture-pixels"),
        ("picture", embedded(png(padding=100_000)), "fault-picture-size"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_name_or_picture_is_refused_at_its_field(key, value, code):
    found = component_faults(load_game("hyperborea"), with_card("x", TRADE | {key: value}))
    assert [(f.keys, f.problem.code) for f in found] == [(("cards", "1", "x", key), code)]


def test_the_pictures_together_must_fit_in_a_save():
    data, picture = shipped_data("first-sparks"), embedded(png(padding=99_000))
    for card in data["cards"].values():
        card["picture"] = picture
    found = component_faults(load_game("first-sparks"), data)
    assert [fault.problem.code for fault in found] == ["fault-pictures-in-all"]


def play(match, level, moves):
    """Lets the computer play, and returns the place of each move among the legal ones."""
    game, rng, chosen = match.game, Rng(1), []
    while len(chosen) < moves and match.to_act is not None:
        view = game.rules.view(match.state, match.to_act)
        move = choose_move(game, view, level, rng, Budget(steps=10))
        chosen.append(game.rules.legal_moves(match.state).index(move))
        match.play(move)
    return chosen


@pytest.mark.parametrize("game", BOXES)
def test_renaming_every_card_leaves_the_computers_moves_the_same(game):
    ours, theirs = (begun(game, data) for data in (shipped_data(game), renamed(game)))
    for level, moves in (("easy", 12), ("random", 50), ("easy", 12), ("normal", 8)):
        assert play(ours, level, moves) == play(theirs, level, moves)


@pytest.mark.parametrize("game", BOXES)
def test_a_save_carries_the_faces_and_none_of_ours_is_shown(game, tmp_path):
    match = begun(game, renamed(game))
    play(match, "random", 80)
    saves.save(path := tmp_path / "game.hoyuk", match)
    match = saves.load(path).match
    presenter, view = match.game.presenter, match.game.rules.view(match.state, 0)
    events = [event.seen_by(0) for step in match.played for event in step.events]
    reports = [presenter.report(view, event) for event in events if not isinstance(event, Pause)]
    things = everything_in([presenter.layout(view, ()), presenter.gallery(view), *reports])
    messages = messages_among(things)
    ours = {m for m in messages if m.code in NAME_CODES and "piece" not in m.params}
    assert ours <= {Message("card-name", kind="shuffle")}
    assert any("<b>Own 9 & {x}" in Translator("en", game)(m) for m in messages if not m.code)
    assert Art(PICTURE) in things
