"""Self-play and fitting, which write the computer players' weights under `rules/`."""
