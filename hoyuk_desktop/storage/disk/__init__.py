"""Folders, locks, and writes that a crash cannot tear."""
