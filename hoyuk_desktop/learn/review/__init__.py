"""The review of a game, turn by turn. `analysis` makes one, and `results` is what it holds.

All effort is counted in positions, never in seconds, so a game always gets the same review.
"""
