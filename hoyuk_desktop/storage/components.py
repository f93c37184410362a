"""A YAML file of components, read with all its checks."""

from pathlib import Path

from hoyuk_desktop.core.data.documents import YAML_MEGABYTES, parse_yaml, read_text
from hoyuk_desktop.core.data.fields import Field
from hoyuk_desktop.core.data.findings import Faults
from hoyuk_desktop.core.engine.component_faults import component_faults
from hoyuk_desktop.core.engine.game import AnyGame

from .disk.files import as_bad_file


def read_components_file(path: Path, game: AnyGame) -> Field:
    """Read and check a YAML file of components. Raises `BadFile`, with all its faults."""
    with as_bad_file(path):
        text = read_text(path, YAML_MEGABYTES)
        components = parse_yaml(text)
        if findings := component_faults(game, components.value, text):
            raise Faults(findings)
        return components
