"""Splits many lines at once into words and scores with one regular expression."""

import re

from .columns import NUMBER, QUOTES, Columns

_SPACE = r"[^\S\n]"
_TAB = r"\t"
_QUOTED = r'(?>"[^"\n]*"|)'
# The pattern starts with the sign, and looks back for the space, so that a search can skip ahead.
_COMMENT = re.compile(r"#(?<!\S#).*|/(?<!\S/)/.*")


def split_fields(text: str, columns: Columns) -> tuple[list[str], list[str]]:
    """Return each line's word, and its score as written. Either is `""` where there is none.

    The text must end with a line end.
    """
    if "#" in text or "//" in text:
        text = _COMMENT.sub("", text)
    parts = re.split(_line_pattern(columns.separator), text)
    words, scores = parts[1::3], parts[2::3]
    if columns.score_first:
        for place, (first, second) in enumerate(zip(words, scores, strict=True)):
            if second.strip() and not (first.isalpha() and second.isdecimal()):
                words[place], scores[place] = second, first
    words = list(map(str.strip, words))
    if any(quote in text for quote in QUOTES):
        words = list(map(_unquote, words))
    return words, scores


def _line_pattern(separator: str) -> str:
    """Match any line, and capture its first two fields.

    They are parted by the list's separator if the line has it, else by a tab, else by a semicolon.
    A space parts only a number from the end of a line without a semicolon.
    """
    if separator == " ":
        score = r"[^;\n]*+(?=\n)"
        # The first alternative only spares the second its backtracking.
        word = rf"[^;\s]++(?=[ ]\d++\n)|[^;\n]*[^;\s](?={_SPACE}++{NUMBER}{_SPACE}*+\n)|{score}"
    else:
        sign = re.escape(separator)
        word, score = _word_before(sign), rf"(?<={sign})[^{sign}\n]*+"
    return rf"""(?x)
        {_SPACE}*+ (?:;.*|)
        ( {word} | {_word_before(_TAB)} | {_QUOTED}[^;\n]*+ )
        .?+
        ( {score} | (?<=\t)[^\t\n]*+ | [^;\n]*+ )
        .*+\n
    """


def _word_before(sign: str) -> str:
    """Match up to the sign, which does not count within quotes or as trailing space."""
    return rf"{_QUOTED}[^{sign}\n]*+(?={sign})(?!{_SPACE}*+\n)"


def _unquote(word: str) -> str:
    quoted = len(word) > 1 and word[0] in QUOTES and word[-1] in QUOTES
    return word[1:-1].strip() if quoted else word
