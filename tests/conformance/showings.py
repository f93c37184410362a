"""All that the table would show during a playout."""

from typing import NamedTuple

from hoyuk_desktop.core.display.sprites import Art, Layout, Lines, Plate, seat_word
from hoyuk_desktop.core.engine.composer import Composer
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.core.engine.playback import Playback
from hoyuk_desktop.core.engine.recap import Recap
from hoyuk_desktop.core.engine.scoreboard import scoreboard
from hoyuk_desktop.core.engine.turns import TurnHistory, summarise
from hoyuk_desktop.core.kit.geometry import Rect
from tests.conformance.playouts import STRIDE, near_misses, one_of_each_shape, shape

_WORDLESS = (str, int, float, Rect, Lines, Plate)


class Showing(NamedTuple):
    """The table at one moment, and the words that could be chosen next."""

    layout: Layout
    words: tuple = ()
    next_words: tuple = ()


def sprites(layout):
    return [*(sprite for zone in layout.zones for sprite in zone.sprites), *layout.offer]


def seat_words(layout):
    return {seat_word(seat) for seat in range(len(layout.panels))}


def beginnings(playout):
    """Views with some words chosen: none at each sampled turn, and each kind of beginning once."""
    game, rng, kinds = playout.game, playout.rng(), set()
    for state, step in playout.sample:
        view = game.rules.view(state, step.seat)
        composer = Composer(game, view)
        yield view, composer
        for move in one_of_each_shape(game.rules.legal_moves(view), rng):
            words = move.split()
            for length in range(1, len(words)):
                if (kind := shape(" ".join(words[:length]))) not in kinds:
                    kinds.add(kind)
                    composer.words = tuple(words[:length])
                    yield view, composer


def pauses(playout):
    """The view at each pause inside a move, and the events that led to it."""
    for _, step in playout.turns:
        events = []
        for event in step.events:
            if isinstance(event, Pause):
                yield playout.game.rules.view(event.state, step.seat), events
                events = []
            else:
                events.append(event.seen_by(step.seat))


def showings(playout):
    game = playout.game
    found = [
        Showing(
            game.presenter.layout(view, composer.words),
            composer.words,
            tuple(composer.next_words()),
        )
        for view, composer in beginnings(playout)
    ]
    if look_at := game.presenter.look_at:
        for state, step in playout.sample[::2]:
            waiting = (step.seat + 1) % playout.match.setup.players
            found.append(Showing(look_at(game.rules.view(state, waiting), waiting)))
    found += (Showing(game.presenter.layout(view, ())) for view, _ in list(pauses(playout))[::10])
    return [*found, Showing(game.presenter.layout(game.rules.view(playout.states[-1], None), ()))]


def overview(game, view):
    """The scoreboard, the ending and what each lens draws."""
    lenses = tuple(lens.draw(view) for lens in game.presenter.lenses)
    return scoreboard(game, view), game.presenter.progress(view).ending, lenses


def summaries(playout):
    """Each turn's summary with the view after it, and those of several turns at some moments."""
    match, found = playout.match, []
    playback = Playback(match)
    for turn in TurnHistory(playback).update(playback.history()):
        if summary := summarise(playback, turn):
            found.append((summary, match.game.rules.view(turn.state, None)))
    for moves in range(STRIDE // 4, len(match.played), STRIDE):
        playback = Playback(match.up_to(moves))
        found += ((summary, None) for summary in Recap(playback).summaries())
    return found


def remarks(playout):
    """All but the layouts: prompts, previews, ghosts, refusals, reports, scores and lenses."""
    game, rng, found = playout.game, playout.rng(), []
    for view, composer in beginnings(playout):
        found.append(game.presenter.prompt(view, composer.words))
        for word in one_of_each_shape(composer.next_words(), rng):
            found += composer.preview(word), composer.ghost(word)
    found += ((lens.label, Art(lens.icon)) for lens in game.presenter.lenses)
    for state in (*(state for state, _ in playout.sample[::2]), playout.states[-1]):
        found.append(overview(game, game.rules.view(state, None)))
    for state, _ in playout.sample:
        found += (game.rules.refusal(state, words) for words in near_misses(playout, state, rng, 5))
    for view, events in pauses(playout):
        found += (
            game.presenter.prompt(view, ()),
            game.presenter.progress(view),
            game.rules.scores(view),
        )
        found += (game.presenter.report(view, event) for event in events)
    last = game.rules.view(playout.states[-1], None)
    for state, step in playout.turns:
        view = game.rules.view(state, step.seat)
        composer = Composer(game, view)
        *first_words, last_word = step.move.split()
        composer.words = tuple(first_words)
        found += (
            game.presenter.prompt(view, ()),
            game.presenter.progress(view),
            composer.preview(last_word),
        )
        if poll := game.rules.decision(view).poll:
            found.append(game.presenter.poll_text(view, poll))
        # The log of a whole game is worded again from its last view when the language changes.
        found += (
            game.presenter.report(last, e.seen_by(None))
            for e in step.events
            if not isinstance(e, Pause)
        )
    return [
        *found,
        game.presenter.progress(last),
        game.rules.scores(last),
        game.rules.tie_break(last),
    ]


def everything_in(values):
    """Each of these values and all that is nested in their tuples, once each."""
    seen, waiting = {}, list(values)
    while waiting:
        value = waiting.pop()
        if id(value) not in seen and not isinstance(value, _WORDLESS):
            seen[id(value)] = value
            if isinstance(value, tuple):
                waiting += value
    return seen.values()
