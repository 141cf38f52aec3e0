"""Gives a puzzle the clues that other files have for its answers."""
