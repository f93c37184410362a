"""Mouse and keyboard, turned into the words of a move."""
