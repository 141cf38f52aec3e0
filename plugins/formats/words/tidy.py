"""The fast path, in C++, for ASCII letters and digits as `WORD` or `WORD;SCORE`."""

from array import array
from string import ascii_letters

from cwkit import ReadOptions, Source, WordGroup, WordList, limits
from cwkit.plugin import spell


def read(source: Source, options: ReadOptions) -> WordList | None:
    """Return what the general path would, or `None` to leave the list and any messages to it."""
    try:
        from . import _kernel
    except ImportError:  # installed without a compiler
        return None
    if source.encoding or not source.data.isascii() or _has_own_capitals(options.language):
        return None
    [default_score] = WordList.from_lines(["A"]).groups[1].scores
    parsed = _kernel.read_words(
        source.data,
        default_score=default_score,
        most_lines=limits.WORDS.most,
        longest_line=limits.LINE_LENGTH.most,
        highest_score=limits.SCORE.most,
    )
    if parsed is None:
        return None
    packed, scored, lower_case = parsed
    groups = {
        length: WordGroup(length, text, array("i", scores), array("H", copies))
        for length, text, scores, copies in packed
    }
    return WordList(groups, scored, lower_case)


def _has_own_capitals(language: str) -> bool:
    """Whether an ASCII letter has another capital in the language, as `i` has in Turkish."""
    return bool(language) and spell(ascii_letters, language) != spell(ascii_letters)
