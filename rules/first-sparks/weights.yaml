# The weights of the normal and expert players, written by `python -m training.fit`.
# The game's ai/weights.py says what each one means.
rivalry: 0.269
leftover: 0.254
stock: 1.58
competition: 0.649
unreached: 0.665
choice: 0.861
near: 0.399
market: 0.959
card: 6.31
variety: 0.144
reserve: 2.08
surplus: 0.803
larder: 0.165
bargain: 1.68
pace: 2.38
toll: 1.19
room: 0.127
speech: 0.86
fire: 0.0183
intelligence: 0.181
member: 0.996
income: 0.878
suggested: 0.971
