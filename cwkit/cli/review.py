"""What `cwkit check --rules` adds to a report: findings and figures, as text and as JSON."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import groupby

from cwkit import Finding, Report, Stats
from cwkit.plugin import counted

_MOST_OF_A_RULE = 12


def review_lines(report: Report) -> Iterator[str]:
    """Yield the findings by rule, the problems before the advice, and then the figures."""
    if report.stats is None:
        why = "" if report.problems else ": they are for grids and crosswords"
        yield f"the house rules were not applied{why}"
        return
    for (advice, rule), group in groupby(report.findings, lambda x: (x.advice, x.rule)):
        findings = list(group)
        yield f"{rule} (advice)" if advice else rule
        yield from (f"  {finding.message}" for finding in findings[:_MOST_OF_A_RULE])
        if rest := findings[_MOST_OF_A_RULE:]:
            yield f"  and {len(rest):,} more, which --format json lists"
        yield from (f"  hint: {hint}" for hint in dict.fromkeys(x.hint for x in findings))
    yield "figures"
    yield from (f"  {name:<16} {value}" for name, value in _figures(report.stats))


def _figures(stats: Stats) -> Iterator[tuple[str, object]]:
    threes, mean = stats.three_letter_words, stats.mean_length
    yield "words", f"{stats.words:,}; of three letters: {threes:,}; mean length: {mean:.2f}"
    if stats.lengths:
        yield "by length", ", ".join(f"{n:,} of {size}" for size, n in stats.lengths.items())
    idle = f"; adding no word: {stats.cheater_blocks:,}" if stats.blocks else ""
    yield "blocks", f"{stats.blocks:,}{idle}"
    yield "unchecked", counted(stats.unchecked_cells, "cell")
    if stats.theme_cells:
        yield "theme", counted(stats.theme_cells, "cell")
    if stats.missing_letters is not None:
        yield "missing letters", " ".join(stats.missing_letters) or "none"
    if stats.mean_score is not None:
        yield "scores", f"mean: {stats.mean_score}; lowest: {stats.lowest_score}"


def review_fields(report: Report, problems: Sequence[Mapping[str, object]]) -> dict[str, object]:
    """Return the keys that a record gains or changes. `problems` are those of the file itself."""
    own = [{**problem, "rule": "file", "cells": []} for problem in problems]
    return {
        "problems": own + [_as_json(x) for x in report.findings if not x.advice],
        "advice": [_as_json(x) for x in report.findings if x.advice],
        "stats": report.stats and asdict(report.stats),
    }


def _as_json(x: Finding) -> dict[str, object]:
    return {"message": x.message, "line": None, "hint": x.hint, "rule": x.rule, "cells": x.cells}
