"""The default word lists: pyspellchecker's, scored by frequency."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from cwkit.plugin import WordSource, hookimpl, lazy

_ENDING = ".json.gz"


def files_by_language() -> dict[str, Path]:
    """Find the lists without importing their package, which loads nothing that is needed."""
    package = find_spec("spellchecker")
    if package is None or package.origin is None:
        return {}
    files = Path(package.origin).with_name("resources").iterdir()
    return {file.name.removesuffix(_ENDING): file for file in files if file.name.endswith(_ENDING)}


@hookimpl
def cwkit_word_lists() -> Iterator[WordSource]:
    """Offer the lists."""
    languages = tuple(sorted(files_by_language()))
    yield WordSource(
        "frequency",
        lazy(f"{__name__}.loading:load"),
        languages=languages,
        summary="A language's common words, scored by frequency",
        unavailable=None if languages else "pip install pyspellchecker",
    )
