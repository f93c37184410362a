# The weights of the normal and expert players, written by `python -m training.fit`.
# The game's ai/weights.py says what each one means.
card: 2.01
spare_card: 1.77
alike: 0.437
award: 1
lead_holds: 0.718
overtaken: 0.289
outgrown: 0.221
peril: 0.976
fragile: 0.694
footing: 0.166
hamlet_stands: 0.829
rivalry: 0.91
family: 0.0593
piece: 0.0519
shaman_guard: 0.194
power: 0.534
