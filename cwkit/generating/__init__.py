"""From a quiz to its puzzles: all that holds whichever generator does the search."""
