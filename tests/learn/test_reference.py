"""Every message leads to a page, every page can be reached, and every picture can be drawn."""

import ast
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

import hoyuk_desktop
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.learn.diagrams import stage
from hoyuk_desktop.learn.prose import folded
from hoyuk_desktop.learn.reference import Diagram, Gallery, load_reference
from hoyuk_desktop.text import LANGUAGES
from tests.conformance.playouts import PLAYOUTS, one_of_each_shape
from tests.conformance.showings import everything_in
from tests.conformance.wording import messages_among, wording_faults
from tests.text.test_catalogues import messages, uses

each_game = pytest.mark.parametrize("game_id", BOXES)


def blocks(game_id, kind):
    pages = load_reference(game_id).pages
    return [block for page in pages for _, block in page.body if isinstance(block, kind)]


def refusal_codes(game_id):
    folder = Path(hoyuk_desktop.__file__).parent / "games" / game_id.replace("-", "_")
    nodes = (n for f in folder.rglob("*.py") for n in ast.walk(ast.parse(f.read_text("utf-8"))))
    calls = (n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "Refusal")
    bans = {code for code, params in uses(game_id) if params is None}
    return bans | {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}


@each_game
def test_every_refusal_has_a_page(game_id):
    listed = {
        code.partition(":")[0] for page in load_reference(game_id).pages for code in page.codes
    }
    codes = refusal_codes(game_id)
    assert codes
    assert {code for code in codes if not any(fnmatchcase(code, c) for c in listed)} == set()


@each_game
def test_every_prompt_phase_and_log_line_has_a_page_under_the_options_in_force(game_id):
    reference, unlinked = load_reference(game_id), set()
    for playout in PLAYOUTS[game_id]:
        game, said = playout.game, set()
        for state, _ in playout.sample:
            said |= {
                game.presenter.prompt(state, ()).message,
                *game.presenter.progress(state).phases,
            }
        kinds = {type(e): e for s in playout.match.played for e in s.events if type(e) is not Pause}
        for event in (*kinds.values(), *(e for _, s in playout.sample for e in s.events)):
            if not isinstance(event, Pause):
                said |= {
                    note.message for note in game.presenter.report(playout.states[-1], event).notes
                }
        unlinked |= {m.code for m in said if not reference.page_of(m, playout.match.setup)}
    assert unlinked == set()


@each_game
def test_every_code_listed_is_a_message(game_id):
    reference, known = load_reference(game_id), [*messages("en", game_id), *messages("en", "")]
    listed = {
        c.partition(":")[0] for each in (*reference.pages, *reference.tips) for c in each.codes
    }
    assert {code for code in listed if not any(fnmatchcase(k, code) for k in known)} == set()
    assert len(reference.tips) >= 3


@each_game
def test_every_page_is_in_the_contents_of_some_game(game_id):
    reference = load_reference(game_id)
    reached = {p.id for each in PLAYOUTS[game_id] for p in reference.pages_for(each.match.setup)}
    assert reached == {page.id for page in reference.pages}
    assert (reference.pages[0].id, reference.pages[0].when) == ("summary", {})


@each_game
def test_every_diagram_has_a_valid_position(game_id):
    scenes = [stage(diagram.source, game_id) for diagram in blocks(game_id, Diagram)]
    assert len(scenes) >= 4
    assert all(scene.area.width > 0 for scene in scenes)


@each_game
def test_the_galleries_show_every_card_in_words_of_both_languages(game_id):
    match = PLAYOUTS[game_id][0].match
    exhibits = match.game.presenter.gallery(match.game.rules.view(match.start, None))
    assert {each.group for each in exhibits} == {each.group for each in blocks(game_id, Gallery)}
    said = messages_among(everything_in(exhibits))
    assert said
    assert [m for m in said for lang in LANGUAGES if wording_faults(game_id, lang, m)] == []


@each_game
def test_a_warning_can_be_asked_for_any_move_and_is_worded(game_id):
    cautions = set()
    for playout in PLAYOUTS[game_id]:
        game, rng = playout.game, playout.rng()
        for state, step in playout.sample:
            view = game.rules.view(state, step.seat)
            cautions |= {
                game.presenter.caution(view, m)
                for m in one_of_each_shape(game.rules.legal_moves(view), rng)
            }
    said = messages_among(cautions)
    assert said
    assert [m for m in said for lang in LANGUAGES if wording_faults(game_id, lang, m)] == []


@pytest.mark.parametrize(("typed", "text"), [("ELEVE", "élève"), ("d'oeuvre", "D’Œuvre")])
def test_search_ignores_accents_and_case(typed, text):
    assert folded(typed) == folded(text)
