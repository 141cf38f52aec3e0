"""Reads a word list in C++ if it is tidy, and in Python if not. Both give the same list."""

from cwkit import ReadOptions, Source, WordList

from . import tidy


def read(source: Source, options: ReadOptions) -> WordList:
    """Read the words and their scores."""
    if (words := tidy.read(source, options)) is not None:
        return words
    from . import general

    return general.read(source, options)
