# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.551
late: 1.25
upset: 0.0208
point: 1.11
win: 4.92
rounds: 4.46
guesses: 1
crowds:
  2: 1
  3: 1.56
  4: 2.14
  5: 2.73
