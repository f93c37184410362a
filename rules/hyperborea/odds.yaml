# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.355
late: 0.816
crowd: 1.61
upset: 0.0173
point: 0.992
win: 1.88
rounds: 11.9
guesses: 1
