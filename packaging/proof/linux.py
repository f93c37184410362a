"""The .deb is installed, played, upgraded and removed. The archive is unpacked and played."""

import os
import shutil
from functools import partial
from pathlib import Path

from build_env import WORK, emptied, run
from hoyuk_desktop.storage.settings import Settings, save_settings
from linux.desktop import APPSTREAM, MENU_ENTRY
from product import MIME_TYPE, PROGRAM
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
from proof.player import Player, new_player
from proof.table import check_a_move, check_the_computer, check_what_programs_inherit
from proof.wayland import check_wayland

_COMMAND = Path("/usr/bin", PROGRAM)
_FOLDER = Path("/usr/lib", PROGRAM)
_SHARE = Path("/usr/share")


def prove(deb: Path, archive: Path) -> None:
    install = partial(_apt, "install", "--reinstall", "--allow-downgrades", deb)
    with new_player() as player:
        install()
        try:
            games = listed_games(partial(player.run, _COMMAND))
            _prove_installed(player, games)
            with new_player() as other:
                check_wayland(other, _COMMAND, first_save(games, other.home))
            player.settings.parent.mkdir(parents=True, exist_ok=True)
            save_settings(player.settings, Settings(language="fr"))
            before = snapshot(player.home)
            install()
            expect(snapshot(player.home) == before, "installing over it changes no user's file")
        finally:
            _apt("purge", PROGRAM)
        expect(not (_COMMAND.is_symlink() or _FOLDER.exists()), "removing it leaves nothing of it")
        expect(snapshot(player.home) == before, "the saves and the settings are still there")
    with new_player() as player:
        _prove_portable(player, archive)


def _apt(*arguments: str | Path) -> None:
    run("apt-get", "--yes", *arguments, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


def _prove_installed(player: Player, games: dict[str, list[int]]) -> None:
    app = partial(player.run, _COMMAND)
    check_package(app, _FOLDER)
    save = first_save(games, player.home)
    _check_desktop(player, save)
    check_a_move(player, _COMMAND, save)
    check_the_computer(player, _COMMAND, first_save(games, player.home, bot="normal"))
    pictures = emptied(WORK / "linux" / "pictures")
    for game, counts in games.items():
        check_game(app, game, counts[-1], player.home, pictures)
    check_records(app, games, player.saves)


def _prove_portable(player: Player, archive: Path) -> None:
    """In the user's own folder, where the app could write beside itself if it tried."""
    shutil.unpack_archive(archive, player.home)
    folder = player.home / PROGRAM
    before = snapshot(folder)
    app = partial(player.run, folder / PROGRAM)
    check_package(app, folder)
    save = first_save(listed_games(app), player.home)
    check_what_programs_inherit(player, folder / PROGRAM, save)
    expect(snapshot(folder) == before, "the portable app writes nothing beside itself")
    check_jpeg(app, folder, save)


def _check_desktop(player: Player, save: Path) -> None:
    remarks = run("desktop-file-validate", _SHARE / "applications" / MENU_ENTRY)
    run("appstreamcli", "validate", "--no-net", _SHARE / "metainfo" / APPSTREAM)
    expect(not remarks, f"the menu entry and the AppStream data are valid {remarks}".strip())
    kind = player.run("/usr/bin/gio", "info", "--attributes=standard::content-type", save)
    openers = run("gio", "mime", MIME_TYPE)
    expect(MIME_TYPE in kind and MENU_ENTRY in openers, "the desktop opens a save with it")
