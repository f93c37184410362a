"""The `.hoyuk` file: a match as JSON."""

import json
import re
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from hoyuk_desktop.core.data.documents import JSON_MEGABYTES, parse_json, read_text
from hoyuk_desktop.core.data.fields import Data, Field, quoted
from hoyuk_desktop.core.data.messages import Fault, Message, Seat
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.core.engine.match import (
    BOT_LEVELS,
    LONGEST_NAME,
    Help,
    Match,
    Player,
    Takeover,
    Tally,
    Usage,
)
from hoyuk_desktop.core.engine.positions import check_version, read_setup
from hoyuk_desktop.games import BOXES, find_game

from .disk.files import as_bad_file, write_atomically
from .replay import History, read_state, replay

FORMAT = "hoyuk-desktop"
SAVE_VERSION = 2
SUFFIX = ".hoyuk"
_MOST_MOVES = 100_000
_LONGEST_ID = 32
_MOST_SECONDS = 10**8


class Summary(NamedTuple):
    """What a list of games shows, read without the rules and without replaying."""

    box: Box
    title: str
    players: tuple[Player, ...]
    options: Data
    round: int
    to_act: Seat | None
    scores: tuple[int, ...]
    #: Whether the game is over because the table agreed to stop.
    stopped: bool = False
    is_branch: bool = False
    #: None while the game goes on, and for a save that does not say.
    winners: tuple[Seat, ...] | None = None


class Loaded(NamedTuple):
    """A match read from a save."""

    match: Match
    #: Whether the moves no longer replay, so that the game goes on from its last position.
    rules_changed: bool


def save_data(match: Match) -> Data:
    """The content of a save, as JSON-ready data."""
    game = match.game
    final = match.undone[:1] or match.played[-1:]
    return {
        "format": FORMAT,
        "version": SAVE_VERSION,
        "game": game.box.id,
        "rules_version": game.rules.version,
        "title": match.title,
        "seats": write_players(match.players),
        "options": match.setup.options,
        "summary": {
            "round": game.rules.round(match.state),
            "to_act": match.to_act,
            "scores": game.rules.totals(game.rules.view(match.state, None)),
            "stopped": match.is_stopped,
            "winners": match.winners if match.to_act is None else None,
        },
        "components": match.setup.components.value,
        "earlier": match.earlier,
        "start": game.rules.write(match.start),
        "moves": [step.move for step in match.played],
        "position": game.rules.write(match.state),
        "undone": [step.move for step in reversed(match.undone)],
        "ended_under": final[0].ended_under if final else None,
        "takeovers": [takeover._asdict() for takeover in match.takeovers],
        "seed": None if match.seed is None else f"{match.seed:x}",
        "tally": match.tally and match.tally._asdict(),
        "id": game_id(match),
        "branch": match.is_branch,
        "usage": [each._asdict() | {"seconds": round(each.seconds)} for each in match.usage],
    }


def game_id(match: Match) -> str:
    """A match's id. One that the app did not begin is known by its start and its names."""
    return match.id or _derived_id(match.game.rules.write(match.start), match.players)


def _derived_id(start: Data, players: tuple[Player, ...]) -> str:
    text = json.dumps([start, [player.name for player in players]], sort_keys=True)
    return sha256(text.encode()).hexdigest()[:16]


def read_id(data: Field, players: tuple[Player, ...]) -> str:
    return data.get("id", "").text(_LONGEST_ID) or _derived_id(data["start"].mapping(), players)


def save_bytes(data: Data) -> bytes:
    """Encode a save as JSON with one key a line: compact, and easy to read and compare."""
    lines = (
        f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in data.items()
    )
    # Half a character from a foreign file is written back as the JSON escape that it came as.
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")


def save(path: Path, match: Match) -> None:
    """Write a match to a file, atomically. Raises `OSError`."""
    write_atomically(path, save_bytes(save_data(match)))


def read_save(path: Path) -> Field:
    """The data of a file that claims to be a save of a version that we know."""
    text = read_text(path, JSON_MEGABYTES)
    if not text.lstrip().startswith(("{", "[")):
        raise Fault(Message("fault-not-a-save"))
    data = parse_json(text)
    if not isinstance(data.value, dict) or data.value.get("format") != FORMAT:
        raise Fault(Message("fault-not-a-save"))
    check_version(data["version"], SAVE_VERSION)
    return data


def write_players(players: tuple[Player, ...]) -> list[Data]:
    return [
        {"name": name, "help": level.value} | ({"bot": bot} if bot else {})
        for name, bot, level in players
    ]


