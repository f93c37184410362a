"""Positions as plain data, and saves from older rules."""
