"""Exporters of puzzles to look at, print or play."""
