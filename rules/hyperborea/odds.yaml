# What a unit of evaluation says about winning, written by `python -m training.odds`.
early: 0.381
late: 0.931
