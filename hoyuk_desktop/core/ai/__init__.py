"""The evaluators from which a game picks its own."""
