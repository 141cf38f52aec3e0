"""Tells the language of clues."""


def guess_language(clues: tuple[str, ...]) -> str:
    """Return the code of the clues' language if that is clear, and else `""`."""
    return ""
