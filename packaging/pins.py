"""The lists of `requirements/`, as another system reads them. pip can only read them as its own."""

from packaging.requirements import Requirement

from build_env import ROOT


def pins(platform: str, python: str, *lists: str) -> list[str]:
    """The packages and versions that these lists give to a `sys.platform` and a Python."""
    system = {"sys_platform": platform, "python_version": python}
    texts = ((ROOT / "requirements" / f"{name}.txt").read_text("utf-8") for name in lists)
    lines = (line for text in texts for line in text.splitlines() if line[:1].isalpha())
    return [
        f"{pin.name}{pin.specifier}"
        for pin in map(Requirement, lines)
        if not pin.marker or pin.marker.evaluate(system)
    ]
