# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.347
late: 1.5
crowd: 1.14
upset: 0.0167
point: 0.305
win: 1.05
rounds: 11.1
guesses: 8
