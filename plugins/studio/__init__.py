"""Places in which puzzles are made by hand."""
