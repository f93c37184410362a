"""The oldest macOS that binaries run on, from their Mach-O headers. A wheel's name may be wrong."""

import struct
from collections.abc import Iterator
from pathlib import Path

from build_env import Failure

# From <mach-o/fat.h> and <mach-o/loader.h>.
_UNIVERSAL, _MACH_O_64 = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"
#: Where the version is in LC_VERSION_MIN_MACOSX, and in LC_BUILD_VERSION.
_VERSION_OFFSETS = {0x24: 8, 0x32: 12}


def check(folder: Path, oldest: str) -> None:
    """Raise `Failure` if a binary under the folder needs a later macOS than `oldest`."""
    floor = tuple(map(int, oldest.split(".")))
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
    needs = {path: need for path in files if (need := max(_needs(path.read_bytes()), default=()))}
    if not needs:
        raise Failure(f"No binary in {folder} says which macOS it needs.")
    late = [
        f"{path.name} needs macOS {'.'.join(map(str, need))}, and we promise {oldest}."
        for path, need in needs.items()
        if need > floor
    ]
    if late:
        raise Failure("\n".join(late))


def _needs(data: bytes) -> Iterator[tuple[int, int]]:
    """The major and minor version for each processor. Nothing, if this is no binary."""
    if data.startswith(_UNIVERSAL):
        (count,) = struct.unpack_from(">I", data, 4)
        for number in range(count):
            start, size = struct.unpack_from(">2I", data, 16 + 20 * number)
            yield from _needs(data[start : start + size])
    elif data.startswith(_MACH_O_64):
        (count,), at = struct.unpack_from("<I", data, 16), 32
        for _ in range(count):
            command, size = struct.unpack_from("<2I", data, at)
            if offset := _VERSION_OFFSETS.get(command):
                _patch, minor, major = struct.unpack_from("<2BH", data, at + offset)
                yield major, minor
            at += size
