"""What the editor of components knows of a game, and does to a set, with no Qt."""
