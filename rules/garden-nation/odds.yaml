# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.333
late: 1.58
crowd: 1
upset: 0.016
point: 0.254
win: 1
rounds: 11
guesses: 8
