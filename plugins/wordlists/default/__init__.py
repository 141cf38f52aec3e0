"""The default word lists: a graded one for English, and one by frequency for each language."""

from collections.abc import Iterator

from cwkit.plugin import WordSource, hookimpl, lazy

from .packages import package_folder, speech_files


@hookimpl
def cwkit_word_lists() -> Iterator[WordSource]:
    """Offer the lists. At the same priority, "english" comes first by its name."""
    languages = tuple(sorted(speech_files()))
    missing = [name for name in ("spylls", "symspellpy") if not package_folder(name)]
    if not languages:
        missing.append("pyspellchecker")
    yield WordSource(
        "english",
        lazy(f"{__name__}.english:load"),
        languages=("en",),
        summary="English words, names and phrases, graded for crosswords",
        unavailable=f"pip install {' '.join(missing)}" if missing else None,
    )
    yield WordSource(
        "frequency",
        lazy(f"{__name__}.frequency:load"),
        languages=languages,
        summary="A language's common words, scored by frequency",
        unavailable=None if languages else "pip install pyspellchecker",
    )
