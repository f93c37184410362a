"""Seeded damage to saves, positions and components: the result is a game, or a named fault."""

import json
import random
from functools import cache

from hoyuk_desktop.bots import Budget, plan_turn
from hoyuk_desktop.core.data.documents import yaml_text
from hoyuk_desktop.core.data.fields import LARGEST_COUNT, Field
from hoyuk_desktop.core.engine.composer import Composer
from hoyuk_desktop.core.engine.events import Pause
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.positions import begin_match, read_position, write_position
from hoyuk_desktop.core.kit.chance import Rng
from hoyuk_desktop.games import find_game
from hoyuk_desktop.storage import saves
from hoyuk_desktop.storage.components import read_components_file
from hoyuk_desktop.storage.disk.files import BadFile, as_bad_file
from hoyuk_desktop.text import LANGUAGES
from tests.conformance.playouts import PLAYOUTS

KINDS = ("save", "position", "components")
JUNK = (
    None,
    True,
    -1,
    0,
    1,
    10**30,
    1.5,
    float("nan"),
    "",
    "a1",
    "é\n",
    "\ud800",
    [],
    {},
    [[]],
    {"": 0},
)


def places(node, name=""):
    """Each container in some data with each of its keys, and the name that the value goes by."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        own = key if isinstance(key, str) and key.isidentifier() else name
        yield node, key, own
        if isinstance(node[key], dict | list):
            yield from places(node[key], own)


def copied(data):
    return json.loads(json.dumps(data))


def damage(data, rng, donor):
    """Mostly plausible changes, since plain junk seldom gets past the first check."""
    found = list(places(data))
    name = rng.choice(sorted({name for _, _, name in found}))  # a long list weighs as one key
    node, key, _ = rng.choice([place for place in found if place[2] == name])
    value, draw = node[key], rng.random()
    alike = [n[k] for n, k, own in places(donor) if own == name and type(n[k]) is type(value)]
    if draw < 0.15:
        node[key] = copied(rng.choice(JUNK))
    elif draw < 0.3:
        del node[key]
    elif isinstance(value, bool):
        node[key] = not value
    elif isinstance(value, int):
        node[key] = rng.choice((0, 1, 2, 4, value - 1, value + 1, value * 2, 9, 99, LARGEST_COUNT))
    elif isinstance(value, list) and value and draw < 0.7:
        cut = rng.randrange(len(value))
        node[key] = copied(rng.choice((value[:cut], value[cut:], value[::-1], value * 2, [])))
    else:
        node[key] = copied(rng.choice(alike or JUNK))


def damage_bytes(raw, rng):
    at, length = rng.randrange(len(raw)), rng.choice((1, 1, 8, 200))
    return rng.choice(
        (
            raw[:at],
            raw[:at] + raw[at + length :],
            raw[:at] + rng.randbytes(length) + raw[at + length :],
            raw[:at] + rng.choice(b'{}[]:,"&*!|>-?#\t\\').to_bytes() + raw[at:],
        )
    )


@cache
def _turns(playout):
    """One moment of each kind, so that rare stages are damaged as often as common ones."""
    index = {id(step): number for number, step in enumerate(playout.match.played)}
    return [*(index[id(step)] for _, step in playout.sample), len(index)]


def damaged_game(game_id, kind, rng, folder, tables):
    """Raises `BadFile`."""
    playout = rng.choice(PLAYOUTS[game_id][:tables])
    match, donor = (playout.match.up_to(rng.choice(_turns(playout))) for _ in range(2))
    game = match.game
    if kind == "position":
        data, other = (write_position(each, each.state) for each in (match, donor))
        del data["components"], other["components"]
    elif kind == "save":
        data, other = (saves.save_data(m.up_to(min(len(m.played), 40))) for m in (match, donor))
    else:
        data = other = game.components.value
    data, as_bytes = copied(data), kind != "position" and rng.random() < 0.15
    for _ in range(0 if as_bytes else rng.choice((1, 1, 1, 2, 3))):
        damage(data, rng, other)
    if kind == "position":
        with as_bad_file(None):
            return read_position(Field(data), find_game)
    text = json.dumps(data)  # YAML cannot spell half a character
    raw = (text if kind == "save" else yaml_text(json.loads(text.replace("\\ud800", "?")))).encode()
    path = folder / ("damaged.hoyuk" if kind == "save" else "damaged.yaml")
    path.write_bytes(damage_bytes(raw, rng) if as_bytes else raw)
    if kind == "save":
        saves.load_summary(path)
        return saves.load(path).match
    seats = [Player()] * match.setup.players
    return begin_match(
        game, match.setup.options, seats, rng.getrandbits(64), read_components_file(path, game)
    )


def play_on(match, rng, moves, folder):
    """What a table asks of a game, for some moves; and its save must open again."""
    game = match.game
    game.presenter.gallery(match.state)
    for number in range(moves):
        view = game.rules.view(match.state, match.to_act)
        if number < 3 or number % 10 == 0 or match.to_act is None:
            for show in (game.presenter.layout, game.presenter.prompt):
                show(view, ())
            for show in (
                game.presenter.progress,
                game.rules.decision,
                game.rules.scores,
                game.rules.outlook,
                game.rules.winners,
            ):
                show(view)
        if match.to_act is None:
            break
        assert match.legal_moves, "the player to act has no move"
        move = rng.choice(match.legal_moves)
        if number == 0:
            plan_turn(game, view, "easy", Rng(0), Budget())
            composer = Composer(game, view)
            *first, last = move.split()
            composer.words = tuple(first)
            composer.preview(last)
        for event in match.play(move).events:
            if not isinstance(event, Pause):
                game.presenter.report(game.rules.view(match.state, None), event.seen_by(None))
    (path := folder / "played.hoyuk").write_bytes(saves.save_bytes(saves.save_data(match)))
    assert saves.load(path).match.state == match.state


def is_refused(game_id, kind, seed, folder, moves=4, tables=1):
    """Whether this seed's damage is refused in words. If not, the game is played on."""
    rng = random.Random(f"{game_id} {kind} {seed}")
    try:
        match = damaged_game(game_id, kind, rng, folder, tables)
    except BadFile as bad:
        return all(bad.text(language).encode() for language in LANGUAGES)
    play_on(match, rng, moves, folder)
    return False
