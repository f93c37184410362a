"""Puzzles: one turn to find, with a goal that the rules check."""
