# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.355
late: 0.816
upset: 0.0173
point: 0.992
win: 1.88
rounds: 11.9
guesses: 1
crowds:
  2: 1
  3: 1.32
  4: 1.61
  5: 1.88
  6: 2.13
