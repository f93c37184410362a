# What sets the normal player about midway between easy and expert.
# Of a hundred thoughts, those in which it moves as easy would:
lapses: 25
