"""Keeps a grid legible on a terminal whose encoding lacks box-drawing characters."""

import codecs
import unicodedata

ERRORS = "cwkit-lookalikes"
"""The name of the error handler, for a stream's `errors`."""

# One column each, so that nothing moves. The phrase's symbols stay apart from each other.
_SIGNS = str.maketrans(
    "━┃█░·●▲■◆★○△□◇☆▼▽₀₁₂₃₄₅₆₇₈₉‘’‚“”„–—\xa0", "=##:.*^%$@o~?!&v<0123456789'''\"\"\"-- "
)
_SIGNS |= str.maketrans({"─": "-", "│": "|", "…": "...", "\u200e": ""})


def _lookalike(character: str) -> str:
    if ord(character) in _SIGNS:
        return character.translate(_SIGNS)
    if unicodedata.name(character, "").startswith("BOX DRAWINGS"):
        return "+"
    return character.encode("ascii", "backslashreplace").decode()


def _replace(error: UnicodeError) -> tuple[str, int]:
    """Stand ASCII in for lines and signs. Letters are spelt out, since a guess could mislead."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_lookalike, error.object[error.start : error.end])), error.end


codecs.register_error(ERRORS, _replace)
