"""The commands."""

import ctypes
import io
import json
import os
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import hoyuk_desktop as hd
from hoyuk_desktop.cli import COMMANDS, _configure_streams, main
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.games import BOXES
from tests.playing import ODD_NAMES, played
from tests.storage.disk.test_files import loop, with_modes

ROOT = Path(__file__).parent.parent
on_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="about Linux's displays and libraries"
)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return status, out + err

    return run


@pytest.fixture
def save(tmp_path):
    played(60, players=5, names=ODD_NAMES).save(path := tmp_path / "game.hoyuk")
    return path


def png_size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"hoyuk-desktop {hd.__version__}\n"


@pytest.mark.parametrize("command", [[], *([command] for command in COMMANDS)])
def test_help_is_in_the_users_language(capsys, monkeypatch, command):
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    said = capsys.readouterr().out
    assert "la langue à employer" in said
    assert not any(word in said for word in ("usage:", "options:", "positional", "show"))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("render a", "la commande demande FILE OUT.png."),
        ("simulate hoyuk --seed x", "la valeur de --seed manque ou ne convient pas."),
        ("simulate hoyuk --games", "la valeur de --games manque ou ne convient pas."),
        ("games --json=2", "la valeur de --json manque ou ne convient pas."),
        ("check a b", "« b » n’est pas attendu ici."),
    ],
)
def test_a_wrong_call_is_explained_in_the_users_language(run, call, cause):
    status, said = run("--lang", "fr", *call.split())
    assert (status, " ".join(said.split())) == (2, f"Appel incorrect : {cause} (Voir --help.)")


def test_the_games_are_listed(run):
    status, said = run("games", "--json")
    listed = json.loads(said)
    assert (status, [game["id"] for game in listed]) == (0, list(BOXES))
    assert {"id": "hoyuk", "title": "Höyük", "players": [2, 3, 4, 5]} in listed
    assert "hoyuk · Höyük · 2 à 5 joueurs" in run("games", "--lang", "fr")[1].splitlines()


def test_the_commands_need_no_console(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["simulate", "hoyuk", "--games", "1"]) == 0
    assert main(["simulate", "chess"]) == 2
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])


def test_a_simulation_is_the_same_with_any_number_of_jobs(run):
    call = ["simulate", "hoyuk", "--players", 3, "--games", 6, "--seed", 4, "--json"]
    call += ["--bots", "random,random", "--option", "mode=medium", "--option", "houses=15"]
    status, alone = run(*call)
    result = json.loads(alone)
    assert (status, result["games"], len(result["wins"])) == (0, 6, 2)
    assert sum(result["wins"]) == pytest.approx(6)
    assert run(*call, "--jobs", 2) == (0, alone)


def test_a_simulation_shows_its_progress_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "0% |" in run("simulate", "hoyuk", "--games", 2)[1]


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("simulate", "GAME"),
        ("simulate chess", "chess"),
        ("simulate hoyuk --players 6", "--players"),
        ("simulate hoyuk --games 0", "--games"),
        ("simulate hoyuk --jobs x", "--jobs"),
        ("simulate hoyuk --seconds nan", "--seconds"),
        ("simulate hoyuk --bots genius", "genius"),
        ("simulate hoyuk --bots easy,easy,easy", "--bots"),
        ("simulate hoyuk --option mode", "mode"),
        ("simulate hoyuk --option colour=red", "colour"),
        ("render a b --size 5x5", "--size"),
        ("--lang de", "--lang"),
        ("--frobnicate", "--frobnicate"),
    ],
)
def test_a_wrong_call_is_named_and_exits_with_2(run, call, named):
    status, said = run(*call.split())
    assert status == 2
    assert named in said


def test_check_sums_up_a_save(run, save):
    status, said = run("check", save)
    assert (status, "60 moves" in said) == (0, True)
    assert [line.rpartition(":")[0] for line in said.splitlines()[2:]] == ODD_NAMES


@pytest.mark.parametrize("game", BOXES)
def test_check_accepts_the_shipped_components(run, game):
    assert run("check", shipped("rules", game, "components.yaml"))[0] == 0


def test_check_names_the_key_of_a_fault_in_components(run, tmp_path):
    text = shipped("rules", "hoyuk", "components.yaml").read_text("utf-8")
    (path := tmp_path / "mine.yaml").write_text(text.replace("rows: 12", "rows: many"), "utf-8")
    status, said = run("--lang", "fr", "check", path)
    assert (status, "mine.yaml" in said, "grid.rows" in said, "nombre entier" in said) == (
        1,
        True,
        True,
        True,
    )


@pytest.mark.parametrize("command", ["check", "render"])
def test_a_bad_file_exits_with_1(run, save, command):
    save.write_text("")
    status, said = run(command, save, *["out.png"] * (command == "render"))
    assert (status, str(save) in said, "empty" in said) == (1, True, True)


