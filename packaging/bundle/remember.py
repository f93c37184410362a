"""Runs in the frozen app before PyInstaller's own hooks, which overwrite these variables.

`hoyuk_desktop/ui/shell/environment.py` gives them back.
"""

import os

for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
    if name in os.environ:
        os.environ[f"{name}_ORIG"] = os.environ[name]
