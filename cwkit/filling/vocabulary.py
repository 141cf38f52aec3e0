"""The words that fills may use, prepared once for any number of grids."""

from array import array
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from cwkit.errors import InputError
from cwkit.extension.options import configured
from cwkit.extension.records import WordSource
from cwkit.extension.registry import blame, fault_of, installed
from cwkit.filling import word_groups
from cwkit.filling.bitsets import Bitsets
from cwkit.filling.rules import Rules
from cwkit.model.alphabet import Alphabet
from cwkit.model.languages import primary_language
from cwkit.model.spelling import spell
from cwkit.model.words import WordGroup, WordList
from cwkit.notices import in_words, warn

if TYPE_CHECKING:
    from cwkit.model.stems import Stemmer

Words = WordList | Sequence[WordList] | None
"""One list, several to be merged, or none for the language's default one."""


def load_word_list(name: str | None = None, *, language: str = "") -> WordList:
    """Return the installed word list of that name, or else the language's default one."""
    language = language or "en"
    code = primary_language(language)
    source = installed().get(WordSource, name) if name else _default_source(language)
    if source.languages and code not in source.languages:
        cause = f'the word list "{source.name}" has no words in the language "{language}"'
        raise InputError(cause, hint=f"choose from {', '.join(source.languages)}")
    with blame(source):
        words = configured(source).load(language)
    if not isinstance(words, WordList):
        raise fault_of(source, "returned no word list")
    return words


def _default_source(language: str) -> WordSource:
    sources = installed().available(WordSource)
    for source in sources:
        if primary_language(language) in source.languages:
            return source
    if known := sorted({code for source in sources for code in source.languages}):
        hint = f"name a list after the grid, or choose from {', '.join(known)}"
        raise InputError(f'there is no default word list for the language "{language}"', hint=hint)
    remedies = [source.unavailable for source in installed().all(WordSource) if source.unavailable]
    cause = "no word list was given, and the default ones are not installed"
    raise InputError(cause, hint=", or ".join(["name a list", *remedies]))


class Vocabulary:
    """Word lists with rules. Each length is merged and filtered when a grid first needs it."""

    def __init__(self, words: Words, rules: Rules) -> None:
        self.rules = rules
        if words is None:
            words = load_word_list(language=rules.language)
        self._lists = [words] if isinstance(words, WordList) else list(words)
        self._empty = word_groups.merge(self._lists, ())
        self._listed: dict[int, WordGroup | None] = {}
        self._allowed: dict[int, WordGroup] = {}
        self._bitsets: dict[int, Bitsets] = {}

    def listed(self, lengths: Collection[int]) -> WordList:
        """Return the words of some lengths as one list, with capped scores but no other rule."""
        if new := set(lengths) - self._listed.keys():
            merged = word_groups.merge(self._lists, new).groups
            self._listed |= dict.fromkeys(new) | {
                n: self._capped(group) for n, group in merged.items()
            }
        groups = {n: group for n in sorted(lengths) if (group := self._listed[n])}
        return replace(self._empty, groups=groups)

    def allowed(self, length: int) -> WordGroup:
        """Return the words of a listed length that are not excluded and score enough."""
        if length not in self._allowed:
            excluded = [word for word in self._encoded_exclusions if len(word) == length]
            group = word_groups.without(self.listed([length]).groups[length], excluded)
            self._allowed[length] = word_groups.scoring(group, self.rules.min_score)
        return self._allowed[length]

    def bitsets(self, length: int) -> Bitsets:
        """Return an index of the allowed words of any one length."""
        if length not in self._bitsets:
            groups = {n: self.allowed(n) for n in self.listed([length]).groups}
            self._bitsets[length] = Bitsets(WordList(groups))
        return self._bitsets[length]

    def warn_if_excluded(self, answers: Mapping[str, str], hint: str) -> None:
        """Warn of the excluded words among some answers that stay, which are by slot."""
        excluded = set(map("".join, self.excluded))
        if found := [f"{word} in {slot}" for slot, word in answers.items() if word in excluded]:
            stay = "stay although they are" if found[1:] else "stays although it is"
            warn(f"{in_words(found)} {stay} excluded", hint=hint)

    def _capped(self, group: WordGroup) -> WordGroup:
        most = self.rules.max_score
        if most is None or max(group.scores, default=most) <= most:
            return group
        return replace(group, scores=array("i", [x if x < most else most for x in group.scores]))

    @cached_property
    def stemmer(self) -> "Stemmer":
        """The stemmer of the rules' language, which remembers its words from grid to grid."""
        from cwkit.model.stems import Stemmer

        return Stemmer(self.rules.language)

    @cached_property
    def excluded(self) -> list[tuple[str, ...]]:
        """The excluded words as cells, each once and in order."""
        spellings = (spell(word, self.rules.language) for word in self.rules.exclude)
        return sorted({tuple(cell for part in parts for cell in part) for parts in spellings})

    @cached_property
    def _encoded_exclusions(self) -> list[str]:
        return list(map(Alphabet(self._empty.clusters).encode, self.excluded))
