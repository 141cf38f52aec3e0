"""The script and the style, gathered from their files and made small."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from cwkit import Kind

from .tags import Markup

_FOLDER = Path(__file__).parent
_GAMES = {Kind.CROSSWORD: "crossword", Kind.WORD_SEARCH: "search"}
_SHEETS = "theme page controls bar grid {game} clues print"
_IMPORT = re.compile(r'^import [^;]*"(.+)";\n', re.MULTILINE)
_EXPORT = re.compile("^export ", re.MULTILINE)
# This relies on Biome's format: statements end in semicolons, and a division has spaces around it.
_SCRIPT_TOKEN = re.compile(
    r"""
    //[^\n]* | /\*.*?\*/
    | ( "(?:\\.|[^"\\])*" | `[^`]*` | /(?!\s)(?:\\.|\[(?:\\.|[^]\\])*]|[^/\\\[])+/
      | (?<=\w)\s(?=\w) | (?<=[-+])\s(?=[-+]) )
    | \s
    """,
    re.VERBOSE | re.DOTALL,
)
_SPARE_IN_STYLE = re.compile(r"/\*.*?\*/\s*|(?<=[{};:,])\s+|\s+(?=[{}])", re.DOTALL)


@cache
def script(kind: Kind, *add_ons: str) -> Markup:
    """Return a game's modules as one. They share a scope, so their names must differ."""
    starts = (_FOLDER / "script" / f"{name}.js" for name in (*add_ons, f"{_GAMES[kind]}/main"))
    modules = dict.fromkeys(path for start in starts for path in _with_imports(start.resolve()))
    text = _EXPORT.sub("", _IMPORT.sub("", "".join(path.read_text("utf-8") for path in modules)))
    return Markup(_SCRIPT_TOKEN.sub(r"\1", text))


@cache
def style(kind: Kind) -> Markup:
    """Return a game's style sheets as one."""
    paths = (_FOLDER / "style" / f"{x}.css" for x in _SHEETS.format(game=_GAMES[kind]).split())
    return Markup(_SPARE_IN_STYLE.sub("", "".join(path.read_text("utf-8") for path in paths)))


def security_policy(own_script: str) -> str:
    """Return a Content-Security-Policy that forbids the network, and any script but ours."""
    digest = b64encode(sha256(own_script.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )


@cache
def _with_imports(module: Path) -> list[Path]:
    """Return a module after all that it needs."""
    imported = ((module.parent / x).resolve() for x in _IMPORT.findall(module.read_text("utf-8")))
    return [*dict.fromkeys(path for other in imported for path in _with_imports(other)), module]
