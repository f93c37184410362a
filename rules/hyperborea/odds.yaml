# What a unit of evaluation says about winning, written by `python -m training.odds`.
early: 0.381
late: 0.931
crowd: 1
point: 0.5
win: 2
rounds: 8
guesses: 1
