"""Keeps a grid legible on a terminal whose encoding lacks box-drawing characters."""

import codecs
import unicodedata

ERRORS = "cwkit-lookalikes"
"""The name of the error handler, for a stream's `errors`."""

# The grid's signs keep their one column. The phrase's symbols stay apart from each other.
_SIGNS = {
    **dict(zip("─│━┃█░·", "-|=##:.", strict=True)),
    **dict(zip("●▲■◆★○△□◇☆▼▽", "*^%$@o~?!&v<", strict=True)),
    **dict(zip("₀₁₂₃₄₅₆₇₈₉", "0123456789", strict=True)),
    **dict(zip("‘’‚“”„–—\xa0", "'''\"\"\"-- ", strict=True)),
    "…": "...",
    "\u200e": "",
}


def _lookalike(character: str) -> str:
    if character in _SIGNS:
        return _SIGNS[character]
    if unicodedata.name(character, "").startswith("BOX DRAWINGS"):
        return "+"
    return character.encode("ascii", "backslashreplace").decode()


def _replace(error: UnicodeError) -> tuple[str, int]:
    """Stand ASCII in for lines and signs. Letters are spelt out, since a guess could mislead."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_lookalike, error.object[error.start : error.end])), error.end


codecs.register_error(ERRORS, _replace)
