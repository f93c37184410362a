"""What is asked of the installed app on every system."""

import json
import struct
from collections.abc import Callable
from pathlib import Path

import hoyuk_desktop as hd
from build_env import Failure, write
from bundle import licences
from hoyuk_desktop.core.engine.match import Player
from hoyuk_desktop.core.engine.positions import begin_match
from hoyuk_desktop.games import BOXES, load_game
from hoyuk_desktop.storage import saves
from hoyuk_desktop.text import LANGUAGES
from product import PROGRAM, VERSION

#: Runs the installed app with some arguments, and returns what it prints.
App = Callable[..., str]

_MOVES_BEFORE_THE_PICTURE = 40


def expect(is_true: object, claim: str) -> None:
    if not is_true:
        raise Failure(f"FAILED  {claim}")
    print(f"ok  {claim}", flush=True)


def snapshot(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def check_package(app: App, folder: Path) -> None:
    expect(app("--version").split() == [PROGRAM, VERSION], f"it is version {VERSION}")
    texts = folder / licences.FOLDER
    wanted = ("qt/LGPL-3.0.txt", "qt/GPL-3.0.txt", "inter/OFL.txt", f"{PROGRAM}/LICENSE")
    expect(all((texts / text).is_file() for text in wanted), "it carries its licences")
    expect(any(folder.rglob("*Qt6Core*")), "Qt is in libraries of its own, which can be replaced")


def listed_games(app: App) -> dict[str, list[int]]:
    """The games that the app says it has, with the player counts of each."""
    games = {game["id"]: game["players"] for game in json.loads(app("games", "--json"))}
    expect(list(games) == list(BOXES), f"it has every game: {', '.join(games)}")
    return games


def check_game(app: App, game: str, players: int, documents: Path, pictures: Path) -> None:
    """Simulate and draw in each language. The pictures are kept, for a person to look at."""
    call = ("simulate", game, f"--players={players}", "--games=2", "--seed=1")
    alone, shared = (json.loads(app(*call, "--json", f"--jobs={jobs}")) for jobs in (1, 2))
    expect(alone["moves"] and alone == shared, f"{game}: worker processes play the same games")
    reports = {app(*call, "--lang", language) for language in LANGUAGES}
    expect(len(reports) == len(LANGUAGES), f"{game}: it is simulated in each language")

    save = _save_in_mid_game(game, players, documents)
    drawn = set()
    for language in LANGUAGES:
        picture = documents / f"{game}-{language}.png"
        app("render", save, picture, "--size=1280x720", "--lang", language)
        drawn.add(write(pictures / picture.name, picture.read_bytes()).read_bytes())
    sizes = {struct.unpack(">II", png[16:24]) for png in drawn}
    is_drawn = sizes == {(1280, 720)} and len(drawn) == len(LANGUAGES)
    expect(is_drawn, f"{game}: it is drawn in each language")


def check_records(app: App, games: dict[str, list[int]], its_saves: Path) -> None:
    """Leave a finished game among its saves, for it to take into its SQLite database."""
    game, counts = next(iter(games.items()))
    match = hd.new_match(game, players=counts[0], seed=1)
    match.stop()
    its_saves.mkdir(parents=True, exist_ok=True)
    match.save(its_saves / f"finished{saves.SUFFIX}")
    expect(game in app("records", "--json"), "it records a finished game")


def first_save(games: dict[str, list[int]], folder: Path, bot: str = "") -> Path:
    """The first of these games before its first move, between people or between computers."""
    game, counts = next(iter(games.items()))
    match = begin_match(load_game(game), {}, [Player(bot=bot)] * counts[0], seed=1)
    saves.save(path := folder / f"Début {bot or 'à deux'}{saves.SUFFIX}", match)
    return path


def _save_in_mid_game(game: str, players: int, folder: Path) -> Path:
    match = hd.new_match(game, players=players, seed=1)
    for number in range(_MOVES_BEFORE_THE_PICTURE):
        if not match.is_over:
            match.play(hd.suggest(match, "random", seed=number))
    match.save(path := folder / f"Soirée {game}{saves.SUFFIX}")
    return path
