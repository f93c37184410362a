"""What the build says when it cannot go on."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

import targets
from build_env import HERE, Failure

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="these targets are built on Linux")


def complaint(target):
    """With no tool on the path, and none of the project's Python packages."""
    command = (sys.executable, "-S", HERE / "build.py", target)
    done = subprocess.run(command, env={"PATH": "/nonexistent"}, capture_output=True, text=True)
    assert done.returncode == 1
    return done.stderr


@on_linux
def test_every_missing_tool_is_named_with_how_to_get_it():
    said = complaint("windows")
    assert "makensis is missing: on Debian or Ubuntu, run: sudo apt-get install nsis" in said
    assert "micromamba is missing: see https://" in said


@on_linux
def test_the_disk_image_needs_a_mac():
    assert complaint("macos") == "This installer can only be built on macOS.\n"


def test_a_download_that_is_too_large_fails_the_build(tmp_path, monkeypatch):
    with (installer := tmp_path / "large.deb").open("wb") as file:
        file.truncate(60 * 10**6)
    monkeypatch.setitem(sys.modules, "large", SimpleNamespace(build=lambda: installer))
    with pytest.raises(Failure, match="under 60 MB"):
        targets.Target("large", sys.platform, ()).build()
