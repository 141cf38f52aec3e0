"""Tells from their content which columns hold the answers and the clues."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from cwkit import limits
from cwkit.model.answers import split_article, tidy_answer
from cwkit.model.languages import known_languages
from cwkit.model.spelling import answer_fault

Cells = Sequence[Sequence[str]]
"""Rows of one length."""

_SAMPLE_ROWS = 200
_MOST_RIVALS = 12
_CHARACTERS_TO_A_WORD = 3
_WORDS_IN_A_SENTENCE = 3
_WORDS_IN_A_TERM = 3
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ENTRY_NAME = re.compile(r"\S+ (across|down)|clue \S+|[0-9]+[AD]", re.IGNORECASE)
_NUMBER = re.compile(r"([0-9]{1,5})[.)]?")


def is_running_number(rows: Cells, column: int) -> bool:
    """Whether the column counts the rows, from 0 or 1."""
    matches = [_NUMBER.fullmatch(row[column]) for row in rows if row[column]]
    numbers = [int(match[1]) for match in matches if match]
    counts = bool(numbers) and len(numbers) == len(matches) and numbers[0] <= 1
    return counts and all(first < second for first, second in pairwise(numbers))


def names_entries(rows: Cells, column: int) -> bool:
    """Whether the column says which entry of a grid each row is, as `17 across` or `17A` does."""
    names = [row[column] for row in rows if row[column]]
    return any(name[0].isdigit() for name in names) and all(map(_ENTRY_NAME.fullmatch, names))


def answer_candidates(rows: Cells, columns: Sequence[int]) -> list[int]:
    """Return the columns that no other plainly outdoes as answers. Several mean ambiguity."""
    rows = rows[:_SAMPLE_ROWS]
    rivals = _main_columns(rows, columns)
    return [a for a in rivals if not any(_outdoes(rows, b, a) for b in rivals if b != a)] or rivals


def clue_column(rows: Cells, columns: Sequence[int], answers: int) -> int | None:
    """Return the first well-filled column that is wordier than the answers, or else the first."""
    rows = rows[:_SAMPLE_ROWS]
    wordier = [column for column in columns[:_MOST_RIVALS] if _outdoes(rows, answers, column)]
    return next(iter(_main_columns(rows, wordier or columns, least=1)), None)


def terser_column(rows: Cells, columns: Sequence[int], answers: int) -> int | None:
    """Return a column of terms beside "answers" that are sentences: it lost only by its signs."""
    rows = rows[:_SAMPLE_ROWS]
    for column in _main_columns(rows, columns):
        lengths = ((len(row[column].split()), len(row[answers].split())) for row in rows)
        terser = sum(0 < mine < theirs >= _WORDS_IN_A_SENTENCE for mine, theirs in lengths)
        if 2 * terser > len(rows):
            return column
    return None


def other_column_of_words(rows: Cells, columns: Sequence[int], answers: int) -> int | None:
    """Return a column that could as well be the answers, as in a list of vocabulary."""
    rows = rows[:_SAMPLE_ROWS]
    for column in _main_columns(rows, columns):
        cells = [row[column] for row in rows if row[column]]
        if column != answers and 2 * sum(map(_is_term, cells)) > len(cells):
            return column
    return None


def as_answer(cell: str) -> str:
    """Return the answer in a cell, or `""`. Tidying counts for `ami(e)`, but not for a clue."""
    if len(cell) > 2 * limits.ANSWER_LENGTH.most:
        return ""
    if not answer_fault(cell):
        return cell
    answer = tidy_answer(cell)
    return "" if answer_fault(answer) or _is_clue(cell) else answer


def _is_clue(cell: str) -> bool:
    """Whether a cell's signs are those of a sentence, and not of a term with its other forms."""
    if re.search(r"[\d:]|__", cell):
        return True
    forms = re.split("[,;/|]", _REMARK.sub("", cell).strip(" ?!？！"))
    first, *others = (len(form.split()) for form in forms)
    if others:
        return not 0 < min(others) <= max(others) <= first < _WORDS_IN_A_SENTENCE
    return first >= _WORDS_IN_A_SENTENCE if cell.endswith(("?", "？")) else first > _WORDS_IN_A_TERM


def _is_term(cell: str) -> bool:
    """Whether a cell is like `dog`, `to get up`, `New York` or `Le chien`, and not `It purrs`."""
    answer = as_answer(cell)
    if not 0 < _wordiness(cell) <= _WORDS_IN_A_TERM or re.search(r"\d", answer):
        return False
    first, *rest = answer.split()
    if not (first[0].isupper() and rest and rest[-1].islower()):
        return True
    has_article = any(split_article(answer, language)[0] for language in known_languages())
    return len(rest) == 1 and first not in ("A", "An") and (has_article or first == "To")


def _main_columns(rows: Cells, columns: Sequence[int], least: int = 2) -> list[int]:
    """Leave out sparse columns and ones that repeat themselves, such as notes and topics."""
    variety = {column: len({row[column] for row in rows} - {""}) for column in columns}
    bar = min(sorted(variety.values(), reverse=True)[:least], default=0)
    return [column for column in columns if variety[column] >= 0.8 * bar][:_MOST_RIVALS]


def _outdoes(rows: Cells, first: int, second: int) -> bool:
    """Whether `first` is more like an answer in most rows. Being the only one counts double."""
    lead = compared = 0
    for row in rows:
        if row[first] and row[second]:
            mine, theirs = _wordiness(row[first]), _wordiness(row[second])
            compared += 1
            if mine and theirs:
                lead += (mine < theirs) - (mine > theirs)
            else:
                lead += 2 * (bool(mine) - bool(theirs))
    return 2 * lead >= compared > 0


@lru_cache(maxsize=_SAMPLE_ROWS * _MOST_RIVALS)
def _wordiness(cell: str) -> int:
    """Count the words of a possible answer; 0 stands for an impossible one."""
    if not (cell := as_answer(cell)):
        return 0
    if unicodedata.east_asian_width(cell[-1]) == "W" or "\u0e00" <= cell[-1] <= "\u0eff":
        return -(-len(cell) // _CHARACTERS_TO_A_WORD)  # these scripts have no spaces
    return len(cell.split()) + cell.endswith(".")
