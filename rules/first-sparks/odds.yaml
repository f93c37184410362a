# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.857
late: 2.25
upset: 0.00395
point: 1.56
win: 1.3
rounds: 7.04
guesses: 1
crowds:
  2: 1
  3: 1.1
  4: 0.667
  5: 1.5
  6: 1.58
