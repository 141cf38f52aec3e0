import pytest

import cwkit
from cwkit import ExportOptions, Grid, Phrase, Puzzle, Square
from cwkit.cli.ascii_fallback import ERRORS


def shown(text, encoding):
    return text.encode(encoding, ERRORS).decode(encoding)


def test_a_grid_keeps_its_shape_and_its_walls_in_ascii():
    grid = Grid(1, 3, bars_right=frozenset({(0, 1)}))
    letters = {(0, col): letter for col, letter in enumerate("ATO")}
    puzzle = Puzzle.from_grid(grid, letters, phrase=Phrase("A t", (((0, 0),), ((0, 1),))))
    (page,) = cwkit.export(puzzle, "text", options=ExportOptions(solved=True))
    assert shown(page.decode(), "ascii").startswith("+1==+===+===+\n# A*| T^# O #\n+===+===+===+\n")


def test_each_symbol_of_the_phrase_has_a_stand_in_of_its_own():
    symbols = [Square(word=word).symbol for word in range(40)]
    stand_ins = [shown(symbol, "ascii") for symbol in symbols]
    assert list(map(len, stand_ins)) == list(map(len, symbols))
    assert len(set(stand_ins)) == len(symbols)


@pytest.mark.parametrize(
    ("encoding", "expected"), [("ascii", '"\\xe9\\u044f..."'), ("cp1252", "“é\\u044f…”")]
)
def test_only_what_the_terminal_lacks_is_replaced(encoding, expected):
    assert shown("“éя…”", encoding) == expected
