"""A measured figure beside its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    #: None for a figure that is only given for comparison.
    target: float | None = None
    #: Whether the target is a floor rather than a ceiling.
    at_least: bool = False
    detail: str = ""

    @property
    def is_met(self) -> bool:
        if self.target is None:
            return True
        return self.value >= self.target if self.at_least else self.value <= self.target

    def of(self, game: str) -> "Figure":
        return self._replace(name=f"{game}: {self.name}")

    def __str__(self) -> str:
        target = verdict = ""
        if self.target is not None:
            target = f"{'≥' if self.at_least else '≤'} {self.target:g}"
            verdict = "ok" if self.is_met else "MISSED"
        return (
            f"{self.name:<52}{self.value:>8.2f} {self.unit:<4}{target:<8}{verdict:<8}{self.detail}"
        )
