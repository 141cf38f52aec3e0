"""What the readers of puzzle formats share: from cells and clues as found, to a `Puzzle`."""
