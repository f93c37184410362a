# What an evaluation or a playout says about winning. `python -m training.odds` wrote it.
early: 0.278
late: 1.43
upset: 0.0168
point: 0.32
win: 0.952
rounds: 11
guesses: 8
crowds:
  2: 1
  3: 1.1
  4: 1.26
