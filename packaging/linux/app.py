"""The frozen app for Linux, which the .deb and the archive share."""

from functools import cache
from pathlib import Path

from build_env import run
from bundle.frozen import CONTENTS, freeze_to_folder, this_python


@cache
def frozen_app() -> Path:
    folder = freeze_to_folder("linux", this_python)
    contents = folder / CONTENTS
    # A Python that was compiled on the spot is mostly debugging symbols, and would look for
    # libraries in the builder's own folder on every player's machine.
    python = (*contents.glob("libpython*"), *contents.rglob("*.cpython-*.so"))
    run("strip", "--strip-unneeded", *python)
    run("patchelf", "--remove-rpath", *python)
    for file in files(contents):
        file.chmod(0o644)
    return folder


def files(folder: Path) -> list[Path]:
    """The regular files under a folder, without links."""
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