def read_players(seats: Field, box: Box) -> tuple[Player, ...]:
    return tuple(
        Player(
            seat.get("name", "").text(LONGEST_NAME),
            seat["bot"].choice(BOT_LEVELS) if "bot" in seat else "",
            seat.get("help", Help.GUIDE).choice(Help),
        )
        for seat in seats.items(box.players[0], box.players[-1])
    )


def load_summary(path: Path) -> Summary:
    """Read a save's summary alone. Raises `BadFile`."""
    with as_bad_file(path):
        data = read_save(path)
        box = data["game"].lookup(BOXES)
        players, summary = read_players(data["seats"], box), data["summary"]
        seats = len(players)
        return Summary(
            box,
            data.get("title", "").text(LONGEST_NAME),
            players,
            box.read_options(data.get("options", {}), seats),
            summary["round"].integer(),
            summary["to_act"].integer(0, seats - 1) if "to_act" in summary else None,
            tuple(
                score.integer(-(10**6), 10**6) for score in summary["scores"].items(seats, seats)
            ),
            summary.get("stopped", False).flag(),
            data.get("branch", False).flag(),
            tuple(seat.integer(0, seats - 1) for seat in summary["winners"].items(0, seats))
            if "winners" in summary
            else None,
        )


def _last_position(data: Field) -> Match:
    game = find_game(data["game"])
    version = check_version(data["rules_version"], game.rules.version)
    players = read_players(data["seats"], game.box)
    setup = read_setup(game, Field(len(players)), data.get("options", {}), data["components"])
    match = Match(game, setup, read_state(game, data["position"], setup, version), players)
    match.title = data.get("title", "").text(LONGEST_NAME)
    match.earlier = [_run(entry) for entry in data.get("earlier", []).items()]
    match.tally = _tally(data["tally"], len(players)) if "tally" in data else None
    match.id, match.is_branch = read_id(data, players), data.get("branch", False).flag()
    match.usage = [_usage(entry) for entry in data.each_seat("usage", len(players), {})]
    return match


def _tally(data: Field, seats: int) -> Tally:
    games = data["games"].integer(1, 10**9)
    return Tally(games, tuple(won.integer(0, games) for won in data["wins"].items(seats, seats)))


def _usage(data: Field) -> Usage:
    seconds, *counts = (data.get(key, 0) for key in Usage._fields)
    return Usage(seconds.integer(0, _MOST_SECONDS), *(count.integer() for count in counts))


def _run(data: Field) -> Data:
    """A run of moves as it was recorded, which is kept but not replayed."""
    return {
        "rules_version": data["rules_version"].integer(1),
        "start": data["start"].mapping(),
        "moves": _moves(data["moves"]),
    }


def _moves(moves: Field) -> list[str]:
    return [move.text() for move in moves.items(0, _MOST_MOVES)]


def _history(data: Field, seats: int) -> History:
    moves, undone = _moves(data["moves"]), _moves(data.get("undone", []))
    takeovers = [
        Takeover(
            entry["moves"].integer(0, len(moves) + len(undone)),
            entry["seat"].integer(0, seats - 1),
            entry.get("by_computer", False).flag(),
            entry.get("resigned", False).flag(),
        )
        for entry in data.get("takeovers", []).items(0, _MOST_MOVES)
    ]
    version = data["rules_version"].integer(1)
    ended_under = data.get("ended_under", version).integer(1, version)
    return History(version, data["start"], moves, undone, takeovers, ended_under, _seed(data))


def _seed(data: Field) -> int | None:
    """The seed is in hexadecimal, since many JSON readers round large numbers."""
    if "seed" not in data:
        return None
    if not re.fullmatch("-?[0-9a-fA-F]+", text := data["seed"].text(JSON_MEGABYTES * 10**6)):
        raise data["seed"].fault(Message("fault-not-hexadecimal", found=quoted(text)))
    return int(text, 16)


def load_last_position(path: Path) -> Match:
    """A save's last position alone, which is enough to draw it."""
    with as_bad_file(path):
        return _last_position(read_save(path))


def load_outcome(path: Path) -> Match:
    """A save's last position and its takeovers, which is enough to record it."""
    with as_bad_file(path):
        match = _last_position(data := read_save(path))
        match.takeovers = _history(data, len(match.players)).takeovers
        return match


def load(path: Path) -> Loaded:
    """Read a whole save, and check it by replaying it. Raises `BadFile`."""
    with as_bad_file(path):
        data = read_save(path)
        last = _last_position(data)
        history = _history(data, len(last.players))
        try:
            return Loaded(replay(history, last), rules_changed=False)
        except Fault:
            if history.rules_version in (
                last.game.rules.version,
                *last.game.rules.upgrade.always_replays,
            ):
                raise
        last.earlier.append(_run(data))
        last.takeovers = [each._replace(moves=0) for each in history.takeovers]
        return Loaded(last, rules_changed=True)
