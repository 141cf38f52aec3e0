"""Reads a cwf file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain
from typing import Any, NamedTuple

from lark import Token, Tree

from cwkit import InputError, Notice, Question, Quiz, ReadOptions, Sheet, Source, limits
from cwkit.plugin import answer_fault, excerpt, parse, tidy_answer, usable_questions

from .options import OPTIONS, QUIZ_OPTIONS, SHEET_OPTIONS, field_name, written_name

_DELIMITER = re.compile(r"=|(?<!\d):|:(?!\d)")
"""A colon between digits, as in 12:30, is part of a number."""

_LEAST_LIKENESS = 0.8
_NAMES_OF_A_SIGN = ("sign", "symbol", "key", "mark")


class _Line(NamedTuple):
    """A line that is neither blank nor a section's heading."""

    number: int
    section: str
    text: str
    splits: list[tuple[str, str]]
    """The two sides of its first and its last delimiter that have text on both sides."""
    is_comment: bool = False


def read(source: Source, options: ReadOptions) -> Quiz:
    """Return the quiz, or raise an error that lists all of the file's faults."""
    # Options are no answers, so the exact count comes later. This spares the parsing.
    uncommented = sum(line.lstrip()[:1] not in "#;" for line in source.lines)
    limits.QUESTIONS.check(uncommented // 2, source.name)
    lines = list(_lines(source))
    faults: list[Notice] = []
    values, option_lines = _read_options(source, lines, faults)
    pairs = [line for line in lines if line.section == "questions" and line.splits]
    if not pairs:
        hint = 'put a line [questions] above lines such as "It purrs = cat"'
        faults.append(Notice("there are no questions", source.name, None, hint))
        InputError.raise_all(faults)
    limits.QUESTIONS.check(len(pairs), source.name)
    _warn_of_ignored(source, lines)

    question_first = values.get("question_first", True)
    questions = [_question(line, question_first) for line in pairs]
    if question_first:
        _warn_of_number_signs(source, lines)
    hint = "write the answer in letters and digits"
    swapped = _looks_swapped(questions)
    if swapped:
        option = f"question first = {not question_first}".lower()
        hint = f'if the two sides are swapped, put "{option}" under [options]'
    skip_bad = options.skip_bad
    if skip_bad is None:
        skip_bad = values.get("skip_bad", "pick" in values)
    usable = tuple(questions)
    try:
        if not options.keeps_bad:
            usable = usable_questions(questions, source.name, skip_bad=skip_bad, hint=hint)
    except InputError as error:
        faults += error.faults
    InputError.raise_all(sorted(faults, key=lambda fault: fault.line or 0))
    if swapped:
        source.warn(pairs[0].number, "the answers and clues look swapped", hint)
    return Quiz(
        usable,
        **{name: value for name, value in values.items() if name in QUIZ_OPTIONS},
        sheet=Sheet(**{name: value for name, value in values.items() if name in SHEET_OPTIONS}),
        path=source.name,
        option_lines=option_lines,
    )


def _lines(source: Source) -> Iterator[_Line]:
    section = ""
    for node in parse("cwf", source, hint='write "clue = answer"').children:
        assert isinstance(node, Tree)
        tokens = [token for token in node.children if isinstance(token, Token)]
        text = "".join(tokens)
        if node.data == "section":
            section = text.partition("]")[0].strip().removeprefix("[").strip().lower()
        elif text.strip():
            splits = _splits(*tokens) if node.data == "pair" else []
            yield _Line(tokens[0].line or 0, section, text.strip(), splits, node.data == "comment")


def _splits(key: str, delimiter: str, value: str) -> list[tuple[str, str]]:
    """An answer has no delimiter in it, so only the outermost ones can set it off."""
    end = len(value.rstrip()) - 1
    last = max((m.start() for m in _DELIMITER.finditer(value) if m.start() < end), default=-1)
    splits = [(key, value)]
    if last >= 0:
        splits.append((key + delimiter + value[:last], value[last + 1 :]))
    return [(_tidy(left), _tidy(right)) for left, right in splits]


def _tidy(text: str) -> str:
    """Pasted text is often full of no-break spaces, with which a clue could not wrap."""
    return text.strip().replace("\xa0", " ").replace("\u202f", " ")


def _question(line: _Line, question_first: bool) -> Question:
    readings = [
        Question(right, left, line.number) if question_first else Question(left, right, line.number)
        for left, right in line.splits
    ]
    typed = (q for q in readings if not answer_fault(q.answer))
    tidied = (
        q
        for q in readings[:: -1 if question_first else 1]
        if not answer_fault(tidy_answer(q.answer))
    )
    return next(chain(typed, tidied), readings[-question_first])


def _read_options(
    source: Source, lines: Sequence[_Line], faults: list[Notice]
) -> tuple[dict[str, Any], dict[str, int]]:
    values: dict[str, Any] = {}
    numbers: dict[str, int] = {}
    for line in lines:
        if line.section != "options" or not line.splits:
            continue
        written, text = line.splits[0]
        name = field_name(written)
        if name not in OPTIONS:
            source.warn(line.number, f"the option {excerpt(written)} is unknown", _suggestion(name))
            continue
        try:
            value = OPTIONS[name].parse(text)
        except ValueError as remedy:
            cause = f'"{written_name(name)}" cannot be {excerpt(text)}'
            faults.append(Notice(cause, source.name, line.number, str(remedy)))
            continue
        if values.get(name, value) != value:
            source.warn(line.number, f"this replaces the option on line {numbers[name]}")
        values[name], numbers[name] = value, line.number
    return values, numbers


def _suggestion(name: str) -> str:
    close = get_close_matches(name, OPTIONS, 1, _LEAST_LIKENESS)
    if close:
        return f'did you mean "{written_name(close[0])}"?'
    known = ", ".join(map(written_name, OPTIONS))
    return f"if this is a question, move it below [questions]; the options are {known}"


def _warn_of_ignored(source: Source, lines: Sequence[_Line]) -> None:
    for line in lines:
        if line.is_comment:
            continue
        if line.section == "questions":
            if line.splits or not any(map(str.isalnum, line.text)):
                continue
            hint = "write a clue and an answer with = between them, or # before a comment"
        elif line.section != "options" and (line.splits or line.text.endswith("?")):
            hint = "move it below [questions] or [options], or put # before a comment"
        else:
            continue
        source.warn(line.number, f"this line is ignored: {excerpt(line.text)}", hint)


def _warn_of_number_signs(source: Source, lines: Sequence[_Line]) -> None:
    for line in lines:
        if line.is_comment and line.section == "questions":
            clue, delimiter, answer = line.text.rpartition("=" if "=" in line.text else ": ")
            if delimiter and _needs_its_sign(clue) and not answer_fault(tidy_answer(answer)):
                cause = f"this line starts with #, so it is a comment: {excerpt(line.text)}"
                hint = 'if it is a question, write "Number" for the #; if not, start it with ;'
                source.warn(line.number, cause, hint)


def _needs_its_sign(clue: str) -> bool:
    """Tell "# of legs", "#1 hit" and "# sign" from a clue that was commented out."""
    if clue.startswith((";", "##")) or len(words := clue.split()) < 2:
        return bool(re.match(r"#\w", clue))
    first, second, *more = words
    return first != "#" or second in _NAMES_OF_A_SIGN or (bool(more) and not second[0].isupper())


def _looks_swapped(questions: Sequence[Question]) -> bool:
    """Whether most clues would do as answers, and are far shorter than theirs."""
    tidied = (replace(q, answer=tidy_answer(q.answer)) for q in questions)
    odd = sum(
        len(q.answer.split()) > len(q.clue.split())
        and len(q.answer) > 1.5 * len(q.clue)
        and not answer_fault(q.clue)
        for q in tidied
    )
    return odd > len(questions) / 2
