# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.777
late: 1.25
crowd: 1.58
point: 2.03
win: 4.82
rounds: 4.42
guesses: 1
