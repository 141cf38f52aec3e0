"""Turns the lines of a list into paragraphs."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cwkit import Mark, Picture
from cwkit.plugin import ClueLine, ClueList, clue_parts, graphemes, is_emoji, is_right_to_left

from .figures import Figure
from .paragraphs import Paragraph, Run, clean

_LONGEST_HANGING_LABEL = 6
_NO_BREAK_SPACE, _WORD_JOINER, _RIGHT_TO_LEFT_MARK = "\xa0", "\u2060", "\u200f"
_PICTURE_TEXT = "\u200b"  # a run needs some text to keep its place when a paragraph is cut


def list_paragraphs(lists: Sequence[ClueList], solved: bool) -> Iterator[Paragraph]:
    """Yield each heading, followed by its lines. Once `solved`, these have their annotations."""
    for heading, lines in lists:
        yield Paragraph.of(heading)._replace(heading=True)
        for line in lines:
            paragraph = _with_enumeration(_wording(line), line.enumeration)
            if solved and line.entries and (note := line.entries[0].annotation):
                paragraph = paragraph.followed_by(Paragraph.marked(f" – {note}", Mark.ITALIC))
            yield _labelled(paragraph, line.label)


def _wording(line: ClueLine) -> Paragraph:
    runs = [
        Run(_PICTURE_TEXT, figure=Figure.of(part)) if isinstance(part, Picture) else Run.of(*part)
        for part in clue_parts(line)
    ]
    if any(run.figure for run in runs):
        runs = list(_words_on_own_lines(runs))
    elif is_emoji(line.text):
        letters = graphemes(clean(line.text))
        runs = [Run(x, figure=Figure.emoji() if is_emoji(x) else None) for x in letters]
    return Paragraph(tuple(runs), right_to_left=is_right_to_left("".join(x.text for x in runs)))


def _words_on_own_lines(runs: Sequence[Run]) -> Iterator[Run]:
    """Words stand above or below the pictures. Only a sign such as + stays between two."""
    groups = [list(group) for _, group in groupby(runs, lambda run: bool(run.figure))]
    for place, group in enumerate(groups):
        if any(letter.isalnum() for run in group for letter in run.text):
            if place:
                group[0] = group[0]._replace(text="\n" + group[0].text.lstrip())
            if place < len(groups) - 1:
                group[-1] = group[-1]._replace(text=group[-1].text.rstrip() + "\n")
        yield from group


def _with_enumeration(clue: Paragraph, enumeration: str) -> Paragraph:
    if not enumeration:
        return clue
    # The mark keeps "3,4" from being one number, which would be read from the left.
    mark = _RIGHT_TO_LEFT_MARK if clue.right_to_left else ""
    counts = enumeration.replace("-", f"-{_WORD_JOINER}{mark}").replace(",", f",{mark}")
    space = " " if clue.runs and clue.runs[-1].figure else _NO_BREAK_SPACE
    return clue.followed_by(Paragraph.of(space + mark + counts))


def _labelled(paragraph: Paragraph, label: str) -> Paragraph:
    """Hang the label in the margin. Of a linked clue's numbers, only the first has room there."""
    first, comma, rest = label.partition(", ")
    hanging, inline = (
        (first + comma.strip(), rest) if len(first) <= _LONGEST_HANGING_LABEL else ("", label)
    )
    lead = Paragraph.marked(f"{inline} " if inline else "", Mark.BOLD)
    return paragraph._replace(runs=lead.runs + paragraph.runs, label=clean(hanging))
