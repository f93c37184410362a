"""Under Wine, the setup program is run, and the app played, upgraded and removed."""

import struct
from functools import partial
from pathlib import Path

from build_env import WORK, emptied, write
from bundle import licences
from bundle.frozen import CONTENTS
from product import NAME, PROGRAM
from proof.checks import (
    check_game,
    check_package,
    check_records,
    expect,
    first_save,
    listed_games,
    snapshot,
)
from proof.jpeg import check_jpeg
from windows.programs import CONSOLE
from windows.wine import Wine, windows

_USER = "Zoé à l’été"
_WINDOWED_SUBSYSTEM = 2


def prove(installer: Path) -> None:
    prefix = emptied(WORK / "windows" / "proof")
    with windows(prefix, USER=_USER) as wine:
        home = prefix / "drive_c" / "users" / _USER
        folder = home / "AppData" / "Local" / "Programs" / PROGRAM
        program = folder / f"{PROGRAM}.exe"
        wine(installer, "/S")
        expect(any(home.rglob(f"Start Menu/Programs/{NAME}.lnk")), "it is in the Start menu")
        opener = f'{PROGRAM}.exe\\" \\"%1\\"'
        expect(opener in _registry(wine, prefix, "user"), "it is registered to open saves")
        expect(PROGRAM not in _registry(wine, prefix, "system"), "it installs for one user")
        expect(_subsystem(program) == _WINDOWED_SUBSYSTEM, "it opens no console window")

        installed = snapshot(folder)
        app = partial(wine, folder / f"{CONSOLE}.exe")
        check_package(app, folder)
        terms = folder / licences.FOLDER / "microsoft" / "LICENSE.TXT"
        expect(terms.is_file(), "it carries the terms of Microsoft's runtime")
        pictures = emptied(WORK / "windows" / "pictures")
        data = emptied(home / "AppData" / "Local" / PROGRAM)  # where saves and settings go
        games = listed_games(app)
        for game, counts in games.items():
            check_game(app, game, counts[-1], data, pictures)
        check_records(app, games, data / "saves")
        save, picture = first_save(games, data), data / "windowed.png"
        wine(program, "render", save, picture)
        expect(picture.exists(), "the program without a console draws too")
        expect(snapshot(folder) == installed, "it writes nothing beside itself")
        check_jpeg(app, folder, save)  # the upgrade below mends what this spoils

        before = snapshot(data)
        write(folder / CONTENTS / "from-an-older-version.dll", "")
        wine(installer, "/S")
        expect(snapshot(folder) == installed, "an upgrade leaves no file of the older version")
        beside = write(folder / save.name, save.read_bytes())
        wine(folder / "uninstall.exe", "/S")
        expect(PROGRAM not in _registry(wine, prefix, "user"), "uninstalling clears the registry")
        expect(not any(home.rglob(f"{NAME}.lnk")), "uninstalling clears the Start menu")
        expect(list(folder.iterdir()) == [beside], "of its folder, only a user's own file stays")
        expect(snapshot(data) == before, "the user's data is still there")


def _registry(wine: Wine, prefix: Path, part: str) -> str:
    wine.wait()  # Wine writes it when the last program ends
    return (prefix / f"{part}.reg").read_text("utf-8")


def _subsystem(program: Path) -> int:
    """From the program's header, which says whether Windows must give it a console."""
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    return int(struct.unpack_from("<H", data, header + 0x5C)[0])
