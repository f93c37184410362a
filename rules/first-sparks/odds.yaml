# What a unit of merit says about winning, written by `python -m benchmarks.odds`.
early: 0.1
late: 2.84
