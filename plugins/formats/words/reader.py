"""Reads a word list. C++ does the bulk of the work if it is there, and gives the same list."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import compress, islice

from cwkit import InputError, Notice, ReadOptions, Source, WordList, limits

from . import native
from .columns import Columns, count_titles, find_columns, is_heading, sample
from .entries import HINT, MOST_FAULTS, blocks, entries
from .fields import split_fields


def read(source: Source, options: ReadOptions) -> WordList:
    """Read the words and their scores, skipping comments, a title and headings."""
    text = source.text
    sampled = sample(line[0] for line in re.finditer(".*\n|.+", text))
    columns = find_columns(list(sampled.values()))
    if titles := list(islice(sampled, count_titles(sampled, columns))):
        text = _blank(text, titles[-1] + 1)
    for place in titles:
        if not is_heading(sampled[place], columns.separator):
            source.warn(place + 1, "this line is taken for a title and skipped")
    words = native.pack(text, columns, source, options.language)
    if words is None:
        words = _pack(text, columns, source, options.language)
    if not words:
        but = " but for comments and signs" if source.text.strip() else ""
        raise source.error(1, f"the word list is empty{but}", HINT)
    _check_letters(words, text, columns, source)
    return words


def _blank(text: str, lines: int) -> str:
    """Empty the first lines, so that the others keep their numbers."""
    return "\n" * lines + text.split("\n", lines)[-1]


def _pack(text: str, columns: Columns, source: Source, language: str) -> WordList:
    limits.WORDS.check(text.count("\n") + (not text.endswith("\n")), source.name)
    spellings, scores = entries(text, columns, source)
    lines = compress(zip(spellings, scores, strict=True), spellings)
    try:
        return WordList.from_lines(lines, language)
    except InputError as error:  # a limit, met where the file's name is not known
        raise source.error(None, error.faults[0].cause, error.faults[0].hint) from None


def _check_letters(words: WordList, text: str, columns: Columns, source: Source) -> None:
    """Refuse control characters, and say so if signs take cells. Nothing is ever dropped."""

    def uses(signs: set[str]) -> Iterator[tuple[int, str]]:
        """Yield the lines whose word has one of the signs, each with the first that it has."""
        for first, block in blocks(text, source) if signs else ():
            suspect = any(sign in block for sign in signs)
            for line, word in enumerate(split_fields(block, columns)[0] if suspect else (), first):
                if not signs.isdisjoint(word):
                    yield line, next(sign for sign in word if sign in signs)

    texts = [group.text for group in words.groups.values() if not _is_plain(group.text)]
    firsts = {words.clusters.get(letter, letter)[0] for letter in set().union(*texts)}
    signs = {sign for sign in firsts if not sign.isalnum() and sign != "&"}
    broken = {sign for sign in signs if unicodedata.category(sign) == "Cc" or sign == "\ufffd"}
    hint = "check the file's encoding, or take the character out"
    InputError.raise_all(
        Notice(f"the word has the character U+{ord(sign):04X}", source.name, line, hint)
        for line, sign in islice(uses(broken), MOST_FAULTS)
    )
    for line, sign in islice(uses(signs), 1):
        source.warn(line, f'"{sign}" and any other signs in words take a cell each', HINT)


def _is_plain(text: str) -> bool:
    return (text.encode() if text.isascii() else text).isalnum()  # bytes are twice as quick
