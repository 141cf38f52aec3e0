"""Finds cloze deletions, in a note or on the two sides of a card, and makes questions of them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cwkit import Mark
from cwkit.plugin import RichText, join_runs, plain_text, text_runs

from .fields import Field

OPENING = re.compile(r"\{\{c\d+(?:,\d+)*::")
_TOKEN = re.compile(rf"{OPENING.pattern}|::|\}}\}}")
_BLANK_ON_CARD = re.compile(r"\[[^\[\]]+\]")
_DEEPEST = 10
_NO_HINT = ("...", "…")

Run = tuple[str, frozenset[Mark]]


class Deletion(NamedTuple):
    """A part of a sentence that is hidden."""

    parts: Sequence["Run | Deletion"]
    hint: str = ""
    asked: bool = True


Sentence = Sequence[Run | Deletion]


def from_note(text: RichText) -> Sentence:
    """Parse `{{c1::answer::hint}}`, which may be nested. Without any, the result is empty."""
    if not OPENING.search(text):
        return []
    levels: list[list[Run | Deletion]] = [[]]
    at = 0
    for token in _TOKEN.finditer(text):
        levels[-1] += _runs(text, at, token.start())
        at = token.end()
        if token[0] == "}}" and levels[1:]:
            parts = levels.pop()[1:]
            cut = next((n for n, part in enumerate(parts) if part[0] == "::"), len(parts))
            levels[-1].append(Deletion(parts[:cut], _hint(parts[cut + 1 :])))
        elif token[0].startswith("{") and len(levels) <= _DEEPEST:
            levels.append([_plain(token[0])])
        else:
            levels[-1].append(_plain(token[0]))
    sentence = [part for level in levels for part in level] + _runs(text, at, len(text))
    return sentence if any(isinstance(part, Deletion) for part in sentence) else []


def from_card(front: Field, back: Field) -> Sentence:
    """Fill the front's `[...]` from the back. If it is no cloze card, the result is empty."""
    blanks = [(start, end) for start, end, asked in front.clozes if asked]
    answers = [(start, end) for start, end, asked in back.clozes if asked]
    if not blanks or len(blanks) != len(answers):
        blanks, answers = _by_comparing(front.text, back.text)
    found = {
        (start, end): Deletion(_runs(back.text, *answer), front.text[start:end].strip("[] \n"))
        for (start, end), answer in zip(blanks, answers, strict=True)
    }
    if not found:
        return []
    for start, end, _ in front.clozes:
        if not any(first < end and start < last for first, last in found):
            found[start, end] = Deletion([], asked=False)
    sentence: list[Run | Deletion] = []
    at = 0
    for start, end in sorted(found):
        sentence += [*_runs(front.text, at, start), found[start, end]]
        at = end
    return sentence + _runs(front.text, at, len(front.text))


def _by_comparing(front: str, back: str) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """Without HTML, a deletion is what the back has in place of the front's brackets."""
    blanks = [match for match in _BLANK_ON_CARD.finditer(front) if match[0] not in back]
    edges = [0, *(edge for match in blanks for edge in match.span()), len(front)]
    first, *pieces = (front[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
    sure = any(match[0][1:-1] in _NO_HINT for match in blanks)
    if not back.startswith(first) or not (sure or len("".join([first, *pieces]).split()) > 1):
        return [], []
    answers, at = [], len(first)
    for count, piece in enumerate(pieces, 1):
        is_end = count == len(pieces) and back.endswith(piece)
        end = len(back) - len(piece) if is_end else back.find(piece, at + 1)
        if end <= at:
            return [], []
        answers.append((at, end))
        at = end + len(piece)
    return [match.span() for match in blanks], answers


def questions(sentence: Sentence) -> Iterator[tuple[RichText, RichText]]:
    """Yield each deletion as an answer, with the rest of its sentence as the clue."""
    for answer, clue in _asked(sentence):
        yield _joined(answer), _joined(clue)


def _asked(sentence: Sentence) -> Iterator[tuple[list[Run], list[Run]]]:
    # The other deletions are answers too, so they must not be given away.
    masked = [_plain("…") if isinstance(part, Deletion) else part for part in sentence]
    for place, part in enumerate(sentence):
        if isinstance(part, Deletion) and part.asked:
            blank = "___" if part.hint in ("", *_NO_HINT) else f"___ ({part.hint})"
            for answer, clue in [(_shown(part.parts), [_plain(blank)]), *_asked(part.parts)]:
                yield answer, [*masked[:place], *clue, *masked[place + 1 :]]


def _shown(sentence: Sentence) -> list[Run]:
    return [run for x in sentence for run in (_shown(x.parts) if isinstance(x, Deletion) else [x])]


def _hint(parts: Sentence) -> str:
    return plain_text(*join_runs(_shown(parts)))


def _runs(text: RichText, start: int, end: int) -> list[Run]:
    part = text.cut(start, end)
    return text_runs(part, part.emphasis)


def _plain(text: str) -> Run:
    return text, frozenset()


def _joined(runs: list[Run]) -> RichText:
    return RichText(*join_runs(runs))
