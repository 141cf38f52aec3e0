"""Anki's notes or cards in plain text: a few settings, then a table whose cells may be HTML."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from cwkit import Quiz, ReadOptions, Source, limits
from cwkit.plugin import Match, Table, parse

from . import clozes
from .fields import Field, read_field

_SEPARATORS = ("\t", ";", "|", ",")
_NOT_CONTENT = ("guid", "notetype", "deck", "tags")
_SIGNATURE = re.compile(
    rf"\s*(?:#.*\n)*?#(?:separator|html|columns|(?:{'|'.join(_NOT_CONTENT)})(?: column)?):", re.I
)
_OLD_EXPORT = re.compile(
    rf"<(?:br|div|span|b|i|img|su[bp])\b[^<>]*>|&nbsp;|\[sound:|{clozes.OPENING.pattern}"
)

Row = tuple[int, Sequence[str]]


def sniff(source: Source) -> Match:
    """Take Anki's settings as its signature. Old exports have none, but have tabs and HTML."""
    if _SIGNATURE.match(source.head):
        return Match.CERTAIN
    first = source.head.lstrip().partition("\n")[0]
    old = source.extension in ("", ".txt") and "\t" in first and _OLD_EXPORT.search(source.head)
    return Match.LIKELY if old else Match.NO


def read(source: Source, options: ReadOptions) -> Quiz:
    """Read the notes. Either field may be the answer, and so is each cloze deletion."""
    top = list(takewhile(lambda line: line[:1] in "#", source.lines))
    settings = _settings(source, top)
    separator = options.separator or settings.get("separator")
    text = "\n".join([""] * len(top) + source.lines[len(top) :])
    table = Table.from_text(source, text, [separator] if separator else _SEPARATORS)
    columns = {settings.get(f"{name} column") for name in _NOT_CONTENT}
    limits.QUESTIONS.check(len(clozes.OPENING.findall(text)), source.name)
    html = settings.get("html", "").lower() != "false"
    notes = [
        (
            line,
            [read_field("" if str(n) in columns else x, html=html) for n, x in enumerate(row, 1)],
        )
        for line, row in table.rows
    ]
    _warn_of_media(source, [line for line, fields in notes if any(x.has_media for x in fields)])
    cards, gaps = _sort_notes(source, notes)
    quizzes = []
    if cards or not gaps:
        headings = settings["columns"].split(table.separator) if "columns" in settings else ()
        quizzes.append(Table(source, cards, headings=headings).to_quiz(options))
    if gaps:
        by_heading = replace(options, answer_column=None, clue_column=None)
        quizzes.append(Table(source, gaps, headings=("answer", "clue")).to_quiz(by_heading))
    questions = sorted((q for quiz in quizzes for q in quiz.questions), key=lambda q: q.line or 0)
    title = settings.get("deck", quizzes[0].title).rpartition("::")[2]
    return replace(quizzes[0], questions=tuple(questions), title=title)


def _settings(source: Source, lines: list[str]) -> dict[str, str]:
    hint = "write a setting as in #separator:tab"
    tree = parse("anki", source, text="\n".join([*lines, ""]), hint=hint)
    pairs = ([*map(str, setting.children), ""] for setting in tree.find_data("setting"))
    # A spreadsheet pads these lines with separators; a separator may also be the value itself.
    return {
        name.strip().lower(): value.strip().rstrip(",;") or value[:1] for name, value, *_ in pairs
    }


def _warn_of_media(source: Source, lines: list[int]) -> None:
    if lines:
        more = f" and {len(lines) - 1:,} more" if lines[1:] else ""
        source.warn(lines[0], f"pictures and sounds are left out of this note{more}")


def _sort_notes(
    source: Source, notes: list[tuple[int, list[Field]]]
) -> tuple[list[Row], list[Row]]:
    """Return the ordinary notes, and a row of answer and clue for each cloze deletion."""
    cards: list[Row] = []
    gaps: dict[tuple[str, str], int] = {}  # a deletion that cards share is asked once
    for line, fields in notes:
        filled = [field for field in fields if field.text.strip()]
        sentences = [found for field in filled if (found := clozes.from_note(field.text))]
        if sentences and len(filled) > len(sentences):
            source.warn(line, "the other fields of this cloze note are left out")
        if not sentences and len(filled) == 2 and (found := clozes.from_card(*filled)):
            sentences = [found]
        if filled and not sentences:
            cards.append((line, [field.text for field in fields]))
        for sentence in sentences:
            for question in clozes.questions(sentence):
                gaps.setdefault(question, line)
    return cards, [(line, question) for question, line in gaps.items()]
