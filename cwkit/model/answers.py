"""Answers as people type them in vocabulary lists: with remarks, alternatives and articles."""

import re
from collections.abc import Iterable
from functools import cache

from cwkit import limits
from cwkit.model.languages import customs_of, known_languages
from cwkit.model.spelling import answer_fault

_OPENING, _CLOSING = r"(\[{<（［【", r")\]}>）］】"
_BRACKETED = re.compile(f"[{_OPENING}][^{_OPENING}{_CLOSING}]*[{_CLOSING}]")
_BRACKET = re.compile(f"[{_OPENING}{_CLOSING}]")
_MOST_NESTED = 3
_APOSTROPHES = "'’ʼ`´"


def _outside_numbers(signs: str) -> re.Pattern[str]:
    """Match the signs, but not in 3:4, 1/2 or 1,000, which would become other numbers."""
    return re.compile(rf"[{signs}](?!(?<=\d.)\d)")


_SLASHES, _COMMAS = "/／|;；؛", ",，、،"
_BETWEEN_ALTERNATIVES = _outside_numbers(_SLASHES + _COMMAS)
_BETWEEN_SENTENCES = _outside_numbers(_SLASHES)
_END_MARKS = "?!？！。؟।"
_END_MARK = re.compile(f"[{_END_MARKS}]")
_SENTENCE_MARK = _outside_numbers(f'{_END_MARKS}{_COMMAS}¿¡:：…‚"“”„«»‹›「」『』~〜～')


def tidy_answer(text: str) -> str:
    """Return `text` if it can be an answer, and else the answer that is in it, if there is one.

    Brackets go with what is in them, the first of several alternatives is taken, and sentence
    marks go. `answer_fault` says whether the result is possible.
    """
    if len(text) > limits.LINE_LENGTH.most or not answer_fault(text):
        return text
    bare = text
    for _ in range(_MOST_NESTED):
        bare = _BRACKETED.sub("", bare)
    bare = bare.strip() or _BRACKET.sub("", text)
    return " ".join(_SENTENCE_MARK.sub(" ", _first_alternative(bare)).split()) or text


def _first_alternative(text: str) -> str:
    if articles := _article_pattern(None).match(text):
        rest = text[articles.end() :]
        if answer := _first_of(rest):
            first = articles["first"]
            return f"{first}{'' if first[-1] in _APOSTROPHES else ' '}{answer}"
    return _first_of(text)


def _first_of(text: str) -> str:
    """The comma of "Yes, please!" is part of one sentence, but that of "beau, belle" is not."""
    end = _END_MARK.search(text)
    is_sentence = end and not text[end.end() :].strip(f'{_END_MARKS}"”“» ')
    parts = (_BETWEEN_SENTENCES if is_sentence else _BETWEEN_ALTERNATIVES).split(text)
    return next((part.strip() for part in parts if part.strip()), "")


def split_article(text: str, language: str) -> tuple[str, str]:
    """Return `("le/la", "ministre")` for `le/la ministre`. The article may be `""`."""
    match = _article_pattern(language).match(text)
    if match and not answer_fault(tidy_answer(rest := text[match.end() :])):
        return match[0].strip(), rest
    return "", text


def language_of_articles(answers: Iterable[str], preferred: str = "") -> str:
    """Return the `preferred` language if any answer has an article of it, else the likeliest."""
    texts = list(answers)

    def matches(language: str) -> int:
        return sum(map(bool, map(_article_pattern(language).match, texts)))

    return preferred if matches(preferred) else max(known_languages(), key=matches)


@cache
def _article_pattern(language: str | None) -> re.Pattern[str]:
    """Match the articles that start an answer, of one language or with `None` of any."""
    customs = filter(None, map(customs_of, known_languages() if language is None else [language]))
    articles = sorted({x for each in customs for x in each.articles}, key=lambda x: (-len(x), x))
    one = "|".join(
        re.escape(x[:-1]) + f"[{_APOSTROPHES}]" if x[-1] == "'" else re.escape(x) + r"(?=[\s/,])"
        for x in articles
    )
    return re.compile(rf"\s*(?P<first>{one or '(?!)'})(?:\s*[/,]\s*(?:{one}))*\s*(?![/,\s])", re.I)
