import pytest

from cwkit import Grid, Puzzle
from cwkit_plugins.pages.player.alphabets import special_letters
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
    assert "".join(table.get(x, table.get(x.upper(), x.upper())) for x in typed) == cells


@pytest.mark.parametrize(
    ("letters", "check", "keys"),
    [
        ("É H ₂ É", True, "É₂"),
        ("日 本 ね कि", True, ""),
        ("A Ñ O", False, "ÁÉÍÑÓÚÜ"),
        ("A N O", False, ""),
    ],
)
def test_keys_give_no_word_away(build, letters, check, keys):
    assert special_letters(build(letters, sheet={"check": check})) == keys
