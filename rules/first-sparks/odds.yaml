# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.75
late: 1.58
crowd: 1.43
upset: 0.00967
point: 0.551
win: 2.25
rounds: 6.93
guesses: 1
