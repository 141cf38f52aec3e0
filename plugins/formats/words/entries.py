"""Turns a list's lines, in any layout, into words and scores, and reports the faulty ones."""

import re
from collections.abc import Iterator

from cwkit import InputError, Notice, Source, limits

from .columns import NUMBER, QUOTES, Columns
from .fields import split_fields

HINT = "write one word a line, or WORD;SCORE"
MOST_FAULTS = 50
_SCORE = re.compile(NUMBER)


def entries(text: str, columns: Columns, source: Source) -> tuple[list[str], list[int | None]]:
    """Return each line's word and score, or raise for the faulty lines."""
    spellings: list[str] = []
    scores: list[int | None] = []
    faults: list[Notice] = []
    for first, block in blocks(text, source):
        words, written = split_fields(block, columns)
        values, errors = _convert(set(written))
        faults += (
            errors[score]._replace(path=source.name, line=line)
            for line, score in enumerate(written if errors else (), first)
            if score in errors
        )
        if len(faults) >= MOST_FAULTS:
            faults[MOST_FAULTS:] = [Notice("the rest of the file was not checked", source.name)]
            break
        spellings += words
        scores += map(values.get, written)
    InputError.raise_all(faults)
    return spellings, scores


def blocks(text: str, source: Source) -> Iterator[tuple[int, str]]:
    """Yield runs of whole lines, each with the number of its first.

    A run is no longer than a line may be, which suits the CPU's cache.
    """
    text = text if text.endswith("\n") else text + "\n"
    start, line = 0, 1
    while start < len(text):
        end = text.rfind("\n", start, start + limits.LINE_LENGTH.most + 1) + 1
        if not end:
            raise limits.LINE_LENGTH.error(source.name, line)
        yield line, text[start:end]
        start, line = end, line + text.count("\n", start, end)


def _convert(texts: set[str]) -> tuple[dict[str, int | None], dict[str, Notice]]:
    """Return the scores that the texts stand for, and what is wrong with the other texts."""
    values, errors = {}, {}
    digits = len(str(limits.SCORE.most))
    for text in texts:
        try:
            values[text] = int(text) if text.isdecimal() and len(text) < digits else _score(text)
        except InputError as error:
            errors[text] = error.faults[0]
    return values, errors


def _score(text: str) -> int | None:
    text = text.strip().strip(f"{QUOTES}'").strip()
    if not text:
        return None
    if not _SCORE.fullmatch(text):
        raise InputError(f'the score "{text[:30]}" is not a number', hint=HINT)
    score = float(text.replace(",", "."))
    if abs(score) > limits.SCORE.most:
        raise limits.SCORE.error()
    return round(score)
