"""Describes the table to a screen reader."""
