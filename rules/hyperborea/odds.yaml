# What a unit of merit says about winning, written by `python -m benchmarks.odds`.
early: 1.46
late: 2.84
