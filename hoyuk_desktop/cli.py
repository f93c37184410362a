"""The command line. Exit status: 0, 1 for a bad file, 2 for a wrong call."""

import codecs
import gc
import io
import json
import math
import os
import re
import secrets
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from hoyuk_desktop.arguments import Arguments
from hoyuk_desktop.core.data.documents import read_yaml, system_fault
from hoyuk_desktop.core.data.fields import Field, quoted
from hoyuk_desktop.core.data.messages import Fault, Message, Who
from hoyuk_desktop.core.engine.match import BOT_LEVELS, names_of
from hoyuk_desktop.core.version import __version__
from hoyuk_desktop.games import BOXES, find_game
from hoyuk_desktop.storage import saves
from hoyuk_desktop.storage.components import read_components_file
from hoyuk_desktop.storage.disk.files import (
    YAML_SUFFIXES,
    BadFile,
    as_bad_file,
    printable_path,
    write_atomically,
)
from hoyuk_desktop.text import LANGUAGES, Translator, system_language
from hoyuk_desktop.ui.shell import preflight

if TYPE_CHECKING:
    from tqdm import tqdm

_PLAIN_SIGNS = {
    **dict.fromkeys("\u00a0\u202f", " "),
    **dict.fromkeys("\u2068\u2069", ""),
    **dict.fromkeys("“”«»", '"'),
    **dict.fromkeys("−–—·", "-"),
    "’": "'",
    "…": "...",
    "œ": "oe",
    "×": "x",
    "→": "->",
}
_PROGRAM = "hoyuk-desktop"
_PROGRESS_BAR = "{percentage:3.0f}% |{bar}| {remaining}"
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, or open the window, and return the exit status."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    # With the default of 700, a full collection adds 30 ms to a drop now and then.
    gc.set_threshold(50_000)
    _configure_streams()
    tr = Translator(_language_option(arguments) or system_language())
    try:
        try:
            return _run(arguments, tr)
        finally:
            sys.stdout.flush()  # at exit, a failure could no longer be caught
    except BadFile as bad:
        _print_error(bad.text(tr.language))
        return 1
    except Fault as fault:
        _print_error(tr("cli-wrong-call", cause=fault.message))
        return 2
    except preflight.CannotStart as problem:
        _print_error(tr(problem.message))
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has all that it wants
        _silence(sys.stdout)
        return 0
    except OSError as error:  # such as a full disk under the output
        _silence(sys.stdout)
        _print_error(tr("cli-stopped", cause=system_fault(error).message))
        return 1


def _print_error(text: str) -> None:
    """Print on standard error, if anything still reads it."""
    try:
        print(text, file=sys.stderr, flush=True)
    except OSError:
        _silence(sys.stderr)


def _silence(stream: TextIO) -> None:
    """Drop what a stream could not write, which Python would try again at exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _configure_streams() -> None:
    """Make printing safe on a console that lacks some letters, or with no console at all."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    codecs.register_error("plain", _plain_signs)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe a code page, which lacks even French's narrow space.
            is_ours = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            encoding = "utf-8" if is_ours and not stream.isatty() else None
            stream.reconfigure(encoding=encoding, errors="plain")


