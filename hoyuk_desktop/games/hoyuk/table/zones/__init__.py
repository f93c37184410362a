"""The sprites of each part of the table."""
