"""Tells a word list from a grid or a quiz."""

import re

from cwkit import Source
from cwkit.plugin import Match

from .columns import count_titles, find_columns, sample

# The head may end in the middle of a line.
_TIDY = re.compile(r"(?:\n*+[A-Za-z0-9]++(?:;-?[0-9]{1,9}+|;-?\Z)?+(?:\n++|\Z))++")
# Tidy lists that other readers find likely too, and would win: words with scores look like
# flashcards, and words of only n, r, d and x like a wall matrix without its size.
_CARDS_OR_WALLS = re.compile(r"[^;]*;|(?=(?s:.*)nn)\s*(?:[nrdx]++\s*+){2,}\Z")
_PLAIN_TEXT = ("", ".txt", ".text", ".list", ".lst")
_MATRIX_SIZE = re.compile(r"[0-9]+\s+[0-9]+")
_GRID_SIGNS = re.compile(r"[.#?*]")
_SENTENCE = re.compile(r"(\S+\s+){3}|\S\s*[,;:=\t].*\w\s+\w|\w\s*[;:=\t]\s*[^\W\d]")
_WORD = re.compile(r"[^\x00-&(-,./:-@\[-`{-\x7f]+")


def sniff(source: Source) -> Match:
    """Look for scores, or else for lines that are single words."""
    if _TIDY.fullmatch(source.head):
        contested = source.extension in _PLAIN_TEXT and _CARDS_OR_WALLS.match(source.head)
        return Match.CERTAIN if contested else Match.LIKELY
    named = Match.POSSIBLE if source.extension in (".words", ".dict") else Match.NO
    return max(_by_content(source.head), named)


def _by_content(head: str) -> Match:
    sampled = sample(head.split("\n"))
    columns = find_columns(list(sampled.values()))
    lines = list(sampled.values())[count_titles(sampled, columns) :]
    if not lines:
        return Match.POSSIBLE if head.strip() else Match.NO
    if _MATRIX_SIZE.fullmatch(lines[0]) and not (columns.scored and len(lines) > 1):
        return Match.NO
    if columns.scored:
        return Match.LIKELY
    text = "".join(lines).replace(" ", "")
    signs = len(_GRID_SIGNS.findall(text))
    sentences = sum(bool(_SENTENCE.search(line)) for line in lines)
    if 4 * signs > len(text) or 2 * sentences > len(lines):
        return Match.NO
    words = sum(bool(_WORD.fullmatch(line)) for line in lines)
    sized = any(map(_MATRIX_SIZE.fullmatch, lines))
    grid_shaped = sized or (signs and len(set(map(len, lines))) == 1)
    return Match.LIKELY if 2 * words > len(lines) and not grid_shaped else Match.POSSIBLE
