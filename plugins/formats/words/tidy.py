"""Reads tidy word lists: ASCII letters and digits, `WORD` or `WORD;SCORE`, and nothing else."""

from array import array
from string import ascii_letters
from weakref import WeakKeyDictionary

from cwkit import ReadOptions, Source, WordGroup, WordList, limits
from cwkit.plugin import Match, spell

from . import _kernel

_sniffed: WeakKeyDictionary[Source, WordList] = WeakKeyDictionary()


def sniff(source: Source) -> Match:
    """Read the whole file, since the slower reader must get every one that needs a message."""
    if (words := _parse(source)) is None:
        return Match.NO
    _sniffed[source] = words
    return Match.LIKELY


def read(source: Source, options: ReadOptions) -> WordList:
    """Give the very list that `WordList.from_lines` would."""
    words = _sniffed.pop(source, None) or _parse(source)
    if words is None:
        cause = "this is not a plain ASCII list of WORD or WORD;SCORE"
        raise source.error(None, cause, 'use the reader "words"')
    if options.language and spell(ascii_letters, options.language) != spell(ascii_letters):
        fields = (line.partition(";") for line in source.text.split())
        lines = ((word, int(score) if score else None) for word, _, score in fields)
        return WordList.from_lines(lines, options.language)
    return words


def _parse(source: Source) -> WordList | None:
    if source.encoding:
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
