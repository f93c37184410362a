"""`python -m benchmarks [PART]... [GAME]...`

By default, every part and every game of the registry. The status is 1 if a target is missed.
"""

import sys
from importlib import import_module

from hoyuk_desktop.games import BOXES

#: Modules with a `measure`. Each is imported only if it runs, since `engine` needs Catanatron.
_PARTS = (
    "start",
    "peer",
    "loading",
    "library",
    "records",
    "table",
    "area",
    "teaching",
    "pace",
    "review",
    "memory",
    "sound",
    "engine",
)


def main(names: list[str]) -> int:
    if not set(names) <= {*_PARTS, *BOXES}:
        print(__doc__, "The parts:", *_PARTS, file=sys.stderr)
        return 2
    missed = False
    games = [name for name in names if name in BOXES] or list(BOXES)
    for part in [name for name in names if name in _PARTS] or _PARTS:
        for figure in import_module(f".{part}", __package__).measure(games):
            print(figure, flush=True)
            missed |= not figure.is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
