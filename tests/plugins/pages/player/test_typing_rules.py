import pytest

from cwkit import Grid, Puzzle
from cwkit_plugins.pages.player.typing_rules import respellings


@pytest.mark.parametrize(
    ("language", "letters", "typed", "cells"),
    [
        ("es", "AÑO", "ñó", "ÑO"),
        ("es", "AÑÓ", "ñó", "ÑÓ"),
        ("ja", "きつて", "っ", "つ"),
        ("ja", "きって", "っ", "っ"),
    ],
)
def test_a_grid_with_local_accents_is_typed_by_that_custom(language, letters, typed, cells):
    cells_at = {(0, col): letter for col, letter in enumerate(letters)}
    table = respellings(Puzzle.from_grid(Grid(1, 3), cells_at, language=language))
    assert "".join(table.get(letter, letter.upper()) for letter in typed) == cells
