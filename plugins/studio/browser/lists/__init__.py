"""Work that starts from a list of answers and clues."""