def test_render_draws_in_each_language_and_touches_no_user_file(run, save, tmp_path, qapp):
    for language in ("en", "fr"):
        assert run(
            "render", save, tmp_path / f"{language}.png", "--size", "800x500", "--lang", language
        ) == (0, "")
    assert png_size(tmp_path / "en.png") == (800, 500)
    assert (tmp_path / "en.png").read_bytes() != (tmp_path / "fr.png").read_bytes()
    assert {path.name for path in tmp_path.iterdir()} == {"game.hoyuk", "en.png", "fr.png"}
    assert run("render", save, tmp_path / "no" / "such.png")[0] == 1


@pytest.mark.parametrize("name", ["other.hoyuk", "other", "other.jpg", "other.png"])
def test_render_writes_over_no_save_whatever_its_name(run, save, name):
    played(3).save(other := save.with_name(name))
    before = other.read_bytes()
    status, said = run("render", save, other)
    assert (status, name in said, other.read_bytes()) == (2, True, before)


def test_render_needs_a_pictures_name_and_replaces_a_picture(run, save, qapp):
    assert run("render", save, out := save.with_name("new.hoyuk"))[0] == 2
    assert not out.exists()
    for size in ("400x300", "500x300"):
        assert run("render", save, out := save.with_name("out.PNG"), "--size", size) == (0, "")
    assert png_size(out) == (500, 300)


@with_modes
def test_a_looping_link_is_named_by_each_command(run, save, qapp):
    game, yaml, picture = (loop(save.with_name(name)) for name in ("l.hoyuk", "l.yaml", "l.png"))
    for call in (
        ("check", game),
        ("check", yaml),
        ("render", game, save.with_name("out.png")),
        ("render", save, picture),
    ):
        status, said = run(*call)
        assert (status, "go round in a loop" in said) == (1, True)


def run_into(call, **streams):
    """The status and the complaints of a command whose output is buffered, as in a shell."""
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    command = [sys.executable, "-m", "hoyuk_desktop", *call]
    done = subprocess.run(
        command, cwd=ROOT, env=environment, **{"stderr": subprocess.PIPE} | streams
    )
    return done.returncode, done.stderr


@on_linux
@pytest.mark.parametrize(
    "call", ["games", "--version", "render --help", "simulate hoyuk --games 1", "check {}"]
)
def test_a_reader_that_has_gone_is_no_error(call, save):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert run_into([word.format(save) for word in call.split()], stdout=pipe) == (0, b"")


@on_linux
def test_a_complaint_that_nobody_reads_keeps_its_status():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert run_into(["simulate", "chess"], stdout=pipe, stderr=pipe)[0] == 2


@on_linux
def test_output_to_a_full_disk_is_explained():
    with Path("/dev/full").open("w") as full:
        said = b"The command could not finish: the disk is full.\n"
        assert run_into(["games"], stdout=full) == (1, said)


@on_linux
def test_without_a_display_the_window_says_so(run, monkeypatch):
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(variable, raising=False)
    status, said = run()
    assert (status, "no display" in said) == (1, True)


@on_linux
def test_a_missing_system_library_is_named_by_its_package(run, monkeypatch):
    def load(name):
        if name.endswith(("libqxcb.so", "libxcb-cursor.so.0")):
            raise OSError(name)

    monkeypatch.setattr(ctypes, "CDLL", load)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", ":0")
    status, said = run()
    assert (status, said.endswith("sudo apt-get install libxcb-cursor0\n")) == (1, True)


def test_a_wheel_plays_and_draws_far_from_the_checkout(tmp_path, save):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    for call in (
        ["simulate", "hoyuk", "--games", "1"],
        ["render", save, "out.png", "--lang", "fr"],
    ):
        environment = os.environ | {"PYTHONPATH": str(site)}
        subprocess.run(
            [sys.executable, "-m", "hoyuk_desktop", *call],
            cwd=tmp_path,
            env=environment,
            check=True,
        )
    assert png_size(tmp_path / "out.png") == (1600, 900)


@pytest.mark.parametrize(
    ("platform", "written"),
    [("win32", "100\u202f% − Иван".encode()), ("linux", b"100 % - ????")],
)
def test_redirected_french_keeps_its_spaces(monkeypatch, platform, written):
    stream = io.TextIOWrapper(io.BytesIO(), "cp1252")
    with monkeypatch.context() as patch:
        patch.delenv("PYTHONIOENCODING", raising=False)
        for name, value in (("platform", platform), ("stdout", stream), ("stderr", stream)):
            patch.setattr(sys, name, value)
        _configure_streams()
    print("100\u202f% − Иван", end="", file=stream, flush=True)
    assert stream.buffer.getvalue() == written
