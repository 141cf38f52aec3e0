"""Marks the results that pupils hand in from the player."""
