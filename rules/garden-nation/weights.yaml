# The weights of the normal and expert players, written by `python -m training.fit`.
# The game's ai/weights.py says what each one means.
rivalry: 0.209
inhabitant: 0.229
enough: 43.8
shortage: 0.332
purse: 10.2
floor: 0.524
cashed: 0.131
ploy: 1.81
control: 0.378
on_the_way: 0.623
begun: 0.917
