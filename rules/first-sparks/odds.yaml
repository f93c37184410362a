# What a unit of evaluation says about winning, written by `python -m training.odds`.
early: 0.596
late: 2.27
