"""The components of an owner's own box: a copy of a game's YAML in the user's data folder."""

import os
from collections.abc import Iterator
from pathlib import Path

from hoyuk_desktop.core.data.documents import read_yaml
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.messages import Fault, Message
from hoyuk_desktop.core.data.shipped import shipped
from hoyuk_desktop.core.engine.box import Box, Setup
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
    with as_bad_file(path):
        components = read_yaml(path)
        check_playable(game, components)
        return components


def check_playable(game: AnyGame, components: Field) -> None:
    """Check that the components are valid and that every table can begin. Raises `Fault`."""
    components["game"].choice([game.box.id])
    game.rules.check_components(components)
    for setup in _setups(game.box, components):
        if not game.rules.legal_moves(game.rules.start(setup, 0)):
            raise Fault(Message("fault-cannot-start", players=setup.players))


def _setups(box: Box, components: Field) -> Iterator[Setup]:
    """Each player count with each value of each option."""
    for players in box.players:
        for row in range(max((len(option.choices) for option in box.options), default=1)):
            chosen = {o.key: o.choices[row % len(o.choices)].value for o in box.options}
            yield Setup(players, box.read_options(Field(chosen), players), components)
