"""Loads the pictures that clues name, as in `![a cow](cow.png)`."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cwkit import limits
from cwkit.errors import InputError
from cwkit.model.markup import substitute
from cwkit.model.picture import REFERENCE, Picture
from cwkit.model.quiz import Question, Quiz
from cwkit.notices import Notice, excerpt, handle_warnings, report, warn
from cwkit.system.cores import usable_cores

_TITLE = re.compile(r' "[^"]*"$')
_BARE_NAME = re.compile(r".{1,200}\.(png|jpe?g|gif|webp|svg)", re.IGNORECASE)
_MOST_THREADS = 4  # each may hold a whole photo in memory


class _Loaded(NamedTuple):
    picture: Picture | None
    notices: list[Notice]
    """Its warnings, or why there is no picture."""


def with_pictures(quiz: Quiz) -> Quiz:
    """Return the quiz with each picture loaded, and its placeholder in the clue."""
    _warn_of_bare_names(quiz)
    if not any("![" in question.clue for question in quiz.questions):
        return quiz
    lines: dict[str, int | None] = {}
    uses = Counter[str]()
    references = ((q.line, x) for q in quiz.questions for x in REFERENCE.finditer(q.clue))
    for count, (line, found) in enumerate(((n, x) for n, x in references if not x[1]), 1):
        limits.PICTURES.check(count, quiz.path, line)
        lines.setdefault(_file_name(found), line)
        uses[_file_name(found)] += 1
    pictures, size = {}, 0
    faults: list[Notice] = []
    with _loading(quiz.path, list(lines)) as loaded:
        for name, (picture, notices) in zip(lines, loaded, strict=True):
            for notice in notices:
                what = f"the picture {excerpt(name, 80)}{'' if picture else ' is refused'}"
                placed = Notice(f"{what}: {notice.cause}", quiz.path, lines[name], notice.hint)
                (report if picture else faults.append)(placed)
            if picture:
                pictures[name] = picture
                size += uses[name] * len(picture.data)  # a page has a copy for each use
                limits.ALL_PICTURES.check(size, quiz.path, lines[name])
    InputError.raise_all(faults)
    return replace(quiz, questions=tuple(_placed(q, pictures) for q in quiz.questions))


def _file_name(reference: re.Match[str]) -> str:
    return _TITLE.sub("", reference[3].strip()).removeprefix("<").removesuffix(">").strip()


@contextmanager
def _loading(quiz_path: str | None, names: list[str]) -> Iterator[Iterator[_Loaded]]:
    from concurrent.futures import ThreadPoolExecutor

    threads = ThreadPoolExecutor(min(usable_cores(), _MOST_THREADS))
    try:
        yield threads.map(partial(_load, quiz_path), names)
    finally:
        threads.shutdown(cancel_futures=True)


def _load(quiz_path: str | None, name: str) -> _Loaded:
    from cwkit.source.pictures.folder import picture_in

    if quiz_path is None:
        hint = "set the quiz's path, or give the question its pictures"
        return _Loaded(None, [Notice("the quiz has no folder to find it in", hint=hint)])
    notices: list[Notice] = []
    try:
        with handle_warnings(notices.append):
            return _Loaded(picture_in(Path(quiz_path).parent, name), notices)
    except InputError as error:
        return _Loaded(None, list(error.faults))


def _placed(question: Question, pictures: Mapping[str, Picture]) -> Question:
    found = []

    def placeholder(reference: re.Match[str]) -> str:
        if reference[1]:
            return reference[0][1:]
        description = " ".join(reference[2].split())
        found.append(replace(pictures[_file_name(reference)], description=description))
        return found[-1].placeholder

    clue, emphasis = substitute(REFERENCE, placeholder, question.clue, question.emphasis)
    return replace(question, clue=clue, emphasis=emphasis, pictures=(*found, *question.pictures))


def _warn_of_bare_names(quiz: Quiz) -> None:
    for question in quiz.questions if quiz.path else ():
        clue = question.clue
        if _BARE_NAME.fullmatch(clue) and os.path.isfile(Path(quiz.path or "").parent / clue):  # noqa: PTH113
            cause = f"the clue {excerpt(clue)} is a file's name, and is printed as text"
            warn(
                cause,
                path=quiz.path,
                line=question.line,
                hint=f"for the picture, write ![]({clue})",
            )
