"""Keeping words where they are: pins, and the places of an earlier layout."""
