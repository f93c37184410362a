#!/usr/bin/env python3
"""Build installers into dist/, after setting up the Python packages that this takes."""

import argparse

from build_env import enter_environment, exit_on_failure
from targets import TARGETS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+", choices=TARGETS)
    targets = [TARGETS[name] for name in parser.parse_args().targets]
    for target in targets:
        target.check()
    enter_environment()
    for target in targets:
        target.build()


if __name__ == "__main__":
    exit_on_failure(main)
