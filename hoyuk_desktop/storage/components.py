"""The components of an owner's own box: a copy of a game's YAML in the user's data folder."""

import os
from pathlib import Path

from hoyuk_desktop.core.data.documents import YAML_MEGABYTES, parse_yaml, read_text
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.findings import Faults
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.engine.box import Box
from hoyuk_desktop.core.engine.component_faults import component_faults
from hoyuk_desktop.core.engine.game import AnyGame

from .disk.files import as_bad_file, write_atomically


def own_file(folder: Path, box: Box) -> Path:
    """The path of the owner's copy of a game's components."""
    return folder / f"{box.id}.yaml"


def copy_shipped(folder: Path, box: Box) -> bool:
    """Copy the shipped components unless a copy exists; return whether. Raises `OSError`."""
    path = own_file(folder, box)
    if os.path.lexists(path):
        return False
    folder.mkdir(parents=True, exist_ok=True)
    write_atomically(path, shipped("rules", box.id, "components.yaml").read_bytes())
    return True


def load_own(folder: Path, game: AnyGame) -> Field | None:
    """Read and check the owner's components; None if there are none. Raises `BadFile`."""
    path = own_file(folder, game.box)
    if not os.path.lexists(path):
        return None
    return read_components_file(path, game)


def read_components_file(path: Path, game: AnyGame) -> Field:
    """Read and check a YAML file of components. Raises `BadFile`, with all its faults."""
    with as_bad_file(path):
        text = read_text(path, YAML_MEGABYTES)
        components = parse_yaml(text)
        if findings := component_faults(game, components.value, text):
            raise Faults(findings)
        return components
