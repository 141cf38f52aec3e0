from array import array
from collections.abc import Callable, Sequence
from typing import TypeAlias

from cwkit import Cell

Dividers: TypeAlias = tuple[list[Cell], list[Cell], list[Cell]]
"""The cells with a block, with a bar on their right, and with a bar below."""
Outline: TypeAlias = tuple[Dividers, list[tuple[Cell, str]], list[tuple[Cell, int, int]]]
"""With its letters, and its slots: each a first cell, 0 for across or 1 for down, and a length."""

class Lexicon:
    def add(self, length: int, text: str, weights: array[float]) -> None:
        """Take the words of one length, end to end."""

class Rules:
    def __init__(
        self,
        *,
        height: int,
        width: int,
        bars: bool,
        flips_rows: bool,
        flips_columns: bool,
        one_cell_joins: bool,
        shortest_word: int,
        most_unchecked: Sequence[int],
        unchecked_in_a_row: int,
        max_words: int,
        max_blocks: int,
        longest_across: int,
    ) -> None: ...

def search(
    rules: Rules,
    outlines: Sequence[Outline],
    lexicon: Lexicon,
    *,
    seed: int,
    runs: int,
    report: Callable[[float], object],
) -> list[tuple[int, Dividers]]:
    """Return patterns that keep the rules, the most promising first, each with its outline's place.

    `report` gets the share that is done, and may raise to stop the search.
    """
