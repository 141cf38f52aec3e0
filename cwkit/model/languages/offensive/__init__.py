"""Words that no puzzle should show by chance: obscenities, slurs and insults.

The lists are model-labelled, and not complete. Each file has one language's, in lower case, parted
by white space. Its first paragraph is for words that are offensive, and its second for those that
are mild or also have a harmless sense. `+` adds an ending, so `tit+s+ty` is three words, and `*` at
either end stands for any letters.
"""

from functools import cache
from pathlib import Path

from cwkit.model.languages import primary_language


def offensive_file(language: str) -> Path | None:
    """Return a language's file, if it has one."""
    return _files().get(primary_language(language))


@cache
def offensive_words(language: str) -> tuple[str, ...]:
    """Return a language's list without endings, for a search that looks for runs of letters.

    Words of two Latin letters are left out, since they are part of too many others.
    """
    file = offensive_file(language)
    patterns = file.read_text("utf-8").split() if file else ()
    stems = (pattern.partition("+")[0].strip("*") for pattern in patterns)
    return tuple(stem for stem in stems if len(stem) > 2 or not stem.isascii())


@cache
def _files() -> dict[str, Path]:
    return {file.stem: file for file in Path(__file__).parent.glob("*.txt")}
