# What a unit of evaluation says about winning, written by `python -m training.odds`.
early: 0.596
late: 1.82
crowd: 1
point: 0.5
win: 2
rounds: 8
guesses: 1
