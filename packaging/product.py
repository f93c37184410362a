"""What every installer says about the app."""

import os
import re
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from build_env import DIST, HERE, ROOT
from hoyuk_desktop import __version__
from hoyuk_desktop.text.catalogue import Catalogue

NAME = "Höyük Desktop"
PROGRAM = "hoyuk-desktop"
VERSION = __version__
MIME_TYPE = "application/x-hoyuk"
AUTHORS = "The Höyük Desktop developers"
LICENCE = (ROOT / "LICENSE").read_text("utf-8")
COPYRIGHT = re.findall("^Copyright.*", LICENCE, re.MULTILINE)[0]

# The formats demand these. The project has no domain, so they use one reserved for examples.
APP_ID = "org.example.HoyukDesktop"
EMAIL = "hoyuk-desktop@example.org"
HOMEPAGE = os.environ.get("HOYUK_HOMEPAGE", "https://example.org/hoyuk-desktop")

BUILT = datetime.now(UTC)


def download(ending: str) -> Path:
    """The path in `dist/` of the installer whose name ends so."""
    DIST.mkdir(exist_ok=True)
    return DIST / f"{PROGRAM}-{VERSION}-{ending}"


def translate(language: str, code: str) -> str:
    """A message of `words/`, on one line."""
    return _catalogue(language).format(code, {}).replace("\n", " ")


@cache
def _catalogue(language: str) -> Catalogue:
    return Catalogue(language, [HERE / "words" / f"{language}.ftl"])
