#!/usr/bin/env python3
"""Build installers, install them, play, and remove them. The proof for Linux must run as root.

`start` only times the Linux app, and needs a quiet machine.
"""

import argparse
import os
import sys
from importlib import import_module

from build_env import Failure, enter_environment, exit_on_failure
from targets import TARGETS, Tool, install, require

#: For each module of `proof/`: what it builds, and the tools that it needs besides.
_PROOFS = {
    "linux": (
        ("deb", "archive"),
        (
            Tool("Xvfb", "xvfb"),
            Tool("xdotool", "xdotool"),
            Tool("sway", "sway"),
            Tool("wtype", "wtype"),
            Tool("desktop-file-validate", "desktop-file-utils"),
            Tool("appstreamcli", "appstream"),
            Tool("update-mime-database", "shared-mime-info"),
            Tool("gio", "libglib2.0-bin"),
        ),
    ),
    "windows": (("windows",), ()),
    "start": (("archive",), (Tool("Xvfb", "xvfb"),)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=_PROOFS)
    system = parser.parse_args().system
    names, tools = _PROOFS[system]
    targets = [TARGETS[name] for name in names]
    if sys.platform != "linux":
        raise Failure("The proofs run on Linux.")
    if system == "linux" and os.geteuid() != 0:
        raise Failure("This proof installs a package and then removes it, so it must run as root.")
    needed = [*tools, *(tool for target in targets for tool in target.tools)]
    install(needed)
    require(needed)
    enter_environment()
    import_module(f"proof.{system}").prove(*(target.build() for target in targets))
    print("All is well.")


if __name__ == "__main__":
    exit_on_failure(main)
