# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.617
late: 1.33
upset: 0.0114
point: 2.13
win: 2.95
rounds: 4.46
guesses: 1
crowds:
  2: 1
  3: 1.22
  4: 1.91
  5: 2.3
