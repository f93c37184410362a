# The weights of the normal and expert players, set by judgement; strategy.py says what each means.
# network.json was trained over them, and must be trained again if they change.
card: 1.35
spare_card: 1.2
alike: 0.6
award: 1.7
lead_holds: 0.8
overtaken: 0.3
outgrown: 0.5
peril: 1.0
fragile: 1.3
footing: 0.2
hamlet_stands: 0.85
rivalry: 0.85
family: 0.25
piece: 0.1
shaman_guard: 0.11
power: 0.93
