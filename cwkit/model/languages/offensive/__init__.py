"""Words that no puzzle should show by chance: obscenities, slurs and insults.

The lists are model-labelled, and not complete. They err on the side of caution, so some words
also have a harmless sense. Each file has one language's, in lower case, parted by white space.
"""

from functools import cache
from pathlib import Path

from cwkit.model.languages import known_languages, primary_language

_FOLDER = Path(__file__).parent


@cache
def offensive_words(language: str) -> tuple[str, ...]:
    """Return a language's list, which is empty if cwkit does not know the language."""
    code = primary_language(language)
    if code not in known_languages():
        return ()
    return tuple((_FOLDER / f"{code}.txt").read_text("utf-8").split())
