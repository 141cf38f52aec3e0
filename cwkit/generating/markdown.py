"""Reads a clue as inline Markdown, for the option `markup`."""

import html
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cwkit import limits
from cwkit.model.markup import from_html, to_html
from cwkit.model.puzzle import Entry
from cwkit.model.quiz import Question, Quiz

Clued = TypeVar("Clued", Question, Entry)

_ALLOWED_TAG = re.compile(r"</?(sub|sup|u|i|b|s|em|strong)>|<br ?/?>", re.IGNORECASE)
_BLANK_OR_PRODUCT = r"(?<!\\)_{3,}|(?<=\d)\*(?=\d)"
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_CHARACTERS_PER_SIGN = 2
"""Of punctuation, most of which is no markup."""


def check_markup(quiz: Quiz) -> None:
    """Refuse clues that would take long to parse, as those of a Markdown file are."""
    count = 0
    for question in quiz.questions:
        count += len(_PUNCTUATION.findall(question.clue))
        limits.MARKDOWN_SIGNS.check(count // _CHARACTERS_PER_SIGN, quiz.path, question.line)


def with_markup(item: Clued) -> Clued:
    """Return the item with its clue's markup as emphasis. `___` and 2*3*4 stay text."""
    placeholders: list[str] = [re.escape(picture.placeholder) for picture in item.pictures]
    literal = "|".join([r"(`[^`]*`)", *placeholders, _BLANK_OR_PRODUCT])
    source = html.unescape(to_html(item.clue, item.emphasis))
    escaped = re.sub(literal, lambda x: x[1] or _PUNCTUATION.sub(r"\\\g<0>", x[0]), source)
    clue, emphasis = from_html(_parser().renderInline(escaped))
    return replace(item, clue=clue, emphasis=emphasis)


@cache
def _parser() -> MarkdownIt:
    """A page has no links, so what would be one stays text, as does any other HTML."""
    parser = MarkdownIt("commonmark").enable("strikethrough").disable(["link", "image", "autolink"])
    parser.add_render_rule("html_inline", _render_tag)
    return parser


def _render_tag(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
    tag = tokens[at].content
    return tag if _ALLOWED_TAG.fullmatch(tag) else html.escape(tag)
