# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.252
late: 1.58
crowd: 1.26
point: 0.42
win: 0.691
rounds: 11.1
guesses: 8
