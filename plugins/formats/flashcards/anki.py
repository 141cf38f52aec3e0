"""Anki's "Notes in Plain Text": a few settings, then a table whose cells may be HTML."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from cwkit import Quiz, ReadOptions, Source, limits
from cwkit.plugin import Match, Table, from_html, parse

_SEPARATORS = ("\t", ";", "|", ",")
_NOT_CONTENT = ("guid", "notetype", "deck", "tags")
_SIGNATURE = re.compile(
    rf"\s*(?:#.*\n)*?#(?:separator|html|columns|(?:{'|'.join(_NOT_CONTENT)})(?: column)?):", re.I
)
_OLD_EXPORT = re.compile(r"<(?:br|div|b|i|img)\b[^<>]*>|&nbsp;|\[sound:|\{\{c\d+::")
_MEDIA = re.compile(r"\[sound:[^\[\]]*\]|<(?:img|audio|video)\b[^<>]*>", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*+)\}\}")
_SUB_OR_SUPERSCRIPT = re.compile(r"<(sub|sup)>([-+−0-9]+)</\1>", re.IGNORECASE)
_SCRIPT_DIGITS = {
    "sub": str.maketrans("-−+0123456789", "₋₋₊₀₁₂₃₄₅₆₇₈₉"),
    "sup": str.maketrans("-−+0123456789", "⁻⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹"),
}

Note = tuple[int, list[str]]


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
    notes = [
        (line, ["" if str(number) in columns else cell for number, cell in enumerate(cells, 1)])
        for line, cells in table.rows
    ]
    notes = _plain_text(source, notes, html=settings.get("html", "").lower() != "false")
    cards = [note for note in notes if any(note[1]) and not any(map(_CLOZE.search, note[1]))]
    limits.QUESTIONS.check(len(_CLOZE.findall(text)), source.name)
    gaps = list(_cloze_questions(source, notes))
    quizzes = []
    if cards or not gaps:
        headings = settings["columns"].split(table.separator) if "columns" in settings else ()
        quizzes.append(Table(source, cards, headings=headings).to_quiz(options))
    if gaps:
        by_heading = ReadOptions(language=options.language)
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


def _plain_text(source: Source, notes: list[Note], *, html: bool) -> list[Note]:
    """Take media and markup out of the fields, and say so once for each."""
    with_media, with_emphasis, plain = [], [], []
    for line, cells in notes:
        texts = []
        for cell in cells:
            text, media = _MEDIA.subn("", cell)
            text, emphasis = (
                from_html(_SUB_OR_SUPERSCRIPT.sub(_to_script_digits, text)) if html else (text, ())
            )
            texts.append(text)
            with_media += [line] * media
            with_emphasis += [line] * bool(emphasis)
        plain.append((line, texts))
    for what, lines in (("pictures and sounds", with_media), ("bold and italics", with_emphasis)):
        if lines:
            more = f" and {len(set(lines)) - 1:,} more" if len(set(lines)) > 1 else ""
            source.warn(lines[0], f"{what} are left out of this note{more}")
    return plain


def _to_script_digits(number: re.Match[str]) -> str:
    """Keep a number raised or lowered in plain text, or 10³ would become 103."""
    return number[2].translate(_SCRIPT_DIGITS[number[1].lower()])


def _cloze_questions(source: Source, notes: list[Note]) -> Iterator[Note]:
    """Make a question of each cloze deletion, with the rest of its sentence as the clue."""
    for line, cells in notes:
        clozes = [cell for cell in cells if _CLOZE.search(cell)]
        if clozes and sum(bool(cell.strip()) for cell in cells) > len(clozes):
            source.warn(line, "the other fields of this cloze note are left out")
        for cell in clozes:
            for gap in _CLOZE.finditer(cell):
                answer, _, tip = gap[1].partition("::")
                blank = f"___ ({tip})" if tip else "___"
                clue = cell[: gap.start()] + blank + cell[gap.end() :]
                # The other deletions are answers too, so they must not be given away.
                yield line, [answer, _CLOZE.sub("…", clue)]
