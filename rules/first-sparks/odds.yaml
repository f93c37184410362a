# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.695
late: 1.82
crowd: 1.23
upset: 0
point: 0.784
win: 4.22
rounds: 7.32
guesses: 1
