"""The rules for answers: none twice, no two forms of one word, and none weak."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from cwkit.model.grid import Cell
from cwkit.model.stems import Stemmer
from cwkit.reviewing.answers import Answer
from cwkit.reviewing.findings import Finding, some


def repeats(answers: Sequence[Answer]) -> Iterator[Finding]:
    """Yield a finding for each answer that is in the grid more than once."""
    by_text = defaultdict(list)
    for answer in answers:
        by_text[answer.text].append(answer)
    for text, same in by_text.items():
        if same[1:]:
            yield Finding(
                rule="repeat",
                message=f"{text} is in {len(same)} places: {some([x.name for x in same])}",
                hint="keep only one of them",
                cells=_cells(same),
                advice=all(x.theme for x in same),  # which may be the very theme
            )


def shared_stems(answers: Sequence[Answer], stemmer: Stemmer) -> Iterator[Finding]:
    """Yield a finding for each stem that different answers have, unless all are of the theme.

    It is only advice where the stem is that of one word in a phrase outside the theme.
    """
    by_stem: dict[str, dict[str, Answer]] = defaultdict(dict)
    for answer in answers:
        for stem in sorted(stemmer.stems(answer.words)):
            by_stem[stem].setdefault(answer.text, answer)
    told = set()
    for stem, holders in by_stem.items():
        kin = list(holders.values())
        if len(kin) < 2 or all(x.theme for x in kin) or tuple(holders) in told:
            continue
        told.add(tuple(holders))
        whole = sum(stemmer.stem(x.text) == stem for x in kin if not x.theme)
        yield Finding(
            rule="stem",
            message=f"forms of one word: {some([str(x) for x in kin])}",
            hint="keep only one of them, if they are related",
            cells=_cells(kin),
            advice=whole + any(x.theme for x in kin) < 2,
        )


def weak_entries(answers: Sequence[Answer], least: int | None) -> Iterator[Finding]:
    """Yield those outside the theme that score below `least`, lowest first, then the unlisted."""
    fill = [answer for answer in answers if not answer.theme]
    low = [x for x in fill if x.score is not None and least is not None and x.score < least]
    for answer in sorted(low, key=lambda x: x.score or 0) + [x for x in fill if x.score is None]:
        why = "is not listed" if answer.score is None else f"scores {answer.score}, below {least}"
        yield Finding(
            rule="weak",
            message=f"{answer} {why}",
            hint="look for a better word with cwkit suggest",
            cells=answer.cells,
            advice=True,
        )


def _cells(answers: Iterable[Answer]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(cell for answer in answers for cell in answer.cells))
