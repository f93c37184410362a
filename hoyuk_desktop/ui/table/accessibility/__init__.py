"""The table, told to a screen reader."""
