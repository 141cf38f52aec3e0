"""Gives readers their Lark parsers, and keeps Lark's own errors from users."""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from cwkit.source import Source

if TYPE_CHECKING:
    from lark import Lark, Token, Tree


@cache
def _parser(grammar: str, package: str) -> "Lark":
    from lark import Lark

    return Lark((files(package) / f"{grammar}.lark").read_text("utf-8"), parser="lalr")


def parse(
    grammar: str,
    source: Source,
    *,
    hint: str,
    text: str | None = None,
    package: str = "cwkit_grammars",
) -> "Tree[Token]":
    """Parse the source's lines, or `text`, with `<grammar>.lark` from `package`.

    Every line ends in a newline for the grammar. A syntax error gets `hint` as its remedy.
    """
    from lark import UnexpectedInput

    content = "\n".join([*source.lines, ""]) if text is None else text
    try:
        return _parser(grammar, package).parse(content)
    except UnexpectedInput as error:
        if getattr(getattr(error, "token", None), "type", None) == "$END" or error.line < 1:
            raise source.error(content.count("\n") or 1, "the file ends too early", hint) from None
        rest = content.split("\n")[error.line - 1][error.column - 1 :]
        found = f'"{rest[:20]}"' if rest.strip() else "the end of the line"
        cause = f"{found} is not expected at column {error.column}"
        raise source.error(error.line, cause, hint) from None
