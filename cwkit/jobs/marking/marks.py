"""The marks of a class, and the two tables that show them."""

import os
from dataclasses import dataclass, field

from cwkit.errors import InputError
from cwkit.jobs.marking.tables import Row, as_csv, as_text
from cwkit.notices import Notice, counted
from cwkit.system.files import StrPath, Transaction

_CLUES_SHOWN = 10


@dataclass(frozen=True, kw_only=True)
class PupilMarks:
    """How one pupil did."""

    name: str
    version: int | None
    """Which of a quiz's versions the pupil had."""
    words: int
    """How many there were to get."""
    right: int
    unaided: int
    """The words that are right, and had none of their letters revealed."""
    phrase: bool | None
    """Whether the solution phrase is right, if there is one."""
    revealed: int
    """A number of letters."""
    checks: int
    path: str


@dataclass(frozen=True, kw_only=True)
class ClueMarks:
    """How the class did on one clue, in all the versions that have it."""

    answer: str
    clue: str
    pupils: int
    """How many had this clue."""
    wrong: int
    """How many left it wrong or unfinished."""
    helped: int
    """How many had it right, but with a revealed letter."""


@dataclass(frozen=True, kw_only=True)
class Marks:
    """What `mark` found."""

    pupils: tuple[PupilMarks, ...]
    """By name."""
    clues: tuple[ClueMarks, ...]
    """The one that the largest share got wrong comes first."""
    problems: tuple[Notice, ...] = ()
    """One for each result that could not be marked."""
    _inputs: tuple[str, ...] = field(default=(), repr=False, compare=False)

    def to_text(self) -> str:
        """Return the pupils and the ten hardest clues, as tables that are safe for a terminal."""
        hard = [clue for clue in self.clues if clue.wrong or clue.helped]
        parts = [as_text(self._pupil_rows(with_files=self._has_namesakes()))]
        if hard:
            parts.append(f"Most often wrong\n{as_text(_clue_rows(hard[:_CLUES_SHOWN]))}")
        if more := len(hard[_CLUES_SHOWN:]):
            parts[-1] += f"and {counted(more, 'more clue')}; -o marks.csv lists all\n"
        return "\n".join(parts)

    def to_csv(self) -> bytes:
        """Return a file with the pupils and, below an empty row, all clues."""
        return as_csv([*self._pupil_rows(with_files=True), [], *_clue_rows(list(self.clues))])

    def save(self, path: StrPath) -> None:
        """Write a `.csv` or `.txt` file, but never over a puzzle or a result."""
        name = os.fspath(path)
        if not name.lower().endswith((".csv", ".txt")):
            hint = "end the name with .csv, which every spreadsheet opens, or with .txt"
            raise InputError("marks cannot be written in this format", path=name, hint=hint)
        with Transaction(self._inputs) as transaction, transaction.open(path) as file:
            is_csv = name.lower().endswith(".csv")
            file.write(self.to_csv() if is_csv else self.to_text().encode(errors="replace"))

    def _has_namesakes(self) -> bool:
        names = [pupil.name.casefold() for pupil in self.pupils]
        return "" in names or len(set(names)) < len(names)

    def _pupil_rows(self, with_files: bool) -> list[Row]:
        """A column in which no pupil has a value is left out."""
        records: list[dict[str, str | int | None]] = [
            {
                "Name": pupil.name,
                "Version": pupil.version,
                "Right": pupil.right,
                "Out of": pupil.words,
                "Unaided": pupil.unaided,
                "Phrase": {True: "right", False: "wrong", None: None}[pupil.phrase],
                "Letters revealed": pupil.revealed,
                "Checks": pupil.checks,
                "File": pupil.path if with_files else None,
            }
            for pupil in self.pupils
        ]
        used = {name for record in records for name, value in record.items() if value is not None}
        names = [name for record in records[:1] for name in record if name in used]
        return [names, *([record[name] for name in names] for record in records)]


def _clue_rows(clues: list[ClueMarks]) -> list[Row]:
    rows: list[Row] = [[x.answer, x.wrong, x.helped, x.pupils, x.clue] for x in clues]
    return [["Answer", "Wrong", "Helped", "Pupils", "Clue"], *rows]
