"""Gives readers their Lark and JSON parsers, and keeps those parsers' own errors from users."""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from cwkit import limits
from cwkit.source.source import Source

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


def parse_json(source: Source, text: str | None = None) -> object:
    """Parse the source's text, or `text`, as JSON that is nested no deeper than the limit."""
    import json

    text = source.text if text is None else text
    try:
        value = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if text[error.pos : error.pos + 1] == "\xa0":  # as copied from a web page
            return parse_json(source, text.replace("\xa0", " "))
        cut = not any(closer in text[error.pos :] for closer in "]}") or "Unterm" in error.msg
        cause = "the file is truncated" if cut else f"this is not valid JSON: {error.msg.lower()}"
        raise source.error(error.lineno, cause, "mend it, or get a fresh copy") from None
    except RecursionError:
        raise limits.NESTING.error(source.name) from None
    except ValueError:
        raise source.error(None, "a number has too many digits", "get a fresh copy") from None
    level = [value]
    for _ in range(limits.NESTING.most + 1):
        groups = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level = [item for group in groups for item in group]
    if level:
        raise limits.NESTING.error(source.name)
    return value
