# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.75
late: 1.58
upset: 0.00967
point: 0.551
win: 2.25
rounds: 6.93
guesses: 1
crowds:
  2: 1
  3: 1.23
  4: 1.43
  5: 1.6
  6: 1.76
