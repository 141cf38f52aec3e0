"""Writes fills as bare rows, by the million.

The `rows` exporter runs once, on a puzzle with a placeholder in each cell that is to be filled.
That reports its losses, and gives a template into which every fill's letters are put.
"""

from collections.abc import Sequence

from cwkit.extension.records import Exporter, ExportOptions
from cwkit.filling.columns import FillColumns
from cwkit.filling.results import Results
from cwkit.filling.task import Task
from cwkit.model.spelling import lower
from cwkit.notices import Notice, handle_warnings, printable
from cwkit.writing.exporting import run_exporter
from cwkit.writing.targets import STANDARD_OUTPUT

_FIRST_PLACEHOLDER = 0x100000  # the private-use plane that `Alphabet` leaves free


class Rows:
    """The text of a task's fills."""

    def __init__(
        self, results: Results, exporter: Exporter, paths: Sequence[str], *, strict: bool
    ) -> None:
        """Work out what each of the `paths` loses. With none, nothing is taken out."""
        task = results.task
        cells = {chr(_FIRST_PLACEHOLDER + cell): cell for cell in range(task.problem.cell_count)}
        puzzle = results.template("".join(cells))
        self.warnings: list[Notice] = []
        contents = [] if paths else list(exporter.write([puzzle], ExportOptions()))
        with handle_warnings(self.warnings.append):
            for path in paths:
                name = None if path == STANDARD_OUTPUT else path
                contents, _ = run_exporter(puzzle, exporter, None, strict, name)
        self._template = [cells.get(sign, sign) for sign in "\n" + contents[0].decode()]
        self._shown = _Shown(task)

    def text(self, fills: Sequence[str], *, first: bool) -> bytes:
        """Return the rows, with a blank line before each fill but the `first` of a file."""
        return FillColumns(fills).spell(self._template).translate(self._shown).encode()[first:]


def as_listed(task: Task, text: str) -> str:
    """Return letters in the case of the word list, safe for a terminal."""
    if task.listed.lower_case:  # letter by letter, or a last sigma would differ from its cell
        text = "".join([lower(letter, task.rules.language) for letter in text])
    return printable(text)


class _Shown(dict[int, str]):
    """How each letter of a fill prints, as a table for `str.translate`."""

    def __init__(self, task: Task) -> None:
        super().__init__({ord("\n"): "\n"})
        self._task = task

    def __missing__(self, code: int) -> str:
        self[code] = as_listed(self._task, self._task.spelt(chr(code)))
        return self[code]
