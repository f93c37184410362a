# The weights of the normal and expert players.
rivalry: 1.0
