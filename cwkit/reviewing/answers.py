"""A puzzle's finished answers, as the rules for words see them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from cwkit.model.alphabet import Alphabet
from cwkit.model.grid import Cell
from cwkit.model.linked import enumeration_of, linked_entries
from cwkit.model.puzzle import Puzzle, letters_in
from cwkit.model.spelling import graphemes
from cwkit.model.stems import Stemmer, words_of
from cwkit.model.words import DEFAULT_SCORE, WordList
from cwkit.reviewing.findings import name_of
from cwkit.views.languages import wording

stemmer_for = lru_cache(maxsize=4)(Stemmer)
"""A stemmer remembers its words, which makes the next check of a puzzle quick."""


@dataclass(frozen=True, kw_only=True)
class Answer:
    """The letters of one clue, through all the entries that it is linked to."""

    name: str
    text: str
    words: Sequence[str]
    cells: tuple[Cell, ...]
    clue: str
    theme: bool
    score: int | None
    """`None` if no list has it."""

    def __str__(self) -> str:
        return f"{self.name} {' '.join(self.words)}"


def answers_of(puzzle: Puzzle, lists: Sequence[WordList]) -> list[Answer]:
    """Return each answer that has all its letters, once, whether or not it has an entry."""
    answers: dict[tuple[Cell, ...], Answer] = {}
    for parts in linked_entries(puzzle):
        cells = tuple(cell for part in parts for cell in part.cells)
        letters = letters_in(puzzle.letters, cells)
        if len(cells) < 2 or not all(letters) or cells in answers:
            continue
        first, text = parts[0], "".join(letters)
        score = _score(text, lists)
        if score is None and parts[1:]:
            scores = [_score("".join(part.answer), lists) for part in parts if part.cells]
            score = None if None in scores else min(x for x in scores if x is not None)
        listed = (words.enumerations.get(text) for words in reversed(lists))
        answers[cells] = Answer(
            name=name_of(replace(first, cells=cells)),
            text=text,
            words=words_of(letters, enumeration_of(parts, next(filter(None, listed), ""))),
            cells=cells,
            clue=wording(first),
            theme=any(part.theme for part in parts),
            score=score,
        )
    return list(answers.values())


def _score(text: str, lists: Sequence[WordList]) -> int | None:
    """As in a fill, the last score wins. Merging the lists would take far longer."""
    letters, score = graphemes(text), None
    for words in reversed(lists):
        group = words.groups.get(len(letters))
        if group and (at := group.find(Alphabet(words.clusters).encode(letters))) is not None:
            if words.scored:
                return group.scores[at]
            score = DEFAULT_SCORE
    return score
