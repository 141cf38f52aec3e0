"""Quizzes as flashcards: Anki's and Quizlet's text exports, and plain `answer clue` lines."""

from collections.abc import Iterator

from cwkit import Quiz
from cwkit.plugin import Reader, hookimpl, lazy

# Of readers that are equally sure, the one that asks more of a file comes first.
_FORMATS = (
    ("anki", 4, "Anki notes or cards in plain text"),
    ("quizlet", 2, "Quizlet's export: a term, a separator and a definition"),
    ("lines", 1, "Plain lines: an answer, a space and its clue"),
)


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the three formats."""
    for name, priority, summary in _FORMATS:
        yield Reader(
            name,
            lazy(f"{__name__}.{name}:read"),
            sniff=lazy(f"{__name__}.{name}:sniff"),
            produces=Quiz,
            extensions=(".txt",),
            priority=priority,
            summary=summary,
        )
