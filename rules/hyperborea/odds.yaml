# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.411
late: 0.777
upset: 0.0152
point: 1.29
win: 1.26
rounds: 12
guesses: 1
crowds:
  2: 1
  3: 1.28
  4: 1.53
  5: 1.61
  6: 1.67
