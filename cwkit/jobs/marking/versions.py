"""Finds the puzzles that results may belong to."""

import os
import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cwkit import limits
from cwkit.errors import InputError
from cwkit.extension.control import Control, Effort
from cwkit.extension.records import Document, ReadOptions
from cwkit.jobs.folders import is_input, walk
from cwkit.model.fingerprint import fingerprint
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.notices import handle_warnings, report
from cwkit.reading.documents import read
from cwkit.system.files import StrPath

SAVE_AS_JSON = (
    "save the puzzle as JSON beside the page, by adding -o class.json to the command that made "
    "the page, and mark with that file"
)


class Versions:
    """The versions of a puzzle: saved ones, or those that a quiz gives."""

    def __init__(self, format: str | None, encoding: str | None, options: ReadOptions) -> None:
        self.files: list[str] = []
        self._format, self._encoding, self._options = format, encoding, options
        self._documents: list[Puzzle | Quiz] = []

    def add(self, puzzle: StrPath | Puzzle | Quiz) -> None:
        """Add a value, a folder's puzzles, or a file with the numbered files that follow it."""
        if isinstance(puzzle, Puzzle | Quiz):
            self._documents.append(puzzle)
        elif puzzle != "-" and Path(puzzle).is_dir():
            self._add_folder(os.fspath(puzzle))
        elif isinstance(self._add_file(os.fspath(puzzle)), Puzzle):
            self._add_readable(_numbered_after(Path(puzzle)))

    def by_fingerprint(
        self, wanted: Collection[str], on_progress: Callable[[float], object] | None
    ) -> dict[str, Puzzle]:
        """Return the versions. A quiz is laid out only while some of the `wanted` are missing."""
        from cwkit.generating.versions import generate_versions

        saved = [each for each in self._documents if isinstance(each, Puzzle)]
        # Of several formats of one version, the one that knows most about it stays.
        saved.sort(key=lambda x: (bool(x.phrase), bool(x.variant), len(x.grid.givens)))
        found = {fingerprint(puzzle): puzzle for puzzle in saved}
        for quiz in (each for each in self._documents if isinstance(each, Quiz)):
            # `cwkit generate` is quick about several versions; `cwkit convert` is not.
            for effort in [Effort.QUICK] * (quiz.versions > 1) + [Effort.NORMAL]:
                if found.keys() >= set(wanted):
                    break
                with handle_warnings(lambda notice: None):  # making the page gave them
                    control = Control(effort=effort, on_progress=on_progress)
                    puzzles = generate_versions(quiz, control=control)
                found = {fingerprint(puzzle): puzzle for puzzle in puzzles} | found
        return found

    def _add_folder(self, folder: str) -> None:
        files = list(walk(folder))
        self._add_readable([x for x in files if is_input(x, (Puzzle,), self._encoding)])
        if not any(isinstance(each, Puzzle) for each in self._documents):
            hint = f"name the quiz's own file, or {SAVE_AS_JSON}"
            raise InputError("there is no saved puzzle in this folder", path=folder, hint=hint)

    def _add_readable(self, paths: Collection[str]) -> None:
        limits.RESULTS.check(len(paths))
        for path in paths:
            try:
                self._add_file(path)
            except InputError as error:
                report(error.faults[0])

    def _add_file(self, path: str) -> Document:
        if path.lower().endswith((".html", ".htm", ".pdf", ".docx")):
            cause = "results cannot be marked with the page or the sheet itself"
            raise InputError(cause, path=path, hint=f"name the quiz, or {SAVE_AS_JSON}")
        how = replace(self._options, needs_clues=False)
        document = read(
            path, (Puzzle, Quiz), format=self._format, encoding=self._encoding, options=how
        )
        assert isinstance(document, Puzzle | Quiz)
        if isinstance(document, Quiz):
            skip_bad = document.skip_bad if how.skip_bad is None else how.skip_bad
            language = how.language or document.language
            document = replace(document, language=language, skip_bad=skip_bad)
        elif not document.letters:
            cause = "the puzzle has no solution, so nothing can be marked with it"
            raise InputError(cause, path=path, hint=SAVE_AS_JSON)
        self._documents.append(document)
        self.files.append(path)
        return document


def _numbered_after(first: Path) -> list[str]:
    """Return `class-2.json` and so on for `class.json`, even if one of them is missing."""
    pattern = re.compile(rf"{re.escape(first.stem)}-[0-9]+{re.escape(first.suffix)}")
    siblings: Iterable[Path] = ()
    with suppress(OSError):
        siblings = sorted(first.parent.iterdir())
    return [str(path) for path in siblings if pattern.fullmatch(path.name)]
