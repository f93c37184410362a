"""The parts of the build for macOS that need no Mac."""

import struct
from unittest.mock import Mock

import pytest

from build_env import Failure
from macos import dmg, floor


def binary(major, minor, is_old=False):
    """A Mach-O header, a command of no interest, and the one that gives the version."""
    version = major << 16 | minor << 8
    command = (0x24, 16, version, 0) if is_old else (0x32, 24, 1, version, 26 << 16, 0)
    words = (0xFEEDFACF, 0, 0, 0, 2, 0, 0, 0, 0x1B, 8, *command)
    return struct.pack(f"<{len(words)}I", *words)


def universal(first, second):
    entries = (0, 0, 48, len(first), 0, 0, 0, 48 + len(first), len(second), 0)
    return struct.pack(">12I", 0xCAFEBABE, 2, *entries) + first + second


def test_a_binary_that_needs_a_later_macos_stops_the_build(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"no binary")
    with pytest.raises(Failure, match="No binary"):
        floor.check(tmp_path, "14.0")
    (tmp_path / "Python").write_bytes(binary(10, 9, is_old=True))
    floor.check(tmp_path, "10.9")
    (tmp_path / "QtCore").write_bytes(universal(binary(14, 0), binary(14, 4)))
    with pytest.raises(Failure, match=r"^QtCore needs macOS 14\.4, and we promise 14\.0\.$"):
        floor.check(tmp_path, "14.0")


def test_a_busy_disk_is_tried_again_but_not_for_ever(monkeypatch):
    busy = Failure("hdiutil: create failed - Resource busy")
    monkeypatch.setattr(dmg, "sleep", Mock())
    monkeypatch.setattr(dmg, "run", Mock(side_effect=[busy, busy, "created"]))
    assert dmg.run_patiently("hdiutil") == "created"
    monkeypatch.setattr(dmg, "run", Mock(side_effect=busy))
    with pytest.raises(Failure, match="Resource busy"):
        dmg.run_patiently("hdiutil")
