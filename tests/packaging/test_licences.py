"""A package carries the licence of each thing in it."""

from importlib import import_module
from pathlib import Path

import PySide6.QtCore
import pytest
import yaml

from build_env import Failure
from bundle.licences import gather


def test_each_bundled_file_brings_its_licence(tmp_path):
    gather([Path(PySide6.QtCore.__file__), Path(yaml.__file__)], folder := tmp_path / "licences")
    assert {path.name for path in folder.iterdir()} == {
        *("hoyuk-desktop", "inter", "pyyaml", "qt"),
        "README.txt",
    }
    assert "LESSER GENERAL PUBLIC LICENSE" in (folder / "qt/LGPL-3.0.txt").read_text("utf-8")
    assert PySide6.__version__ in (folder / "README.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("module", "text"),
    [
        ("fluent.runtime", "fluent/Apache-2.0.txt"),
        ("fluent.syntax", "fluent/Apache-2.0.txt"),
        ("babel", "babel/LICENSE"),
        ("babel", "babel/LICENSE.unicode"),
        ("charset_normalizer", "charset-normalizer/LICENSE"),
        ("attr", "attrs/LICENSE"),
        ("openskill", "openskill/LICENSE"),
        ("pytz", "pytz/LICENSE.txt"),
        ("tqdm", "tqdm/LICENCE"),
        ("typing_extensions", "typing_extensions/LICENSE"),
    ],
)
def test_each_library_has_a_licence_to_bring(module, text, tmp_path):
    gather([Path(import_module(module).__file__)], tmp_path)
    assert (tmp_path / text).is_file()


def test_a_file_from_nowhere_stops_the_build(tmp_path):
    with pytest.raises(Failure, match=r"stray\.dll is bundled, and its licence is unknown"):
        gather([tmp_path / "stray.dll"], tmp_path / "licences")
