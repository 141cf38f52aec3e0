"""Replaces entries of a finished puzzle, and changes as few others as it can."""
