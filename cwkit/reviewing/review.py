"""The editor's check of a whole puzzle."""

from collections.abc import Sequence
from dataclasses import replace

from cwkit.filling.vocabulary import load_word_list
from cwkit.model.house_rules import HouseRules
from cwkit.model.puzzle import Entry, Puzzle
from cwkit.model.words import WordList
from cwkit.reviewing.answers import answers_of, stemmer_for
from cwkit.reviewing.clues import answers_in_clues, missing_clues, missing_enumerations
from cwkit.reviewing.findings import Finding
from cwkit.reviewing.grid import grid_findings
from cwkit.reviewing.stats import Stats, stats_of
from cwkit.reviewing.words import repeats, shared_stems, weak_entries
from cwkit.views.languages import sheet_language


def review(
    puzzle: Puzzle, rules: HouseRules, words: Sequence[WordList | str], unclued: Sequence[Entry]
) -> tuple[list[Finding], Stats]:
    """Return what an editor would find, the problems before the advice, and the figures."""
    if puzzle.diagramless:  # its blocks are the space around a shape
        rules = replace(rules, max_blocks={}, one_cell_joins=True)
    language = sheet_language(puzzle) or "en"
    lists = [load_word_list(x, language=language) if isinstance(x, str) else x for x in words]
    answers, scored = answers_of(puzzle, lists), any(x.scored for x in lists)
    findings = [
        *grid_findings(puzzle.grid, rules),
        *repeats(answers),
        *(shared_stems(answers, stemmer_for(language)) if rules.distinct_stems else ()),
        *answers_in_clues(answers, language, puzzle.accents),
        *missing_clues(unclued),
        *(missing_enumerations(puzzle) if rules.enumerations else ()),
        *(weak_entries(answers, rules.weak_below if scored else None) if lists else ()),
    ]
    findings.sort(key=lambda finding: finding.advice)
    return findings, stats_of(puzzle, answers, language, scored=scored)
