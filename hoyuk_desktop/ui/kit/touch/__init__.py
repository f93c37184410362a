"""Fingers on a touch screen. Imported at the first touch."""
