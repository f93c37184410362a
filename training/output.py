"""Where a training command writes."""

import argparse
from pathlib import Path

from hoyuk_desktop.core.data.shipped import shipped


def add_output_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", type=Path, help="a file to write in place of the shipped one")


def write_output(output: Path | None, game_id: str, name: str, *lines: str) -> None:
    (output or shipped("rules", game_id, name)).write_text("\n".join(lines) + "\n", "utf-8")
