"""The disk image for macOS: the app, beside a link to the folder to drag it to."""

import platform
from contextlib import suppress
from pathlib import Path
from time import sleep

from build_env import WORK, Failure, emptied, run, write
from bundle.frozen import freeze, this_python
from hoyuk_desktop.text import LANGUAGES
from macos import floor, plist
from product import NAME, download

_PAUSES_SECONDS = (5, 10, 20, 40, 80)


def build() -> Path:
    products = freeze("macos", this_python)
    disk = emptied(WORK / "macos" / "disk")
    app = (products / f"{NAME}.app").rename(disk / f"{NAME}.app")
    floor.check(app, plist.OLDEST_MACOS)
    for language in LANGUAGES:
        folder = app / "Contents" / "Resources" / f"{language}.lproj"
        write(folder / "InfoPlist.strings", plist.strings(language))
    # Those files broke PyInstaller's signature. Ours names nobody either, but without a whole
    # one Gatekeeper calls the app damaged, and offers no way to open it.
    run("codesign", "--force", "--sign", "-", app)
    run("codesign", "--verify", "--deep", "--strict", app)
    (disk / "Applications").symlink_to("/Applications")
    image = download(f"macos-{platform.machine()}.dmg")
    kind = ("-fs", "HFS+", "-format", "ULMO")  # compressed with LZMA
    run_patiently("hdiutil", "create", "-ov", "-volname", NAME, "-srcfolder", disk, *kind, image)
    return image


def run_patiently(*command: str | Path) -> str:
    """Try several times: "Resource busy" is common while macOS scans new files for malware."""
    for seconds in _PAUSES_SECONDS:
        with suppress(Failure):
            return run(*command)
        sleep(seconds)
    return run(*command)
