"""The home screen and the lists of saved games."""
