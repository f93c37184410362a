# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.454
late: 1.14
crowd: 1.05
upset: 0
point: 1.18
win: 1.31
rounds: 12.1
guesses: 1
