"""Works out what a format cannot hold, from what it declares that it holds.

`adapting` is the way in. `inventory` finds what an item has of each feature. `cells`, `clues` and
`texts` take out what the format lacks, and `quizzes` turns a puzzle into a quiz.
"""
