"""Mines the puzzles from computer games, and proves each by search."""
