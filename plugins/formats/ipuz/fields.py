"""ipuz's names for things, and its loosely typed values."""

from typing import Any

HTML_FIELDS = {
    key: key
    for key in (
        "title",
        "author",
        "copyright",
        "intro",
        "notes",
        "editor",
        "publisher",
        "publication",
        "difficulty",
        "explanation",
        "annotation",
    )
} | {"intro": "notes"}
"""cwkit's name for each field. An intro is shown before solving, as cwkit's notes are."""
TEXT_FIELDS = {"url": "url", "uniqueid": "identifier"}
DATE_FORMAT = "%m/%d/%Y"

# The format lets a program add fields under a prefix of its own.
METADATA = "cwkit:metadata"
LANGUAGE = "cwkit:language"
ANNOTATIONS = "cwkit:annotations"
"""Only read. A clue's own `explanation` is written."""

OTHER_LIST = "Clues"


def as_text(value: object) -> str:
    """Return a string or a whole number as text, and anything else as `""`."""
    return str(value) if type(value) in (str, int) else ""


def as_list(value: object) -> list[Any]:
    """Return a list as it is, and anything else as an empty one."""
    return value if isinstance(value, list) else []


def as_object(value: object) -> dict[str, Any]:
    """Return an object as it is, and anything else as an empty one."""
    return value if isinstance(value, dict) else {}


def with_integers(value: object) -> object:
    """Return JSON with 6 for every 6.0. It has one kind of number, and programs write either."""
    if isinstance(value, list):
        return [with_integers(item) for item in value]
    if isinstance(value, dict):
        return {key: with_integers(item) for key, item in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() else value
