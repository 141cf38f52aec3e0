"""Quizzes in Markdown: a table, a list, lines with bold terms, or a definition list."""

from collections.abc import Iterator

from cwkit import Quiz
from cwkit.plugin import Reader, hookimpl, lazy


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    yield Reader(
        "markdown",
        lazy(f"{__name__}.reader:read"),
        sniff=lazy(f"{__name__}.sniffing:sniff"),
        produces=Quiz,
        extensions=(".txt",),  # with .md, every page of notes in a folder would be read, and fail
        priority=4,  # above tables and flashcards, which would take its signs for text
        summary="A Markdown table or list of answers and clues",
    )
