"""The widgets round the scene and over it."""
