"""Working a game's forms without a window."""

from functools import partial

from hoyuk_desktop.core.editing.forms import Illustration, Number, Pick, Press, Text, Tick
from hoyuk_desktop.core.editing.workbench import Workbench
from hoyuk_desktop.games import load_editor, load_game
from hoyuk_desktop.text import LANGUAGES, Translator


def bench_of(game_id, data=None, section=None, *keys):
    game = load_game(game_id)
    data = game.components.value if data is None else data
    bench = Workbench(game, load_editor(game_id), data, lambda _: None)
    if section:
        take(bench, section, *keys)
    return bench


def take(bench, section, *keys):
    bench.select(next(s for s in bench.editor.sections if section in s.keys), (section, *keys))


def control(bench, name):
    tr = Translator("en", bench.game.box.id)
    spots = bench.section.preview(bench.entry).spots
    controls = (each for row in bench.rows("en") for each in row.controls)
    return next(each for each in (*controls, *spots) if tr(each.name).startswith(name))


def use(bench, name, *given):
    bench.edit(partial(control(bench, name).change, *given))


def changes(bench, texts=("7", "", "many")):
    """All that the form and the picture in hand can do."""
    for each in (control for row in bench.rows("en") for control in row.controls):
        match each:
            case Text() | Number():
                yield from (partial(each.change, text) for text in texts)
            case Pick():
                yield from (partial(each.change, option.value) for option in each.options[:20])
            case Tick():
                yield partial(each.change, not each.is_on)
            case Press():
                yield each.change
            case Illustration():
                yield partial(each.node.set, "app/logo")
    yield from (spot.change for spot in bench.section.preview(bench.entry).spots)


def wording(bench):
    """All that the editor says of the component in hand, in each language."""
    preview = bench.section.preview(bench.entry)
    messages = [preview.caption, *preview.text.messages, *(spot.name for spot in preview.spots)]
    for row in bench.rows("en"):
        messages += row.label, row.hint, *(each.name for each in row.controls)
        messages += (o.label for each in row.controls for o in getattr(each, "options", ())[:20])
    messages += (fault.message for fault in bench.faults)
    translators = [Translator(language, bench.game.box.id) for language in LANGUAGES]
    return [tr(m) for tr in translators for m in messages if m and not isinstance(m, str)]


def wander(bench, rng, steps):
    """Makes changes at random, and words each result."""
    for _ in range(steps):
        if rng.random() < 0.25 or not bench.entry:
            section = rng.choice(bench.editor.sections)
            entries = section.entries(bench.root)
            bench.select(section, rng.choice(entries).keys if entries else ())
        tools = [bench.restore, bench.undo, bench.go_to_next_fault]
        tools += [partial(bench.add, "New"), bench.duplicate, bench.remove] * bench.can_add
        if bench.entry and rng.random() < 0.8:
            bench.edit(rng.choice(list(changes(bench))))
        else:
            rng.choice(tools)()
        if bench.entry:
            assert not any("{" in text for text in wording(bench) if "{…}" not in text)
