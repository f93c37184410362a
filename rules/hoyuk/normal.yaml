# What sets the normal player about midway between easy and expert.
# The share of its judgement that comes from network.json, from 0 to 1:
insight: 0.007
