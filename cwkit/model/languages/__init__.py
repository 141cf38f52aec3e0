"""What cwkit knows of each language, from one TOML file: its words and its crossword customs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent


@dataclass(frozen=True, kw_only=True)
class Customs:
    """The `[customs]` table of a language's file. Letters are capitals."""

    own_letters: str = ""
    """Those that keep their accents in a crossword."""
    replace: Mapping[str, str] = field(default_factory=dict)
    """What is written in place of some letters."""
    digraphs: Sequence[str] = ()
    """Letters that share one cell."""
    articles: Sequence[str] = ()
    """In lower case. One that ends in an apostrophe needs no space after it."""


def primary_language(tag: str) -> str:
    """Return `pt` for `pt-BR`."""
    return re.split("[-_]", tag)[0].lower()


@cache
def known_languages() -> tuple[str, ...]:
    """Return the codes of the languages that have a file."""
    return tuple(sorted(file.stem for file in _FOLDER.glob("*.toml")))


@cache
def language_data(code: str) -> Mapping[str, Any]:
    """Return the content of a language's file, which is empty if there is none."""
    import tomllib

    known = code in known_languages()
    return tomllib.loads((_FOLDER / f"{code}.toml").read_text("utf-8")) if known else {}


@cache
def customs_of(language: str) -> Customs | None:
    """Return a language's customs, if they are known."""
    table = language_data(primary_language(language)).get("customs")
    return None if table is None else Customs(**table)