def _plain_signs(error: UnicodeError) -> tuple[str, int]:
    """Stand in for what an encoding lacks, with a plainer sign or else a question mark."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN_SIGNS.get(sign, "?") for sign in lacking), error.end


def _language_option(arguments: list[str]) -> str | None:
    found = re.search(rf"(?:^| )--lang[ =]({'|'.join(LANGUAGES)})(?: |$)", " ".join(arguments))
    return found[1] if found else None


def _run(arguments: list[str], tr: Translator) -> int:
    # Only --lang may come before a command.
    first = Arguments(tr, _PROGRAM)
    first.option("--lang", choices=LANGUAGES)
    known, rest = first.read_known(arguments)
    command = rest.pop(0) if rest and rest[0] in COMMANDS else ""
    about = tr("cli-about", command=command or "window")
    epilog = "" if command else tr("cli-commands")
    parser = Arguments(tr, f"{_PROGRAM} {command}".strip(), about, epilog)
    parser.option("-h", "--help", action="help", help=tr("cli-help"))
    parser.option("--lang", choices=LANGUAGES, help=tr("cli-lang"))
    if command:
        return COMMANDS[command](parser, rest, tr)
    parser.operand("file", "FILE", tr("cli-save"), nargs="?", type=Path)
    version = f"{_PROGRAM} {__version__}"
    parser.option("--version", action="version", version=version, help=tr("cli-version"))
    file = parser.read(rest).file
    preflight.check(needs_display=True)
    from hoyuk_desktop.ui.shell.app import run_window

    return run_window(file, known.lang)


def _games(parser: Arguments, rest: list[str], tr: Translator) -> int:
    parser.option("--json", action="store_true", help=tr("cli-json"))
    if parser.read(rest).json:
        listed = [
            {"id": box.id, "title": tr(box.title), "players": list(box.players)}
            for box in BOXES.values()
        ]
        print(json.dumps(listed))
        return 0
    for box in BOXES.values():
        players = tr("player-range", low=box.players[0], high=box.players[-1])
        print(box.id, tr(box.title), players, sep=" · ")
    return 0


def _simulate(parser: Arguments, rest: list[str], tr: Translator) -> int:
    from hoyuk_desktop.bots import Budget
    from hoyuk_desktop.bots.simulation import Simulation

    parser.operand("game", "GAME", ", ".join(BOXES))
    parser.option("--players", metavar="N", default="2", help=tr("cli-players"))
    parser.option("--games", metavar="N", default="10", help=tr("cli-games"))
    parser.option("--seed", metavar="N", type=int, help=tr("cli-seed"))
    bots = tr("cli-bots", levels=", ".join(BOT_LEVELS))
    parser.option("--bots", metavar="A,B,…", default="random", help=bots)
    parser.option("--seconds", metavar="S", type=float, help=tr("cli-seconds"))
    option = tr("cli-option")
    parser.option("--option", metavar="K=V", action="append", default=[], help=option)
    parser.option("--jobs", metavar="N", default="1", help=tr("cli-jobs"))
    parser.option("--json", action="store_true", help=tr("cli-json"))
    args = parser.read(rest)

    box = Field(args.game, "GAME").lookup(BOXES)
    players = box.read_players(Field(args.players, "--players"))
    games = Field(args.games, "--games").integer(1, 10**6)
    jobs = Field(args.jobs, "--jobs").integer(1, 60)
    listed = Field(args.bots.split(","), "--bots").items(1, players)
    if args.seconds is not None and not 0 < args.seconds < math.inf:
        raise Field(None, "--seconds").fault(Message("cli-not-seconds"))
    pairs = [option.partition("=") for option in args.option]
    options = box.read_options(Field({key: value for key, _, value in pairs}, "--option"), players)
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    levels = tuple(bot.choice(BOT_LEVELS) for bot in listed)

    simulation = Simulation(box.id, players, options, levels, seed, Budget(args.seconds))
    with _progress_bar(games, simulation.run(games, jobs)) as outcomes:
        tally = simulation.tally(outcomes)
    if args.json:
        print(json.dumps(tally))
        return 0
    print(tr("cli-simulated", game=box.title, games=games, moves=tally["moves"], seed=str(seed)))
    for level, wins, score in zip(levels, tally["wins"], tally["mean_scores"], strict=True):
        share = round(100 * wins / games)
        print(tr("cli-bot-result", bot=level, share=share, score=round(score)))
    return 0


def _progress_bar(total: int, items: Iterable[Any] = ()) -> "tqdm[Any]":
    """A bar on standard error, if that is a terminal. It has no word to translate."""
    from tqdm import tqdm

    # With a size of its own, since a terminal that reports none would get no bar.
    return tqdm(
        items, total=total, bar_format=_PROGRESS_BAR, ncols=50, nrows=2, leave=False, disable=None
    )


def _review(parser: Arguments, rest: list[str], tr: Translator) -> int:
    from hoyuk_desktop.learn.review.cache import reviewed
    from hoyuk_desktop.learn.review.workers import FAILURES, Workers
    from hoyuk_desktop.learn.review_report import review_data, review_lines
    from hoyuk_desktop.storage.disk.folders import reviews_folder, saves_folder

    parser.operand("file", "FILE", tr("cli-save"), type=Path)
    parser.option("--json", action="store_true", help=tr("cli-json"))
    args = parser.read(rest)
    match = saves.load(args.file).match
    try:
        with closing(Workers()) as workers, _progress_bar(100) as bar:
            for review in reviewed(match, reviews_folder(saves_folder()), workers.map):
                bar.update(round(100 * review.progress) - bar.n)
    except FAILURES:
        _print_error(tr("review-failed"))
        return 1
    tr = tr.about(match.game.box.id, names_of(match.players))
    if args.json:
        print(json.dumps(review_data(match, review, tr)))
    else:
        print(*review_lines(match, review, tr), sep="\n")
    return 0


def _log(parser: Arguments, rest: list[str], tr: Translator) -> int:
    from hoyuk_desktop.core.engine.playback import Playback
    from hoyuk_desktop.learn.transcript import transcript

    parser.operand("file", "FILE", tr("cli-save"), type=Path)
    match, rules_changed = saves.load(parser.read(rest).file)
    print(transcript(Playback(match), tr.language), end="")
    if rules_changed:
        _print_error(tr("rules-changed"))
    return 0


def _records(parser: Arguments, rest: list[str], tr: Translator) -> int:
    from hoyuk_desktop.storage.disk.folders import records_file, saves_folder
    from hoyuk_desktop.storage.library import Library
    from hoyuk_desktop.storage.records.book import RecordBook
    from hoyuk_desktop.storage.records.catching_up import catch_up
    from hoyuk_desktop.storage.records.export import local_time, records_data
    from hoyuk_desktop.storage.records.wording import record_text

    parser.option("--json", action="store_true", help=tr("cli-json"))
    args, book = parser.read(rest), RecordBook(records_file(saves_folder()))
    try:
        list(catch_up(book, Library(saves_folder()).paths()))
    except OSError as error:  # what is recorded can still be read
        cause = system_fault(error).message
        _print_error(tr("cannot-write", file=printable_path(book.path), cause=cause))
    records = [record for record in book.records() if not record.is_struck]
    if args.json:
        print(json.dumps(records_data(records, tr)))
        return 0
    for record in records:
        text = record_text(record, tr)
        text = text._replace(winners=tr("won-by", who=text.winners, count=len(record.winners)))
        print(f"{local_time(record):%Y-%m-%d %H:%M}", *filter(None, text), sep=" · ")
    if not records:
        print(tr("no-records"))
    return 0


def _puzzles(parser: Arguments, rest: list[str], tr: Translator) -> int:
    from hoyuk_desktop.learn.puzzles.listing import puzzle_data, puzzle_line
    from hoyuk_desktop.learn.puzzles.shipped import puzzles_of

    parser.operand("game", "GAME", ", ".join(BOXES), nargs="?")
    parser.option("--json", action="store_true", help=tr("cli-json"))
    args = parser.read(rest)
    games = list(BOXES) if args.game is None else [Field(args.game, "GAME").choice(BOXES)]
    puzzles = [puzzle for game in games for puzzle in puzzles_of(game)]
    if args.json:
        print(json.dumps([puzzle_data(puzzle, tr) for puzzle in puzzles]))
    else:
        print(*(puzzle_line(puzzle, tr) for puzzle in puzzles), sep="\n")
    return 0


def _check(parser: Arguments, rest: list[str], tr: Translator) -> int:
    parser.operand("file", "FILE", tr("cli-checked-file"), type=Path)
    path = parser.read(rest).file
    if path.suffix.lower() in YAML_SUFFIXES:
        with as_bad_file(path):
            print(tr(_checked_yaml(path)))
        return 0

    match, rules_changed = saves.load(path)
    game, seat = match.game, match.to_act
    tr = tr.about(game.box.id, names_of(match.players))
    state = Message("game-is-over") if seat is None else Message("to-play", who=Who(seat))
    moves = len(match.played) - match.is_stopped
    print(tr("cli-good-save", file=printable_path(path), game=game.box.title, moves=moves))
    print(tr("round", number=game.rules.round(match.state)), tr(state), sep=" · ")
    for seat, score in enumerate(game.rules.totals(game.rules.view(match.state, None))):
        print(tr(game.box.standing(Who(seat), score)))
    if rules_changed:
        print(tr("rules-changed"))
    return 0


def _checked_yaml(path: Path) -> Message:
    """Check components, or play a lesson through, and return the verdict."""
    from hoyuk_desktop.learn.lessons import read_lesson
    from hoyuk_desktop.learn.runner import play_through

    data = read_yaml(path)
    if "lesson" in data:
        lesson = read_lesson(data, path.stem)
        steps, moves = len(lesson.steps), play_through(lesson)
        return Message(
            "cli-good-lesson",
            file=printable_path(path),
            title=lesson.title,
            steps=steps,
            moves=moves,
        )
    game = find_game(data["game"])
    read_components_file(path, game)
    return Message("cli-good-components", file=printable_path(path), game=game.box.title)


def _render(parser: Arguments, rest: list[str], tr: Translator) -> int:
    parser.operand("file", "FILE", tr("cli-save"), type=Path)
    parser.operand("out", "OUT.png", tr("cli-picture"), type=Path)
    parser.option("--size", metavar="WxH", default="1600x900", help=tr("cli-size"))
    args = parser.read(rest)
    size = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", args.size)
    if not size or not (320 <= int(size[1]) <= 7680 and 180 <= int(size[2]) <= 4320):
        raise Field(None, "--size").fault(Message("cli-not-size", found=quoted(args.size)))
    _check_picture_name(args.out)
    match = saves.load(args.file).match
    preflight.check(needs_display=False)
    from hoyuk_desktop.ui.shell.app import render_png

    picture = render_png(match, int(size[1]), int(size[2]), tr.language)
    try:
        write_atomically(args.out, picture)
    except OSError as error:
        cause = system_fault(error).message
        _print_error(tr("cannot-write", file=printable_path(args.out), cause=cause))
        return 1
    return 0


def _check_picture_name(out: Path) -> None:
    """Raises `Fault` unless the name is a PNG's, and any file that has it is a PNG or empty."""
    if out.suffix.lower() != ".png":
        raise Fault(Message("cli-not-picture-name", file=printable_path(out)))
    with suppress(OSError):  # writing will say what is wrong
        if out.is_file():
            with out.open("rb") as file:
                if not _PNG_SIGNATURE.startswith(file.read(len(_PNG_SIGNATURE))):
                    raise Fault(Message("cli-not-picture", file=printable_path(out)))


#: Each declares its arguments, reads them, and returns the exit status.
COMMANDS = {
    "games": _games,
    "simulate": _simulate,
    "check": _check,
    "review": _review,
    "log": _log,
    "records": _records,
    "puzzles": _puzzles,
    "render": _render,
}
