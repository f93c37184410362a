"""Every move can be made on the table, all that it names exists, and all can be worded."""

import re
from collections import Counter
from types import SimpleNamespace

import pytest

from hoyuk_desktop.core.data.messages import Message
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.display.overview import ScorePart
from hoyuk_desktop.core.display.reports import Ending, InfoCard, Note, Prompt, Travel
from hoyuk_desktop.core.display.sprites import Art, Backdrop, Role, Sprite
from hoyuk_desktop.core.engine.box import Side
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.core.engine.scoreboard import scoreboard
from hoyuk_desktop.core.kit.standings import ScoreSource, best
from hoyuk_desktop.games import BOXES
from hoyuk_desktop.text import LANGUAGES, Translator
from tests.conformance.playouts import ALL_PLAYOUTS, each_playout, near_misses
from tests.conformance.showings import (
    everything_in,
    pauses,
    remarks,
    seat_words,
    showings,
    sprites,
    summaries,
)
from tests.conformance.wording import messages_among, wording_faults

ART_FIELDS = {
    Art: "name",
    Backdrop: "art",
    Note: "icon",
    Side: "emblem",
    ScoreSource: "icon",
    ScorePart: "icon",
    Sprite: "glow",
    InfoCard: "picture",
    Travel: "art",
}


def names_in(layout):
    return {name for s in sprites(layout) for name in (s.id, s.word) if name} | seat_words(layout)


def check_ids(layout):
    shown = sprites(layout)
    ids = {sprite.id for sprite in shown}
    assert len(ids - {""}) == len(shown), Counter(sprite.id for sprite in shown).most_common(1)
    assert len({zone.id for zone in layout.zones}) == len(layout.zones)
    assert {lit for sprite in shown for lit in sprite.lights} <= ids


@pytest.fixture(scope="module", params=ALL_PLAYOUTS)
def shown(request):
    """Layouts are large: only those of one playout are kept at a time."""
    playout = request.param
    box, tables = BOXES[playout.game_id], showings(playout)
    on_box = (box.title, box.tagline, box.sides, box.options)
    turns = summaries(playout)
    things = everything_in([on_box, *tables, *(summary for summary, _ in turns), *remarks(playout)])
    return SimpleNamespace(
        game_id=playout.game_id, game=playout.game, summaries=turns, showings=tables, things=things
    )


def test_each_word_of_a_legal_move_has_a_sprite_or_a_button(shown):
    for layout, words, next_words in shown.showings:
        pointed_at = {s.word for s in sprites(layout) if s.role in (Role.PIECE, Role.PLACE)}
        pointed_at |= {button.word for button in layout.buttons} | seat_words(layout)
        assert set(next_words) <= pointed_at, words


def test_ids_are_unique_and_a_hover_lights_only_sprites_that_exist(shown):
    for showing in shown.showings:
        check_ids(showing.layout)


def test_a_summary_has_at_most_two_notes_and_marks_what_is_on_the_table(shown):
    assert shown.summaries or shown.game_id == "figs"
    assert all(len(summary.notes) <= 2 for summary, _ in shown.summaries)
    marking = [pair for pair in shown.summaries if pair[1] and (pair[0].places or pair[0].arrows)]
    for summary, view in marking[:: len(marking) // 6 + 1]:
        named = set(summary.places).union(*summary.arrows)
        assert named <= names_in(shown.game.presenter.layout(view, ())), summary


def test_each_picture_is_a_file(shown):
    names = {getattr(t, ART_FIELDS[type(t)]) for t in shown.things if type(t) in ART_FIELDS} - {""}
    assert names
    assert {name for name in names if not shipped("resources", f"{name}.svg").is_file()} == set()


def test_each_message_is_worded_in_each_language_with_the_variant_meant_for_it(shown):
    messages = messages_among(shown.things)
    assert messages
    for language in LANGUAGES:
        faults = {message: wording_faults(shown.game_id, language, message) for message in messages}
        assert {message: found for message, found in faults.items() if found} == {}, language


def test_no_prompt_counts_on_highlights_which_a_seat_may_have_off(shown):
    prompts = {thing.message for thing in shown.things if isinstance(thing, Prompt)}
    assert prompts
    for language in LANGUAGES:
        texts = map(
            Translator(language, shown.game_id, [Message("typed", text="Zoé")] * 10), prompts
        )
        assert [t for t in texts if re.search(r"glow|\blit\b|highlight|éclair[ée]|brill", t)] == []


def test_the_nearness_of_the_end_is_a_share(shown):
    assert all(0 <= thing.nearness <= 1 for thing in shown.things if isinstance(thing, Ending))


@each_playout
def test_projected_scores_are_the_outlook_and_at_last_the_final_scores(playout):
    game, end = playout.game, playout.states[-1]
    for state, _ in playout.sample:
        totals = [standing.projection.total for standing in scoreboard(game, state)]
        assert totals == game.rules.outlook(state)
    last = scoreboard(game, game.rules.view(end, None))
    assert [standing.projection.total for standing in last] == game.rules.totals(end)
    assert [standing.projection.unknown for standing in last] == [None] * len(last)


@each_playout
def test_ties_rank_the_winners_first(playout):
    rules, end = playout.game.rules, playout.states[-1]
    ranks = [(total, rules.tie_rank(end, seat)) for seat, total in enumerate(rules.totals(end))]
    assert best(ranks) == rules.winners(end)


@each_playout
def test_what_earns_a_projected_score_is_on_the_table(playout):
    game = playout.game
    for state, step in playout.sample[::-3]:
        view = game.rules.view(state, step.seat)
        parts = (part for each in game.presenter.projections(view) for part in each.parts)
        named = {place for part in parts for place in part.places}
        assert not named or named <= names_in(game.presenter.layout(view, ()))


@each_playout
def test_the_table_can_be_laid_at_each_kind_of_pause_inside_a_move(playout):
    one_of_each_kind = {frozenset(map(type, events)): view for view, events in pauses(playout)}
    for view in one_of_each_kind.values():
        layout = playout.game.presenter.layout(view, ())
        check_ids(layout)
        assert len(layout.panels) == playout.match.setup.players


@each_playout
def test_what_a_refusal_blames_is_on_the_table(playout):
    game, rng = playout.game, playout.rng()
    for state, step in playout.sample[::2]:
        view = game.rules.view(state, step.seat)
        refusals = (
            game.rules.refusal(view, words) for words in near_misses(playout, state, rng, 5)
        )
        blamed = {word for refusal in refusals if refusal for word in refusal.culprits}
        assert not blamed or blamed <= names_in(game.presenter.layout(view, ()))


@each_playout
def test_the_places_and_travels_of_a_report_are_on_the_table_before_or_after_the_move(playout):
    game = playout.game
    for state, step in playout.sample:
        before, after = (game.rules.view(each, step.seat) for each in (state, step.state))
        named = set()
        for event in step.events:
            if not isinstance(event, Pause):
                report = game.presenter.report(after, event.seen_by(step.seat))
                named.update(report.places, *((t.source, t.target) for t in report.travels))
        if missing := named and named - names_in(game.presenter.layout(before, ())):
            assert missing <= names_in(game.presenter.layout(after, ())), step.move
