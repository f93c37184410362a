"""Figs, the example of docs/dev/adding-a-game.md."""

from .box import BOX

__all__ = ["BOX"]
