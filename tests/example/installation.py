"""Makes the example look as if it shipped with the app, for as long as a test needs it."""

import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

from hoyuk_desktop import games
from hoyuk_desktop.core.data import shipped
from hoyuk_desktop.text import translator
from tests.example import figs


def gather_files(root):
    """Copies the app's files to one folder, and the example's among them."""
    for name in ("i18n", "resources", "rules"):
        for source in (shipped.shipped(name), Path(__file__).with_name(name)):
            shutil.copytree(source, root / name, dirs_exist_ok=True)


@contextmanager
def installed(root):
    with (
        patch.object(shipped, "_ROOT", Path(root)),
        patch.dict(games._PACKAGES, {figs.BOX.id: figs}),
        patch.dict(games.BOXES, {figs.BOX.id: figs.BOX}),
        patch.object(translator, "_catalogue", cache(translator._catalogue.__wrapped__)),
    ):
        yield
