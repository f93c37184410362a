"""Figs, the example of docs/adding-a-game.md."""

from .box import BOX

__all__ = ["BOX"]
