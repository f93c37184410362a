"""The look, and small widgets that know nothing of games."""
