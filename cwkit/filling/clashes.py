"""The rule of distinct stems. Only the words of fills are stemmed, since lists are big."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from cwkit.model.alphabet import Alphabet
from cwkit.model.grid import Cell
from cwkit.model.linked import enumeration_of, linked_entries
from cwkit.model.puzzle import Puzzle, letters_in
from cwkit.model.stems import Stemmer, words_of
from cwkit.model.words import WordList


class Clash(NamedTuple):
    """Two different answers with a stem in common."""

    words: tuple[str, ...]
    """Those of them that are words of the problem: both, or one if the other is given."""
    text: str
    """Such as `EAT and EATING`."""


class Answer(NamedTuple):
    """The letters of one clue."""

    cells: frozenset[Cell]
    text: str
    stems: frozenset[str]


class Clashes:
    """Finds the clashes among a fill's words, and between them and the given answers."""

    def __init__(self, stemmer: Stemmer, words: WordList, given: Mapping[str, set[str]]) -> None:
        """`given` has the answers for each stem that is taken, as `given_stems` returns them."""
        self._stemmer, self.given = stemmer, given
        self._alphabet, self._enumerations = Alphabet(words.clusters), words.enumerations
        self._known: dict[str, tuple[str, list[str]]] = {}
        self.example: Clash | None = None
        """The first clash that was found, to explain why there is no fill."""

    def stems(self, word: str) -> tuple[str, list[str]]:
        """Return a word of the problem as text, and its stems."""
        if word not in self._known:
            letters = self._alphabet.decode(word)
            text = "".join(letters)
            parts = words_of(letters, self._enumerations.get(text, ""))
            self._known[word] = text, sorted(self._stemmer.stems(parts))
        return self._known[word]

    def first(self, words: Iterable[str]) -> Clash | None:
        """Return a clash, if there is one. The same word twice is left to the rule for repeats."""
        holders: dict[str, str] = {}
        for word in words:
            text, stems = self.stems(word)
            for stem in stems:
                if stem in self.given and (kin := self.given[stem] - {text}):
                    return self._found(Clash((word,), f"{text} and the given {min(kin)}"))
                if (other := holders.setdefault(stem, word)) != word:
                    return self._found(Clash((other, word), f"{self.stems(other)[0]} and {text}"))
        return None

    def _found(self, clash: Clash) -> Clash:
        self.example = self.example or clash
        return clash


def given_stems(answers: Iterable[Answer]) -> dict[str, set[str]]:
    """Return the answers that have each stem."""
    taken: dict[str, set[str]] = {}
    for answer in answers:
        for stem in answer.stems:
            taken.setdefault(stem, set()).add(answer.text)
    return taken


def stemmed_answers(
    puzzle: Puzzle, letters: Mapping[Cell, str], stemmer: Stemmer, listed: Mapping[str, str]
) -> Iterator[Answer]:
    """Yield the answers that `letters` complete, split as they say or else as `listed`."""
    for linked in linked_entries(puzzle):
        whole = all(all(letters_in(letters, part.cells)) for part in linked)
        for parts in [linked] if whole else [[part] for part in linked]:
            cells = [cell for part in parts for cell in part.cells]
            answer = letters_in(letters, cells)
            if answer[1:] and all(answer):
                text = "".join(answer)
                words = words_of(answer, enumeration_of(parts, listed.get(text, "")))
                yield Answer(frozenset(cells), text, stemmer.stems(words))
