"""Reads a word list without a parser, since it may have millions of lines."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from cwkit import InputError, Notice, ReadOptions, Source, WordList, limits

from .columns import (
    COMMENT_STARTS,
    NUMBER,
    QUOTES,
    Columns,
    count_titles,
    find_columns,
    is_heading,
    sample,
)

_HINT = "write one word a line, or WORD;SCORE"
_MOST_FAULTS = 50
_TRAILING_COMMENT = re.compile(r"\s(#|//)")
_SCORE = re.compile(NUMBER)
_PERCENTAGES = {"": None} | {str(score): score for score in range(101)}

Line = tuple[str, int | None]


def read(source: Source, options: ReadOptions) -> WordList:
    """Read the words and their scores, skipping comments, a title and headings."""
    lines = _lines(source)
    sampled = sample(lines)
    columns = find_columns(list(sampled.values()))
    for place in islice(sampled, count_titles(sampled, columns)):
        if not is_heading(sampled[place], columns.separator):
            source.warn(place + 1, "this line is taken for a title and skipped")
        lines[place] = ""
    faults: list[Notice] = []
    try:
        words = WordList.from_lines(_entries(lines, columns, source, faults), options.language)
    except InputError as error:  # a limit, met where the file's name is not known
        raise source.error(None, error.faults[0].cause, error.faults[0].hint) from None
    InputError.raise_all(faults)
    if not words:
        but = " but for comments and signs" if source.text.strip() else ""
        raise source.error(1, f"the word list is empty{but}", _HINT)
    _check_letters(words, lines, columns, source)
    return words


def _lines(source: Source) -> list[str]:
    text = source.text.removesuffix("\n")
    limits.WORDS.check(text.count("\n") + 1, source.name)
    lines = text.split("\n")
    longest = max(lines, key=len)
    if len(longest) > limits.LINE_LENGTH.most:
        raise limits.LINE_LENGTH.error(source.name, lines.index(longest) + 1)
    return lines


def _entries(
    lines: list[str], columns: Columns, source: Source, faults: list[Notice]
) -> Iterator[Line]:
    """Yield each line's word and score by the cheapest way that fits, and note the faulty lines."""
    separator, usual = columns.separator, _usual_line(columns).fullmatch
    for number, line in enumerate(lines, 1):
        word, _, score = line.partition(separator)
        if word.isalpha() and score in _PERCENTAGES:
            yield word, _PERCENTAGES[score]
            continue
        if match := usual(line):
            yield match["word"], int(match["score"]) if match["score"] else None
            continue
        try:
            entry = _any_entry(line.strip(), columns)
        except InputError as error:
            faults.append(error.faults[0]._replace(path=source.name, line=number))
            if len(faults) == _MOST_FAULTS:
                faults.append(Notice("the rest of the file was not checked", source.name))
                return
        else:
            if entry[0]:
                yield entry


def _usual_line(columns: Columns) -> re.Pattern[str]:
    """Match the phrases, quotes and further fields that a big list may have on every line."""
    separator, score = re.escape(columns.separator), r"(?P<score>[0-9]{1,6})"
    if columns.score_first:
        return re.compile(rf"{score}{separator}(?P<word>\w+)")
    if columns.separator == " ":
        return re.compile(rf"(?P<word>\w+) {score}")
    word = r"""(?P<quote>"?)(?P<word>\w+(?:[ '’.-]+\w+)*)(?P=quote)"""
    return re.compile(rf' *{word} *(?:{separator} *"?{score}"? *(?:{separator}.*)?)?')


def _any_entry(line: str, columns: Columns) -> Line:
    """Split a line that may have padding, quotes, a comment or more fields."""
    if line.startswith(COMMENT_STARTS):
        return "", None
    if comment := _TRAILING_COMMENT.search(line):
        line = line[: comment.start()]
    word, score = _fields(line, columns)
    if columns.score_first and score:
        word, score = score, word
    score = score.strip().strip(f"{QUOTES}'").strip()
    return _unquote(word.strip()), _score(score) if score else None


def _fields(line: str, columns: Columns) -> tuple[str, str]:
    separator = columns.separator
    if separator == " " and ";" not in line:
        *word, last = line.rsplit(None, 1) or [""]
        return (word[0], last) if word and _SCORE.fullmatch(last) else (line, "")
    quoted = line.find('"', 1) if line.startswith('"') else 0
    if separator == " " or separator not in line:
        separator = "\t" if "\t" in line else ";"
    end = line.find(separator, max(quoted, 0))
    return (line, "") if end < 0 else (line[:end], line[end + 1 :].partition(separator)[0])


def _unquote(word: str) -> str:
    quoted = len(word) > 1 and word[0] in QUOTES and word[-1] in QUOTES
    return word[1:-1].strip() if quoted else word


def _score(text: str) -> int:
    if not _SCORE.fullmatch(text):
        raise InputError(f'the score "{text[:30]}" is not a number', hint=_HINT)
    score = float(text.replace(",", "."))
    if abs(score) > limits.SCORE.most:
        raise limits.SCORE.error()
    return round(score)


def _check_letters(words: WordList, lines: list[str], columns: Columns, source: Source) -> None:
    """Refuse control characters, and say so if signs take cells. Nothing is ever dropped."""
    texts = [group.text for group in words.groups.values()]
    if all(text.isascii() and text.isalnum() for text in texts):
        return
    firsts = {words.clusters.get(letter, letter)[0] for letter in set().union(*texts)}
    signs = {sign for sign in firsts if not sign.isalnum() and sign != "&"}
    broken = {sign for sign in signs if unicodedata.category(sign) == "Cc" or sign == "\ufffd"}
    hint = "check the file's encoding, or take the character out"
    InputError.raise_all(
        Notice(f"the word has the character U+{ord(sign):04X}", source.name, line, hint)
        for line, sign in islice(_uses(broken, lines, columns), _MOST_FAULTS)
    )
    for line, sign in islice(_uses(signs, lines, columns), 1):
        source.warn(line, f'"{sign}" and any other signs in words take a cell each', _HINT)


def _uses(signs: set[str], lines: list[str], columns: Columns) -> Iterator[tuple[int, str]]:
    """Yield the lines whose word has one of the signs."""
    for number, line in enumerate(lines if signs else (), 1):
        if not signs.isdisjoint(line):
            word, _ = _any_entry(line.strip(), columns)
            if sign := next((sign for sign in word if sign in signs), None):
                yield number, sign
