"""Holds the clues' answers against the grid, and settles cells that have several readings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from lark import Token

from cwkit import Cell, Source
from cwkit.plugin import Draft, counted, excerpt, upper

_MOST_WAYS = 8
"""How many partial spellings of one answer are followed at once."""
_ANY_LETTER = "*"
"""Puzzmo's older sign for a cell whose letters only the answers give."""


class Answers(NamedTuple):
    """What a clue's line says that its cells spell."""

    reference: Token
    cells: tuple[Cell, ...]
    texts: Sequence[str]


class Readings:
    """What each cell may stand for: `1=O 1=A` is either, and `1=AC/DC` one of them each way."""

    def __init__(
        self, draft: Draft, rebuses: Mapping[str, list[str]], keys: Mapping[Cell, str]
    ) -> None:
        self._draft = draft
        self._rebuses = rebuses
        self._keys = keys

    def spelling(self, cells: Sequence[Cell], answer: str) -> tuple[str, ...] | None:
        """Return the reading of each cell by which they spell `answer`, if there is one."""
        answer = upper(answer)
        ways: dict[int, tuple[str, ...]] = {0: ()}
        for cell in cells:
            ways = {
                end + len(written): (*way, reading)
                for end, way in islice(ways.items(), _MOST_WAYS)
                for written, reading in self._forms(cell, answer[end : end + 1]).items()
                if written and answer.startswith(written, end)
            }
            if not ways:
                break
        return ways.get(len(answer))

    def _forms(self, cell: Cell, next_letter: str) -> dict[str, str]:
        """Return how an answer may write the cell, with the reading that each form means."""
        if cell not in self._keys:
            text = self._draft.letters.get(cell, "")
            if text == _ANY_LETTER:
                return {next_letter: self._rebuses.get(next_letter, [next_letter])[0]}
            return {upper(text): text}
        values = self._rebuses[self._keys[cell]]
        parts = [part for value in values for part in value.split("/", 3)]
        return {self._keys[cell]: values[0]} | {upper(text): text for text in (*parts, *values)}

    def settle(self, source: Source, clues: Sequence[Answers]) -> None:
        """Give each cell its first reading across, else down, and warn of what that leaves out."""
        letters = self._draft.letters
        used: dict[Cell, dict[str, Token]] = defaultdict(dict)
        wrong = []
        for reference, cells, texts in sorted(clues, key=lambda clue: clue.reference[0].upper()):
            ways = [self.spelling(cells, text) for text in texts]
            if None in ways and all(cell in letters for cell in cells):
                wrong.append(reference)
            for way in filter(None, ways):
                for cell, reading in zip(cells, way, strict=True):
                    used[cell].setdefault(reading, reference)
        self._choose(source, used)
        for token in sorted(wrong, key=lambda token: token.line or 0)[:1]:
            cause = f"the answer of {token[:-1]} is not what the grid has"
            cause += f", nor are {len(wrong) - 1} more" * bool(wrong[1:])
            source.warn(token.line, cause, "the grid counts; check it and the numbering")

    def _choose(self, source: Source, used: Mapping[Cell, dict[str, Token]]) -> None:
        """`used` has the readings that answers need, each with the first clue that does."""
        letters = self._draft.letters
        doubtful: dict[tuple[str, str], list[Cell]] = defaultdict(list)
        for cell, text in letters.items():
            if cell in self._keys or text == _ANY_LETTER:
                values = self._rebuses[self._keys[cell]] if cell in self._keys else list(used[cell])
                letters[cell] = next(iter(used[cell]), text)
                if self._draft.givens.get(cell) == text:
                    self._draft.givens[cell] = letters[cell]
                if values[1:] or used[cell].keys() - set(values):
                    doubtful[" or ".join(values), letters[cell]].append(cell)
        for (values_text, kept), places in doubtful.items():
            (row, col), more = places[0], len(places) - 1
            others = f" and {counted(more, 'other cell')}" * bool(more)
            cause = f"row {row + 1}, column {col + 1}{others} can be read as {excerpt(values_text)}"
            cause += f", but a cell holds one text: {excerpt(kept)} is kept"
            lost = [token for text, token in used[places[0]].items() if text != kept]
            hint = f"check the answer of {lost[0][:-1]}" if lost else "check the answers through it"
            source.warn(lost[0].line if lost else None, cause, hint)
