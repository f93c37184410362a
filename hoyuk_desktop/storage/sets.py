"""The owner's named sets of components: YAML files such as `hyperborea.My box.yaml`.

A file with no name after the game's, such as `hyperborea.yaml`, is a set too.
"""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from hoyuk_desktop.core.data.documents import (
    MEGABYTE,
    YAML_MEGABYTES,
    parse_yaml,
    read_text,
    yaml_text,
)
from hoyuk_desktop.core.data.fields import Data, is_plain_line
from hoyuk_desktop.core.data.messages import Fault, Message
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.games import BOXES

from .disk.files import as_bad_file, free_name, retrying, write_atomically

LONGEST_SET_NAME = 40
_SUFFIX = ".yaml"
#: A file without it was written by hand, and may hold comments.
_HEADER = "# A set of components, written by the editor of Höyük Desktop.\n"
#: What some system refuses in a file's name.
_UNSAFE = re.compile(r'[<>:"/\\|?*%]')


class ComponentSet(NamedTuple):
    """One set, which may be unfinished or faulty."""

    game: str
    path: Path

    @property
    def name(self) -> str:
        name = unquote(self.path.stem.removeprefix(self.game).removeprefix("."))
        return "".join(filter(is_plain_line, name))

    def read(self) -> Data:
        """Its data, unchecked. Raises `BadFile` if it is not even a mapping in YAML."""
        with as_bad_file(self.path):
            return parse_yaml(read_text(self.path, YAML_MEGABYTES)).mapping()

    def write(self, data: Data) -> None:
        """Store it. A file written by hand is first copied aside, since its comments will go.

        Raises `OSError`, or `Fault` for a set that would be too large to read again.
        """
        content = (_HEADER + yaml_text(data)).encode()
        if len(content) > YAML_MEGABYTES * MEGABYTE:
            raise Fault(Message("set-too-big", megabytes=YAML_MEGABYTES))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            if not (old := self.path.read_bytes()).startswith(_HEADER.encode()):
                write_atomically(free_name(self.path.with_suffix(".original")), old)
        write_atomically(self.path, content)

    def renamed(self, name: str) -> "ComponentSet":
        """Give it another name, or the first free one like it. Raises `OSError`."""
        new = new_set(self.path.parent, self.game, name, besides=self)
        retrying(lambda: self.path.rename(new.path))
        return new

    def discard(self) -> Path:
        """Take it off the list. Its file stays, under the name returned. Raises `OSError`."""
        aside = free_name(self.path.with_suffix(".deleted"))
        retrying(lambda: self.path.rename(aside))
        return aside


def sets_of(folder: Path, game: str) -> list[ComponentSet]:
    """A game's sets, by name."""
    with suppress(OSError):
        paths = (
            p for p in folder.iterdir() if p.suffix == _SUFFIX and p.name.startswith(f"{game}.")
        )
        return sorted((ComponentSet(game, path) for path in paths), key=lambda s: s.name.casefold())
    return []


def chosen_set(folder: Path, game: str, choices: dict[str, str]) -> ComponentSet | None:
    """The set that new games use, or None for ours. `choices` has each game's file name.

    Until a choice is made, it is the set with no name, if there is one.
    """
    file = choices.get(game, f"{game}{_SUFFIX}")
    return next((each for each in sets_of(folder, game) if each.path.name == file), None)


def new_set(
    folder: Path, game: str, name: str, besides: ComponentSet | None = None
) -> ComponentSet:
    """A set that is not yet written, with this name or else the first free one like it."""
    taken = {each.name.casefold() for each in sets_of(folder, game) if each != besides}
    name = "".join(filter(is_plain_line, name)).strip()[:LONGEST_SET_NAME]
    names = (f"{name} ({number})".strip() if number > 1 else name for number in count(1))
    free = next(each for each in names if each.casefold() not in taken)
    safe = _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", free)
    return ComponentSet(game, folder / f"{game}{'.' * bool(safe)}{safe}{_SUFFIX}")


def same_set(folder: Path, source: Path) -> ComponentSet | None:
    """The set that holds exactly what a file does, if there is one. Raises `BadFile`."""
    with as_bad_file(source):
        text = read_text(source, YAML_MEGABYTES)
    for each in (each for game in BOXES for each in sets_of(folder, game)):
        with suppress(OSError, Fault):
            if read_text(each.path, YAML_MEGABYTES) == text:
                return each
    return None


def import_set(folder: Path, source: Path) -> ComponentSet:
    """Copy a file into a new set of its own game, faults and all. Raises `BadFile` or `OSError`."""
    with as_bad_file(source):
        text = read_text(source, YAML_MEGABYTES)
        game = parse_yaml(text)["game"].choice(BOXES)
    new = new_set(folder, game, ComponentSet(game, source).name or game)
    folder.mkdir(parents=True, exist_ok=True)
    write_atomically(new.path, text.encode())
    return new


def export_set(game: str, source: ComponentSet | None, target: Path) -> None:
    """Copy a set, or with None our own commented file. Raises `OSError`."""
    path = source.path if source else shipped("rules", game, "components.yaml")
    write_atomically(target, path.read_bytes())
