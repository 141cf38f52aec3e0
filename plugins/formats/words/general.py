"""The general path, in Python, for every layout of a list and every message about one."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import compress, islice

from cwkit import InputError, Notice, ReadOptions, Source, WordList, limits

from .columns import NUMBER, QUOTES, Columns, count_titles, find_columns, is_heading, sample
from .fields import split_fields

_HINT = "write one word a line, or WORD;SCORE"
_MOST_FAULTS = 50
_SCORE = re.compile(NUMBER)


def read(source: Source, options: ReadOptions) -> WordList:
    """Read the words and their scores, skipping comments, a title and headings."""
    text = source.text.removesuffix("\n") + "\n"
    limits.WORDS.check(text.count("\n"), source.name)
    sampled = sample(line[0] for line in re.finditer(".*\n", text))
    columns = find_columns(list(sampled.values()))
    titles = list(islice(sampled, count_titles(sampled, columns)))
    for place in titles:
        if not is_heading(sampled[place], columns.separator):
            source.warn(place + 1, "this line is taken for a title and skipped")
    spellings, scores = _entries(_blank(text, max(titles, default=-1) + 1), columns, source)
    entries = compress(zip(spellings, scores, strict=True), spellings)
    try:
        words = WordList.from_lines(entries, options.language)
    except InputError as error:  # a limit, met where the file's name is not known
        raise source.error(None, error.faults[0].cause, error.faults[0].hint) from None
    if not words:
        but = " but for comments and signs" if source.text.strip() else ""
        raise source.error(1, f"the word list is empty{but}", _HINT)
    _check_letters(words, spellings, source)
    return words


def _blank(text: str, lines: int) -> str:
    """Empty the first lines, so that the others keep their numbers."""
    return "\n" * lines + text.split("\n", lines)[-1]


def _entries(text: str, columns: Columns, source: Source) -> tuple[list[str], list[int | None]]:
    """Return each line's word and score, or raise for the faulty lines."""
    spellings: list[str] = []
    scores: list[int | None] = []
    faults: list[Notice] = []
    for block in _blocks(text, source):
        words, written = split_fields(block, columns)
        values, errors = _convert(set(written))
        faults += (
            errors[score]._replace(path=source.name, line=line)
            for line, score in enumerate(written if errors else (), len(spellings) + 1)
            if score in errors
        )
        if len(faults) >= _MOST_FAULTS:
            faults[_MOST_FAULTS:] = [Notice("the rest of the file was not checked", source.name)]
            break
        spellings += words
        scores += map(values.get, written)
    InputError.raise_all(faults)
    return spellings, scores


def _blocks(text: str, source: Source) -> Iterator[str]:
    """Yield runs of whole lines, each no longer than a line may be, which suits the CPU's cache."""
    start = 0
    while start < len(text):
        end = text.rfind("\n", start, start + limits.LINE_LENGTH.most + 1) + 1
        if not end:
            raise limits.LINE_LENGTH.error(source.name, text.count("\n", 0, start) + 1)
        yield text[start:end]
        start = end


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
        raise InputError(f'the score "{text[:30]}" is not a number', hint=_HINT)
    score = float(text.replace(",", "."))
    if abs(score) > limits.SCORE.most:
        raise limits.SCORE.error()
    return round(score)


def _check_letters(words: WordList, spellings: list[str], source: Source) -> None:
    """Refuse control characters, and say so if signs take cells. Nothing is ever dropped."""
    texts = [group.text for group in words.groups.values() if not _is_plain(group.text)]
    firsts = {words.clusters.get(letter, letter)[0] for letter in set().union(*texts)}
    signs = {sign for sign in firsts if not sign.isalnum() and sign != "&"}
    broken = {sign for sign in signs if unicodedata.category(sign) == "Cc" or sign == "\ufffd"}
    hint = "check the file's encoding, or take the character out"
    InputError.raise_all(
        Notice(f"the word has the character U+{ord(sign):04X}", source.name, line, hint)
        for line, sign in islice(_uses(broken, spellings), _MOST_FAULTS)
    )
    for line, sign in islice(_uses(signs, spellings), 1):
        source.warn(line, f'"{sign}" and any other signs in words take a cell each', _HINT)


def _is_plain(text: str) -> bool:
    return text.isascii() and text.encode().isalnum()  # as bytes, the test is twice as quick


def _uses(signs: set[str], spellings: list[str]) -> Iterator[tuple[int, str]]:
    """Yield the lines whose word has one of the signs, each with the first that it has."""
    for line, word in enumerate(spellings if signs else (), 1):
        if not signs.isdisjoint(word):
            yield line, next(sign for sign in word if sign in signs)
