"""Finds the quiz in rows of cells, for the readers of spreadsheets and flashcards alike."""
