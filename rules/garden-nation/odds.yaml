# What a unit of evaluation says about winning, written by `python -m training.odds`.
early: 0.305
late: 1.46
