"""Plain lines: an answer, a space and its clue."""

import re
from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from cwkit import Quiz, ReadOptions, Source
from cwkit.plugin import Match, Table, excerpt, parse

from . import quizlet
from .lists import may_be_answer, mostly, sample, without_markers

if TYPE_CHECKING:
    from lark import Token

_FEW_LINES = 8
_ANSWER_AT_THE_END = re.compile(
    r"(?:[?？]|\.\.\.|…)\s+\w[^?.!]{0,40}$|[(\[](?![\d ,-]{1,3}[)\]]|\d+[,-])\w[^()]{0,40}[)\]]$"
)


def sniff(source: Source) -> Match:
    """Take lines whose first words are answers."""
    lines = [line.split() for line in sample(source)]
    firsts = [words[0][:200] for words in lines]
    if len(lines) < 2 or not mostly(map(may_be_answer, firsts)):
        return Match.NO
    counts = Counter(word.lower() for words in lines for word in words)
    if len(lines) > _FEW_LINES and 2 * sum(counts[w.lower()] > 1 for w in firsts) > len(lines):
        return Match.NO  # prose, whose lines start with its commonest words
    if any(mostly(sign in word for word in firsts) for sign in "-~/|,;:"):
        return Match.NO  # the sign is more likely a separator
    clues = [words[1:] for words in lines if words[1:]]
    if clues and 2 * len(clues) < len(lines):
        return Match.NO  # a word list with some phrases
    return Match.LIKELY if 2 * sum(map(_is_clue, clues)) > len(lines) else Match.POSSIBLE


def _is_clue(words: list[str]) -> bool:
    """Whether the words are more than the rest of a phrase in a word list."""
    return len(words) > 2 or (words[0].istitle() and words[-1].islower())


def read(source: Source, options: ReadOptions) -> Quiz:
    """Read the lines. An answer that stands alone is its own clue."""
    if options.separator:
        return quizlet.read(source, options)
    text = "\n".join([*without_markers(source.lines), ""])
    tree = parse("answer_lines", source, text=text, hint="write an answer, a space and its clue")
    cards = [list(question.scan_values(lambda _: True)) for question in tree.find_data("question")]
    rows = [(card[0].line or 0, [str(card[0]), str(card[-1])]) for card in cards]
    if options.needs_clues:
        _warn_of_unclued(source, cards)
    _warn_if_ambiguous(source, cards)
    columns = replace(options, answer_column=options.answer_column or "1")
    return Table(source, rows).to_quiz(columns)


def _warn_of_unclued(source: Source, cards: list[list["Token"]]) -> None:
    if bare := [card[0] for card in cards if len(card) == 1]:
        more = f" and {len(bare) - 1:,} more have" if bare[1:] else " has"
        cause = f"{excerpt(bare[0])}{more} no clue, so the answer itself is shown"
        source.warn(bare[0].line, cause, "write the clue after the answer and a space")


def _warn_if_ambiguous(source: Source, cards: list[list["Token"]]) -> None:
    clued = [card for card in cards if card[1:]]
    one_word = mostly(len(clue.split()) == 1 for _, clue in clued)
    if one_word or mostly(_ANSWER_AT_THE_END.search(clue.strip()) for _, clue in clued):
        answer, clue = clued[0]
        cause = f"{excerpt(answer)} is taken as an answer, and {excerpt(clue.strip())} as its clue"
        source.warn(answer.line, cause, "if that is wrong, put a tab or = between answer and clue")
    numbers = [card[0].line or 0 for card in cards[:3]]
    if numbers[2:] and numbers[1] - numbers[0] > 1 == numbers[2] - numbers[1]:
        hint = "if the line is a title, start it with #"
        source.warn(numbers[0], f"{excerpt(cards[0][0])} is taken as an answer", hint)
