# What sets the normal player about midway between easy and expert.
# How many ways to go on with its turn it keeps in mind at once:
width: 1
