"""Where the files that ship with the app are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


def shipped(*parts: str) -> Path:
    """A path under `rules/`, `i18n/` or `resources/`."""
    return _ROOT.joinpath(*parts)
