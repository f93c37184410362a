"""Which file of the user's an autosave belongs to. It is kept beside the save, never in it."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from hoyuk_desktop.core.data.documents import JSON_MEGABYTES, parse_json, read_text
from hoyuk_desktop.core.data.messages import Fault
from hoyuk_desktop.core.engine.positions import check_version

from .disk.files import real_path, write_atomically

LINK_VERSION = 1
LINK_SUFFIX = ".link"


class Link(NamedTuple):
    """A file, and the digest of its content when the game was last read from or saved to it."""

    file: Path
    digest: str


def link_to(file: Path) -> Link:
    """A link to a file as it is now. The digest is empty if it cannot be read."""
    try:
        digest = sha256(read_text(file, JSON_MEGABYTES).encode()).hexdigest()
    except Fault:
        digest = ""
    return Link(real_path(file), digest)


def link_file(autosave: Path) -> Path:
    return autosave.with_name(f"{autosave.name}{LINK_SUFFIX}")


def read_link(autosave: Path) -> Link | None:
    """Read an autosave's link. None if it has no sound one: Save then asks for a name."""
    with suppress(Fault):
        data = parse_json(read_text(link_file(autosave), JSON_MEGABYTES))
        check_version(data["version"], LINK_VERSION)
        if isinstance(file := data["file"].value, str) and "\0" not in file:
            return Link(Path(file), data["sha256"].text())
    return None


def write_link(autosave: Path, link: Link) -> None:
    """Write a link beside an autosave. Raises `OSError`."""
    data = {"version": LINK_VERSION, "file": str(link.file), "sha256": link.digest}
    write_atomically(link_file(autosave), f"{json.dumps(data)}\n".encode())
